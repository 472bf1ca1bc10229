// The slow step of `scopa site`: Python and the application, as assets and a `python.json`.
//   node build-python.mjs FOLDER PYTHON_PACKAGES

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { writeAsset } from "./assets.mjs";
import { toggleStaticData } from "./delta.mjs";
import { takeSnapshot } from "./snapshot.mjs";

const PART_BYTES = 1_000_000;
const [folder, packages] = process.argv.slice(2);

function inParts(name, content) {
  const packed = gzipSync(content, { level: 7 });
  const parts = Array.from({ length: Math.ceil(packed.length / PART_BYTES) }, (_, at) =>
    writeAsset(folder, name, "bin", packed.subarray(at * PART_BYTES, (at + 1) * PART_BYTES)),
  );
  return { parts, size: content.length };
}

mkdirSync(join(folder, "assets"), { recursive: true });
const { snapshot, library, files, menu, lockFile } = await takeSnapshot(packages);
const interpreter = readFileSync("node_modules/pyodide/pyodide.asm.wasm");

const nets = [];
for (const [path, content] of files) {
  if (!path.endsWith(".npz")) continue;
  const name = basename(path, ".npz");
  nets.push({ name, path, asset: writeAsset(folder, `net-${name}`, "npz", content) });
  files.delete(path);
}
const bundles = {
  interpreter: inParts("interpreter", interpreter),
  library: inParts("library", library),
  snapshot: inParts("snapshot", toggleStaticData(snapshot, interpreter)),
  files: inParts("files", Buffer.concat([...files.values()])),
};
const index = [...files].map(([path, content]) => [path, content.length]);
writeFileSync(
  join(folder, "python.json"),
  JSON.stringify({
    menu: writeAsset(folder, "menu", "json", menu),
    bundles,
    index,
    nets,
    lockFile,
  }),
);
