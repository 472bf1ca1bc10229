// Runs a script under Pyodide: node pyodide.mjs SOURCES KERNEL SCRIPT ARGUMENTS...
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [sources, kernel, script, ...given] = process.argv.slice(2);

// Node would print the line that threw, which is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const pyodide = await loadPyodide({ env: { SCOPA_HOME: "/nowhere" } });
pyodide.mountNodeFS("/src", sources);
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
pyodide.runPython(readFileSync(script, "utf8"));
