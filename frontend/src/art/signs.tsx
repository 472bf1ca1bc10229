// The round pictures of Home's places, in the manner of the portraits.

import type { ComponentChildren } from "preact";
import { SNOW, stroke } from "./look";

const sign = (wall: string, picture: ComponentChildren) => (
  <svg class="portrait" viewBox="0 0 64 64" stroke-linecap="round" aria-hidden="true">
    <path d="M0 0h64v64H0z" fill={wall} />
    {picture}
  </svg>
);

export const ISLAND = sign(
  "#4f9db0",
  <>
    <path d="M7 26q2.5 3 5 0 2.5 3 5 0M47 45q2.5 3 5 0 2.5 3 5 0" {...stroke(SNOW, 1.4)} />
    <path
      transform="translate(18.5 5.5) scale(.56)"
      d="M36 0l4 1 1 12-2 8 4 7 2 16 1 11-5 10-1 12-2 6-3 5 1 4-4 8-5-2-2-4-8-3-3-4 5-4-7-2-2-3 4-6-7 1-1-4 5-5-6-5-1-4 4-3-4-5 4-4 2-7 7-4 7-2 4-5 5 1 2 2 1-7z"
      {...stroke("#f7e6c2", 3)}
      stroke-linejoin="round"
      fill="#a9bd7f"
    />
    <path d="M37 23q-13 3-7 13t4 16" {...stroke("#a63a22", 2.6)} stroke-dasharray="0 5" />
  </>,
);

const cup = (x: number, way: number, band: string) => (
  <g transform={`translate(${x} 33) scale(${way} 1)`}>
    <path d="M-9 3c-7-1-7 8 1 7M-11 14h22" {...stroke(SNOW, 2.4)} />
    <path d="M-9 0H9c0 18-18 18-18 0z" fill={SNOW} />
    <path d="M-7.5 3.5h15" {...stroke(band, 2)} />
    <path d="M0-5c-5-5 5-6 0-12" {...stroke(SNOW, 2)} />
  </g>
);

export const CUPS = sign(
  "#d98a5f",
  <>
    <path d="M0 48h64v16H0z" fill="#6b421f" />
    {cup(20.5, 1, "#25587a")}
    {cup(43.5, -1, "#a63a22")}
  </>,
);

export const SLATE = sign(
  "#29302e",
  <path d="M20 21l1 22M28 20v23M36 21v22M44 20l-1 23M15 38l34-12" {...stroke(SNOW, 2.8)} />,
);
