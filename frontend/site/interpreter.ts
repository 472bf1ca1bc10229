// Python, started from a snapshot in which the application is already imported.

import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: it has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { unpack } from "./bundles";
import { withoutWasmTrampoline } from "./trampoline.mjs";

/** Filled in by the build. `index` gives the path and size of each file in the bundle `files`. */
declare const PYTHON: {
  bundles: Record<"interpreter" | "library" | "snapshot" | "files", string[]>;
  index: [string, number][];
  lockFile: string;
};

export async function startPython(onProgress: (share: number) => void): Promise<PyodideAPI> {
  const { bundles, index, lockFile } = PYTHON;
  const total = Object.values(bundles).flat().length;
  let done = 0;
  const open = (parts: string[], type = "application/octet-stream") =>
    unpack(parts, type, () => onProgress(++done / total));
  const address = async (file: Response) => URL.createObjectURL(await file.blob());

  const [interpreter, library, snapshot, files] = await Promise.all([
    open(bundles.interpreter, "application/wasm").then(address),
    open(bundles.library).then(address),
    open(bundles.snapshot).then((file) => file.arrayBuffer()),
    open(bundles.files).then((file) => file.arrayBuffer()),
  ]);
  const python = await withoutWasmTrampoline(() =>
    loadPyodide({
      // Pyodide appends a file's name to this, which a fragment makes harmless.
      indexURL: `${interpreter}#/`,
      stdLibURL: library,
      lockFileContents: lockFile,
      createPyodideModule,
      _loadSnapshot: snapshot,
    }),
  );
  for (const used of [interpreter, library]) URL.revokeObjectURL(used);

  // A snapshot holds memory, and no files.
  let at = 0;
  for (const [path, size] of index) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, new Uint8Array(files, at, size));
    at += size;
  }
  python.pyimport("scopa.device.snapshot").resume();
  return python;
}
