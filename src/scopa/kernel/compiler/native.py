"""The kernel compiled by Numba, for this machine."""

from collections.abc import Callable
from ctypes import sizeof
from functools import cache
from typing import Any, get_type_hints

import numba as untyped_numba
import numpy as np
from numba import types
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import intrinsic

from scopa.kernel.compiler import intrinsics, lowering
from scopa.kernel.compiler.cache import cache_folder
from scopa.kernel.compiler.jit import INNER_FUNCTIONS, EntryPoint
from scopa.kernel.compiler.structs import NUMBERS, array_parts, layout

numba: Any = untyped_numba

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_MODES: dict[str, dict[str, Any]] = {
    "inner": {},
    "inlined": {"forceinline": True},
    "summing": {"fastmath": {"reassoc", "contract"}},
}
_kept: list[Any] = []  # Numba's types hold their functions only weakly.


def load(point: EntryPoint) -> Callable[..., Any]:
    """Compile an entry point, or fetch it from the cache."""
    dispatcher = compile_entry(point, cached=True)
    # Numba's own dispatch would want NumPy records. The compiled function takes ours.
    compiled = dispatcher.get_overload(dispatcher.signatures[0])
    arrays = [
        (place, _dtype(array_parts(kind)[0]))
        for place, kind in enumerate(point.parameters.values())
        if not isinstance(kind, type)
    ]

    def call(*given: Any) -> Any:
        arguments = list(given)
        for place, element in arrays:
            view = memoryview(given[place])
            arguments[place] = np.ndarray(view.shape or (), element, view)
        return compiled(*arguments)

    return call


def compile_entry(point: EntryPoint, cached: bool) -> Any:
    """Return Numba's dispatcher for an entry point, compiled for its declared signature."""
    result = types.void if point.result is None else _type(point.result)
    signature = result(*map(_type, point.parameters.values()))
    with global_compiler_lock:
        _declare()
        # Numba reads this setting when it decorates, so other users of Numba keep their own.
        usual = numba.config.CACHE_DIR
        numba.config.CACHE_DIR = str(cache_folder()) if cached else usual
        try:
            dispatcher = numba.njit(cache=cached, nogil=True, **_OPTIONS)(point.function)
        finally:
            numba.config.CACHE_DIR = usual
        dispatcher.compile(signature)
    _kept.append(dispatcher)
    return dispatcher


def _declare() -> None:
    """Tell Numba what each of the kernel's plain Python names stands for."""
    for number in NUMBERS:
        if not isinstance(number, type):
            number._numba_type_ = types.NumberClass(_type(number))
    for name, definition in lowering.DEFINITIONS.items():
        if not hasattr(function := getattr(intrinsics, name), "_numba_type_"):
            _kept.append(lowered := intrinsic(definition))
            function._numba_type_ = _function_type(lowered)
    for function, mode in INNER_FUNCTIONS.items():
        if not hasattr(function, "_numba_type_"):
            compiler = numba.njit(no_cpython_wrapper=True, **_OPTIONS, **_MODES[mode])
            _kept.append(dispatcher := _widening(compiler(function)))
            vars(function)["_numba_type_"] = dispatcher._numba_type_


def _function_type(lowered: Any) -> Any:
    context = numba.core.registry.cpu_target.typing_context
    context.refresh()
    return context.resolve_value_type(lowered)


def _widening(dispatcher: Any) -> Any:
    """Pass every integer as 64 bits, or Numba compiles again for each constant and each width."""
    choose = dispatcher.get_call_template

    def choose_widened(arguments: Any, keywords: Any) -> Any:
        widened = [types.int64 if isinstance(kind, types.Integer) else kind for kind in arguments]
        return choose(tuple(widened), keywords)

    dispatcher.get_call_template = choose_widened
    return dispatcher


def _type(kind: Any) -> Any:
    if kind in NUMBERS or isinstance(kind, type):
        return numba.from_dtype(_dtype(kind))
    element, shape = array_parts(kind)
    return numba.types.Array(_type(element), len(shape), "C")


@cache
def _dtype(kind: Any) -> Any:
    """Describe to NumPy, and so to Numba, what `ctypes` has laid out."""
    if kind in NUMBERS:
        return np.dtype(NUMBERS[kind])
    if not isinstance(kind, type):
        element, shape = array_parts(kind)
        return np.dtype((_dtype(element), shape))
    hints, record = get_type_hints(kind, include_extras=True), layout(kind)
    fields: Any = {
        "names": [*hints],
        "formats": [*map(_dtype, hints.values())],
        "offsets": [getattr(record, name).offset for name in hints],
        "itemsize": sizeof(record),
    }
    return np.dtype(fields)
