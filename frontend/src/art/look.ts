import type { ComponentChildren } from "preact";

export const INK = "#2a201b";
export const SNOW = "#f4f0e6";
export const stroke = (colour: string, width = 1.6) => ({
  fill: "none",
  stroke: colour,
  "stroke-width": width,
});

export interface Look {
  wall: string;
  coat: string;
  skin: string;
  /** Drawn over the plain face. */
  features: ComponentChildren;
}
