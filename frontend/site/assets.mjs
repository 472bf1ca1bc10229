// What the build's two steps share: files named by their content, and bundling.

import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";

// Node would otherwise quote the line at fault, and Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(String(error));
  process.exit(1);
});

export const digest = (content) => createHash("sha256").update(content).digest("hex");

/** Write a file into a site's `assets`, and return its name there. */
export function writeAsset(site, name, extension, content) {
  const file = `${name}-${digest(content).slice(0, 8)}.${extension}`;
  writeFileSync(join(site, "assets", file), content);
  return file;
}

export function bundle(entry, format, constants) {
  const define = Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]);
  return buildSync({
    entryPoints: [entry],
    format,
    define: Object.fromEntries(define),
    bundle: true,
    minify: true,
    write: false,
    external: ["node:*", "ws"],
    target: ["safari16.4", "chrome112", "firefox114"],
    tsconfigRaw: {},
    logLevel: "error",
  }).outputFiles[0].contents;
}
