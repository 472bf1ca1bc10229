import { lazy, type Screens } from "../ui/screens";

export const screens: Screens = {
  server: lazy(async () => (await import("./ServerScreen")).ServerScreen),
};
