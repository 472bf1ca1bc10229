// Imports the application into Pyodide, and keeps the memory that results.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { loadPyodide } from "pyodide";
import { withoutWasmTrampoline } from "./trampoline.mjs";

const PACKAGES = "/app";

/** Return the snapshot, and what Python still needs beside it. `folder` holds the packages. */
export async function takeSnapshot(folder) {
  // Without docstrings the snapshot is half a megabyte smaller.
  const env = { PYTHONPATH: PACKAGES, PYTHONOPTIMIZE: "2", SCOPA_HOME: "/home/scopa" };
  const fsInit = (system) => system.mkdirTree(PACKAGES);
  // The snapshot's options are private, which is why Pyodide's version is pinned exactly.
  const python = await withoutWasmTrampoline(() =>
    loadPyodide({ _makeSnapshot: true, env, fsInit }),
  );
  const files = new Map();
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    const source = join(entry.parentPath, entry.name);
    const path = [PACKAGES, ...relative(folder, source).split(sep)].join("/");
    if (entry.isDirectory()) python.FS.mkdirTree(path);
    else files.set(path, readFileSync(source));
  }
  for (const [path, content] of files) python.FS.writeFile(path, content);

  const imported = JSON.parse(
    python.runPython("from scopa.device import snapshot\nsnapshot.prepare()"),
  );
  const snapshot = python.makeMemorySnapshot();
  python.runPython("snapshot.write_library('/library.zip')");
  for (const path of imported) files.delete(path);
  return {
    snapshot,
    library: python.FS.readFile("/library.zip"),
    files,
    menu: await python.runPythonAsync("await snapshot.menu()"),
    lockFile: JSON.stringify({ info: python.lockfile.info, packages: {} }),
  };
}
