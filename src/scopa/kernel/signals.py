"""A layer of the net as a list of the units that are not zero."""

from typing import Annotated

import numpy as np

from scopa.kernel.jit import inlined
from scopa.kernel.structs import Array, Struct

_MOST = 160  # No position sets more than 137 inputs.


class Signals(Struct):
    """Rows of the next layer's weights, and how much of each."""

    size: int
    rows: Annotated[Array, np.int32, _MOST]
    amounts: Annotated[Array, np.float32, _MOST]


@inlined
def signal(signals: Signals, size: int, row: int, amount: float) -> int:
    """Add a unit to a list of `size`, and return the new size."""
    signals.rows[size], signals.amounts[size] = row, amount
    return size + 1
