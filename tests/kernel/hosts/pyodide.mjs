// Runs `choices.py` under Pyodide: node pyodide.mjs KERNEL ARGUMENTS...
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "../../../frontend/node_modules/pyodide/pyodide.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const [kernel, ...given] = process.argv.slice(2);

// Node would print the line that threw, which is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const pyodide = await loadPyodide({ env: { SCOPA_HOME: "/nowhere" } });
pyodide.mountNodeFS("/src", here("../../../src"));
pyodide.FS.writeFile("/kernel.wasm", readFileSync(kernel));
pyodide.runPython(`
import js, sys, time
sys.dont_write_bytecode = True
sys.path.append("/src")
from scopa.kernel.compiler import wasm
wasm.MODULE = "/kernel.wasm"
sys.argv[1:] = ${JSON.stringify(given)}

def cpu_seconds():  # Pyodide's own process_time is a wall clock.
    used = js.process.cpuUsage()
    return (used.user + used.system) / 1e6
time.process_time = cpu_seconds
`);
pyodide.runPython(readFileSync(here("choices.py"), "utf8"));
