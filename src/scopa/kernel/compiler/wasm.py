"""The kernel as WebAssembly, called under Pyodide. `wasm_build` makes the module."""

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from scopa.kernel.compiler.jit import EntryPoint
from scopa.kernel.compiler.structs import NUMBERS

MODULE = Path(__file__).with_name("kernel.wasm")
"""Where the browser must find it."""


def symbol(point: EntryPoint) -> str:
    """Return the name under which the module exports an entry point."""
    return point.name.replace(".", "_")


def load(point: EntryPoint) -> Callable[..., Any]:
    """Wrap an exported function, which follows Numba's calling convention.

    That is: where to put the result and an error, then the arguments; and it returns a status.
    """
    function, kinds = _library()[symbol(point)], point.parameters.values()

    def call(*arguments: Any) -> Any:
        result, error = NUMBERS[point.result or int](), ctypes.c_int64()
        flat = [ctypes.byref(result), ctypes.byref(error)]
        for kind, given in zip(kinds, arguments, strict=True):
            flat += _flatten(kind, given)
        if function(*flat) > 0:
            raise RuntimeError(f"{point.name} failed")
        return result.value if point.result else None

    return call


@cache
def _library() -> ctypes.CDLL:
    """Open the module late: a start-up snapshot cannot hold it."""
    return ctypes.CDLL(str(MODULE))


def _flatten(kind: Any, given: Any) -> list[Any]:
    if kind in NUMBERS:
        return [NUMBERS[kind](given)]
    if isinstance(kind, type):
        return [ctypes.byref(given)]
    view = memoryview(given)
    sizes = map(ctypes.c_int64, (view.nbytes // view.itemsize, view.itemsize))
    axes = map(ctypes.c_int64, (view.shape or ()) + (view.strides or ()))
    data = ctypes.byref((ctypes.c_char * 0).from_buffer(view))
    return [None, None, *sizes, data, *axes]  # The first two would name the memory's owner.
