// Python, started from a snapshot in which the application is already imported.

import { loadPyodide, type PyodideAPI } from "pyodide";
// @ts-expect-error: it has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { type Bundle, download, isKept, release, unpack } from "./bundles";
import { toggleStaticData } from "./delta.mjs";
import { withoutWasmTrampoline } from "./trampoline.mjs";

/** Filled in by the build. */
declare const PYTHON: {
  bundles: Record<"interpreter" | "library" | "snapshot" | "files", Bundle>;
  /** The path and size of each file in the bundle `files`. */
  index: [string, number][];
  /** The champion's weights, which travel one by one. */
  nets: { path: string; asset: string }[];
  lockFile: string;
};

export async function startPython(onProgress: (share: number) => void): Promise<PyodideAPI> {
  const { bundles, index, nets, lockFile } = PYTHON;
  const total = Object.values(bundles).flatMap(({ parts }) => parts).length;
  let done = 0;
  const open = (bundle: Bundle) => unpack(bundle, () => onProgress(++done / total));
  const coming = nets.map(({ asset }) => download(asset).catch(() => undefined));

  const [interpreter, library, snapshot, files] = await Promise.all([
    open(bundles.interpreter),
    open(bundles.library),
    open(bundles.snapshot),
    open(bundles.files),
  ]);
  toggleStaticData(snapshot, interpreter);
  const addresses = [asAddress(interpreter, "application/wasm"), asAddress(library)];
  const python = await withoutWasmTrampoline(() =>
    loadPyodide({
      // Pyodide appends a file's name to this, which a fragment makes harmless.
      indexURL: `${addresses[0]}#/`,
      stdLibURL: addresses[1],
      lockFileContents: lockFile,
      createPyodideModule: (settings: object) => withRoomFor(snapshot, settings),
      _loadSnapshot: snapshot,
    }),
  );
  addresses.forEach(URL.revokeObjectURL);
  release(snapshot); // Pyodide would keep it for ever, among its options.

  // A snapshot holds memory, and no files.
  let at = 0;
  for (const [path, size] of index) {
    writeFile(python, path, files.subarray(at, at + size));
    at += size;
  }
  release(files);
  python.pyimport("scopa.device.snapshot").resume();

  // A net that is still on its way keeps no game waiting.
  const adding = nets.map(async ({ path, asset }, number) => {
    const added = coming[number].then((net) => net && addNet(python, path, net));
    if (await isKept(asset)) await added;
  });
  await Promise.all(adding);
  return python;
}

/** The interpreter's file fixes the memory that it starts with, and a snapshot may hold more. */
async function withRoomFor(snapshot: Uint8Array, settings: object) {
  const module = await createPyodideModule(settings);
  if (snapshot.length > module.HEAP8.length) module.growMemory(snapshot.length);
  return module;
}

function asAddress(content: Uint8Array<ArrayBuffer>, type = "application/octet-stream"): string {
  const address = URL.createObjectURL(new Blob([content], { type }));
  release(content);
  return address;
}

function writeFile({ FS }: PyodideAPI, path: string, content: Uint8Array): void {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, content);
}

async function addNet(python: PyodideAPI, path: string, net: Blob): Promise<void> {
  const content = new Uint8Array(await net.arrayBuffer());
  writeFile(python, path, content);
  release(content);
  python.pyimport("scopa.bots.weight_lookup").look_again();
}
