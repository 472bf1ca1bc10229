"""Records with named fields, declared as classes and laid out as NumPy structures.

Compiled code gets a record as one pointer, which costs nothing to pass.
"""

from functools import cache
from operator import itemgetter
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numba import types
from numba.np.numpy_support import from_dtype

from scopa.kernel.jit import intrinsic, llvm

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
    layout = _layout(cast(Any, kind))
    memory = np.zeros(size * layout.itemsize + _CACHE_LINE, np.uint8)
    start = -memory.__array_interface__["data"][0] % _CACHE_LINE
    return memory[start : start + size * layout.itemsize].view(layout)


def floats(record: Struct) -> Array:
    """See a record that holds nothing but 32-bit floats as one flat array."""
    return np.frombuffer(cast(Any, record).base, np.float32)


@cache
def _layout(kind: Any) -> np.dtype[Any]:
    if get_origin(kind) is Annotated:
        _, element, *shape = get_args(kind)
        return np.dtype((_layout(element), tuple(shape)))
    if not issubclass(kind, Struct):
        return np.dtype(np.int64 if kind is int else kind)
    hints = get_type_hints(kind, include_extras=True)
    formats, offsets, end = [_layout(hint) for hint in hints.values()], [], 0
    for field in formats:
        step = 8 if field.base.names else field.alignment
        offsets.append(end + -end % step)
        end = offsets[-1] + field.itemsize
    fields: Any = {"names": [*hints], "formats": formats, "offsets": offsets}
    # Like `np.record`, but its attributes are ten times as quick.
    scalar: Any = type(kind.__name__, (np.void,), {name: _attribute(name) for name in hints})
    layout = np.dtype((scalar, np.dtype(fields | {"itemsize": end + -end % 8})))
    scalar._numba_type_ = from_dtype(layout)  # Or Numba works it out on every call.
    return layout


def _attribute(name: str) -> property:
    return property(itemgetter(name), lambda record, value: record.__setitem__(name, value))


@intrinsic
def copy(_: Any, target: Any, source: Any) -> Any:
    """`copy(target, source)` overwrites one record with another of its kind."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        size = context.get_constant(types.intp, source.size)
        llvm.raw_memcpy(builder, *arguments, size, 1)

    return (types.void(target, source), build) if target == source else None
