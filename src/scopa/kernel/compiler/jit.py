"""The decorators that declare kernel functions. Compiled code cannot allocate."""

import sys
from collections.abc import Callable
from ctypes import sizeof
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypeVar, cast, get_type_hints

from scopa.engine.errors import ScopaError
from scopa.kernel.compiler.structs import Struct, array_parts, layout

Function = TypeVar("Function", bound=Callable[..., Any])
Mode: TypeAlias = Literal["inner", "inlined", "summing"]


class EntryPoint:
    """A function that Python calls. Its annotations are its signature, on every host.

    It takes numbers, records and arrays, and returns a number or nothing.
    """

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.name = f"{function.__module__}.{function.__name__}".removeprefix("scopa.kernel.")
        self._compiled: Callable[..., Any] | None = None

    @cached_property
    def parameters(self) -> dict[str, Any]:
        """The declared kind of each argument."""
        hints = get_type_hints(self.function, include_extras=True)
        return {name: kind for name, kind in hints.items() if name != "return"}

    @property
    def result(self) -> Any:
        """`int`, `float`, `bool` or None."""
        return self.function.__annotations__["return"]

    def load(self) -> Callable[..., Any]:
        """Return the compiled function, which trusts its arguments."""
        if self._compiled is None:
            if sys.platform == "emscripten":
                from scopa.kernel.compiler.wasm import load
            else:
                try:
                    from scopa.kernel.compiler.native import load
                except ImportError as error:
                    raise ScopaError("kernel.no_numba") from error
            self._compiled = load(self)
        return self._compiled

    def __call__(self, *arguments: Any) -> Any:
        for (name, kind), given in zip(self.parameters.items(), arguments, strict=True):
            if not _fits(given, kind):
                raise TypeError(f"{self.name}: {name} is not a {kind}")
        return (self._compiled or self.load())(*arguments)


ENTRY_POINTS: list[EntryPoint] = []
INNER_FUNCTIONS: dict[Callable[..., Any], Mode] = {}


def play_entry_points() -> list[EntryPoint]:
    """Return those that play and analysis call: all but learning's."""
    return [point for point in ENTRY_POINTS if not point.name.startswith("learning.")]


def entry(function: Function) -> Function:
    """Declare a function that Python calls. It is cached on disk and releases the GIL."""
    ENTRY_POINTS.append(point := EntryPoint(function))
    return cast(Function, point)


def inner(function: Function) -> Function:
    """Declare a function that only compiled code may call."""
    INNER_FUNCTIONS[function] = "inner"
    return function


def inlined(function: Function) -> Function:
    """Declare a small, hot function, to be compiled into its callers."""
    INNER_FUNCTIONS[function] = "inlined"
    return function


def summing(function: Function) -> Function:
    """Declare like `inner`, but let sums of floats be reordered, which vectorises them."""
    INNER_FUNCTIONS[function] = "summing"
    return function


def _fits(given: Any, kind: Any) -> bool:
    """Tell whether compiled code would stay inside an argument's memory."""
    if isinstance(kind, type):
        return not issubclass(kind, Struct) or type(given) is layout(cast(Any, kind))
    (element, shape), view = array_parts(kind), memoryview(given)
    is_alike = view.itemsize == sizeof(layout(element)) and view.ndim == len(shape)
    return is_alike and view.c_contiguous and not view.readonly
