// The home screen's icons, drawn from the page's own.

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const CLOTH = "#1f5a45";

await initWasm(readFileSync(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));

/** A PNG that fills its square, with the drawing inside the circle that launchers never cut. */
export function icon(svg, size) {
  const picture = `data:image/svg+xml;base64,${svg.toString("base64")}`;
  const padded =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">' +
    `<image x="1" y="1" width="8" height="8" href="${picture}"/></svg>`;
  const options = { background: CLOTH, fitTo: { mode: "width", value: size } };
  return new Resvg(padded, options).render().asPng();
}
