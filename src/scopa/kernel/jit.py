"""How the kernel is compiled. Numba's allocator is off, so nothing in here can allocate."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic as numba_intrinsic

from scopa.kernel import cache

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER = _OPTIONS | {"no_cpython_wrapper": True}
_numba: Any = numba
llvm: Any = cgutils
"""Numba's helpers for writing LLVM instructions, which have no type annotations."""


def entry(function: Function) -> Function:
    """Compile a function that Python calls. It is cached on disk and releases the GIL."""
    # Numba reads this setting when it decorates, so other users of Numba keep their own.
    usual, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, str(cache.folder())
    try:
        return cast(Function, _numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    finally:
        _numba.config.CACHE_DIR = usual


def inner(function: Function) -> Function:
    """Compile a function that only compiled code may call."""
    return cast(Function, _once(_numba.njit(**_INNER)(function)))


def inlined(function: Function) -> Function:
    """Compile a small, hot function into its callers."""
    return cast(Function, _once(_numba.njit(forceinline=True, **_INNER)(function)))


def summing(function: Function) -> Function:
    """Compile like `inner`, but let sums of floats be reordered, which vectorises them."""
    return cast(Function, _once(_numba.njit(fastmath={"reassoc", "contract"}, **_INNER)(function)))


def intrinsic(definition: Callable[..., Any]) -> Callable[..., Any]:
    """Declare a function that is written as LLVM instructions."""
    return cast(Callable[..., Any], cast(Any, numba_intrinsic)(definition))


def _once(function: Any) -> Any:
    """Pass every integer as 64 bits, or Numba compiles again for each constant and each width."""
    choose = function.get_call_template

    def choose_widened(arguments: Any, keywords: Any) -> Any:
        widened = [types.int64 if isinstance(kind, types.Integer) else kind for kind in arguments]
        return choose(tuple(widened), keywords)

    function.get_call_template = choose_widened
    return function
