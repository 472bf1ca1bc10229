"""A layer of the net as a list of the units that are not zero."""

from typing import Annotated

from scopa.kernel.compiler.jit import inlined
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
    float32,
    int32,
)

_MOST = 224  # No position sets more than 137 inputs of one seat, 58 of holdings and 16 of stakes.


class SparseVector(Struct):
    """Rows of the next layer's weights, and how much of each."""

    size: int
    rows: Annotated[Array, int32, _MOST]
    amounts: Annotated[Array, float32, _MOST]


@inlined
def append(vector: SparseVector, size: int, row: int, amount: float) -> int:
    """Add a unit to a list of `size`, and return the new size."""
    vector.rows[size], vector.amounts[size] = row, amount
    return size + 1
