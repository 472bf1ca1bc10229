"""The kernel's memory: records, declared as classes and laid out by `ctypes`, and arrays.

Compiled code gets a record as one pointer, which costs nothing to pass. It indexes a field as
`field[row, column]`, where Python says `field[row][column]`.
"""

import ctypes
import math
from array import array
from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, NewType, TypeAlias, TypeVar, cast, get_type_hints

# The kinds of number beside `int` and `float`, which have 64 bits. Calling one converts.
int8 = NewType("int8", int)
uint8 = NewType("uint8", int)
int32 = NewType("int32", int)
int64 = NewType("int64", int)
uint64 = NewType("uint64", int)
float32 = NewType("float32", float)

NUMBERS: dict[Any, Any] = {
    bool: ctypes.c_bool,
    int: ctypes.c_int64,
    float: ctypes.c_double,
    int8: ctypes.c_int8,
    uint8: ctypes.c_uint8,
    int32: ctypes.c_int32,
    int64: ctypes.c_int64,
    uint64: ctypes.c_uint64,
    float32: ctypes.c_float,
}

Array: TypeAlias = Any
"""Declared as `Annotated[Array, element, *shape]`. An argument is any buffer of that kind."""
ANY_SIZE = None
"""Stands for each axis of an entry point's array."""
Ints: TypeAlias = Annotated[Array, int, ANY_SIZE]
Floats: TypeAlias = Annotated[Array, float, ANY_SIZE]

_CACHE_LINE = 64


class Struct:
    """The base of a record's declaration. Make one with `new`."""


Record = TypeVar("Record", bound=Struct)


def new(kind: type[Record]) -> Record:
    """Return a record full of zeros."""
    return cast(Record, _allocate(layout(cast(Any, kind))))


def many(kind: type[Struct], size: int) -> Array:
    """Return an array of records full of zeros."""
    return _allocate(_array_type(cast(Any, kind), size))


def zeros(element: Any, *shape: int) -> Array:
    """Return an array of numbers, as a `memoryview`. No axis may be empty."""
    number = NUMBERS[element]
    memory = bytearray(math.prod(shape) * ctypes.sizeof(number))
    return memoryview(memory).cast(number._type_, shape)


def ints(numbers: Iterable[int]) -> Array:
    """Return an array of these numbers."""
    return array("q", numbers)


def array_parts(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    """Return the element and the shape of a declared array."""
    return kind.__metadata__[0], kind.__metadata__[1:]


@cache
def layout(kind: Any) -> Any:
    """Return the `ctypes` type of a number, a record or a record's field."""
    if kind in NUMBERS:
        return NUMBERS[kind]
    if isinstance(kind, type):
        hints = get_type_hints(kind, include_extras=True)
        fields = [(name, layout(hint)) for name, hint in hints.items()]
        # Numba finds a record's memory under `data`.
        members = {"_fields_": fields, "__slots__": (), "data": property(memoryview)}
        return type(kind.__name__, (ctypes.Structure,), members)
    element, shape = array_parts(kind)
    nested = layout(element)
    for size in reversed(shape):
        nested *= size
    return nested


@cache
def _array_type(kind: Any, size: int) -> Any:
    return layout(kind) * size  # Slow to make, and `ctypes` forgets it once it is out of use.


def _allocate(kind: Any) -> Any:
    """Start on a cache line, so that no row of the net straddles more of them than it must."""
    memory = bytearray(ctypes.sizeof(kind) + _CACHE_LINE)
    start = -ctypes.addressof(ctypes.c_char.from_buffer(memory)) % _CACHE_LINE
    return kind.from_buffer(memory, start)
