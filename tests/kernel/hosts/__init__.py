"""The same bots in the same positions, with the native kernel and with the WebAssembly one."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from scopa.kernel.compiler.wasm_build import build

HERE = Path(__file__).parent


def native(positions, *bots):
    return _report(sys.executable, "-P", HERE / "choices.py", str(positions), *bots)


def webassembly(positions, *bots):
    with tempfile.TemporaryDirectory() as folder:
        build(module := Path(folder, "kernel.wasm"))
        return _report("node", HERE / "pyodide.mjs", module, str(positions), *bots)


def _report(*command):
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
