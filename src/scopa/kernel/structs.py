"""Records with named fields, declared as classes and laid out as NumPy structures.

Compiled code gets a record as one pointer, which costs nothing to pass.
"""

from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numba import types
from numba.core import cgutils

from scopa.kernel.jit import intrinsic

Array: TypeAlias = Any
"""A NumPy array. In a record it is `Annotated[Array, element, *shape]`."""

_CACHE_LINE = 64


class Struct:
    """The base of a record's declaration. Make one with `new`."""


Record = TypeVar("Record", bound=Struct)


def new(kind: type[Record]) -> Record:
    """Return a record full of zeros."""
    return cast(Record, many(kind, 1)[0])


def many(kind: type[Struct], size: int) -> Array:
    """Return an array of records full of zeros, starting on a cache line."""
    layout = _with_attributes(kind)
    memory = np.zeros(size * layout.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.__array_interface__["data"][0] % _CACHE_LINE
    return memory[start : start + size * layout.itemsize].view(layout)


def floats(record: Struct) -> Array:
    """See a record that holds nothing but 32-bit floats as one flat array."""
    return np.asarray(record).reshape(1).view(np.float32)


@cache
def _with_attributes(kind: Any) -> np.dtype[Any]:
    return np.dtype((np.record, _layout(kind)))


@cache
def _layout(kind: Any) -> np.dtype[Any]:
    if get_origin(kind) is Annotated:
        _, element, *shape = get_args(kind)
        return np.dtype((_layout(element), tuple(shape)))
    if issubclass(kind, Struct):
        hints = get_type_hints(kind, include_extras=True)
        return np.dtype([(name, _layout(hint)) for name, hint in hints.items()], align=True)
    return np.dtype(np.int64 if kind is int else kind)


@intrinsic
def copy(_: Any, target: Any, source: Any) -> Any:
    """`copy(target, source)` overwrites one record with another of its kind."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        size = context.get_constant(types.intp, source.size)
        cgutils.raw_memcpy(builder, *arguments, size, 1)

    return (types.void(target, source), build) if target == source else None
