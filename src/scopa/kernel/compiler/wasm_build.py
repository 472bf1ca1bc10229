"""Compiling the kernel to one WebAssembly module, by retargeting the LLVM that Numba makes.

Numba needs other settings for that, so another process does it. Run as a module, this file is
that process.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from filelock import FileLock

from scopa.engine.errors import ScopaError
from scopa.kernel.compiler.cache import cache_folder
from scopa.kernel.compiler.jit import EntryPoint, play_entry_points
from scopa.kernel.compiler.wasm import MODULE, symbol

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+mutable-globals,+bulk-memory,+nontrapping-fptoint,+sign-ext"
# Optimising for this machine would fix the size of its pointers in the code.
_NUMBA_SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_BOUNDSCHECK": "0"}
# A side module, which shares Pyodide's memory and takes `exp` and the like from it.
_LINKER_FLAGS = (
    "-shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    "--import-memory",
    "--export-dynamic",
    "--strip-all",
    "-O2",
)


def build(path: Path) -> None:
    """Write the module. It is compiled only if the sources have changed since the last time."""
    cached = cache_folder() / MODULE.name
    with FileLock(cached.with_suffix(".lock")):
        if not cached.exists():
            linker = _linker()
            with tempfile.TemporaryDirectory(dir=cached.parent) as folder:
                code, linked = Path(folder, "kernel.o"), Path(folder, MODULE.name)
                _run(sys.executable, "-P", "-m", __name__, code)
                _run(*linker, *_LINKER_FLAGS, code, "-o", linked)
                linked.replace(cached)
    shutil.copyfile(cached, path)


def _linker() -> list[str]:
    if find_spec("ziglang"):  # First, since a system's linker may be too old for this LLVM.
        return [sys.executable, "-m", "ziglang", "wasm-ld"]
    if found := shutil.which("wasm-ld"):
        return [found]
    raise ScopaError("extra.missing", extra="site")


def _run(*command: str | Path) -> None:
    ran = subprocess.run(command, env=os.environ | _NUMBA_SETTINGS, capture_output=True, text=True)
    if ran.returncode:
        raise ScopaError("kernel.not_built", cause=ran.stderr.strip().rpartition("\n")[2])


def _object_code() -> bytes:
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        cpu="generic", features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    module, *others = (_retargeted(point, machine) for point in play_entry_points())
    for other in others:
        module.link_in(other)
    exported = set(map(symbol, play_entry_points()))
    for defined in (*module.functions, *module.global_variables):
        if not defined.is_declaration and defined.name not in exported:
            defined.linkage = "internal"  # Lets LLVM drop the wrappers for CPython.
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    return bytes(machine.emit_object(module))


def _retargeted(point: EntryPoint, machine: Any) -> Any:
    import llvmlite.binding as llvm

    from scopa.kernel.compiler.native import compile_entry

    dispatcher = compile_entry(point, cached=False)  # Cached code has no LLVM to read.
    ((signature, compiled),) = dispatcher.overloads.items()
    text = dispatcher.inspect_llvm(signature)
    text = re.sub(r'target triple = ".*"', f'target triple = "{_TRIPLE}"', text)
    text = re.sub(r'target datalayout = ".*"', f'target datalayout = "{machine.target_data}"', text)
    module = llvm.parse_assembly(text)
    module.get_function(compiled.fndesc.mangled_name).name = symbol(point)
    return module


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(_object_code())
