"""The champion's net: two hidden layers of rectified units, of which few fire at once."""

import math
import struct
from collections.abc import Sequence
from typing import Annotated, Any, cast

from scopa.kernel.compiler.intrinsics import gather, scatter
from scopa.kernel.compiler.jit import inlined, inner, summing
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
    float32,
    new,
)
from scopa.kernel.net.clues import CLUES
from scopa.kernel.net.features import INPUTS_OF_ONE_SEAT
from scopa.kernel.net.holdings import INPUTS_WITH_HOLDINGS
from scopa.kernel.net.sparse import SparseVector, append
from scopa.kernel.net.stakes import INPUTS

WIDE, NARROW = 96, 32
CORRECTION, VARIANCE = range(OUTPUTS := 2)
"""It corrects the expert's estimate of the margin, and says how far the margin may yet move."""
LAYER_SHAPES = (INPUTS, WIDE), (WIDE + 1, NARROW), (NARROW + 1, OUTPUTS)
NET_SIZE = sum(map(math.prod, LAYER_SHAPES)) + CLUES
_LATER_LAYERS = sum(map(math.prod, LAYER_SHAPES[1:]))
_VERSIONS = {1: (INPUTS_OF_ONE_SEAT, 0), 2: (INPUTS_WITH_HOLDINGS, CLUES), 3: (INPUTS, CLUES)}
NET_SIZES = {v: inputs * WIDE + _LATER_LAYERS + clues for v, (inputs, clues) in _VERSIONS.items()}
"""By version of the weights. Each added inputs to the one before."""


class Net(Struct):
    """Weights. The last row of `second` and of `last` is a bias."""

    first: Annotated[Array, float32, INPUTS, WIDE]
    second: Annotated[Array, float32, WIDE + 1, NARROW]
    last: Annotated[Array, float32, NARROW + 1, OUTPUTS]
    clues: Annotated[Array, float32, CLUES]


class Activations(Struct):
    """One pass through the net."""

    wide: Annotated[Array, float32, WIDE]
    narrow: Annotated[Array, float32, NARROW]
    outputs: Annotated[Array, float32, OUTPUTS]
    inputs: SparseVector
    wide_active: SparseVector
    narrow_active: SparseVector


def load_net(weights: Sequence[float]) -> Net:
    """Make a net from its `NET_SIZE` weights, layer after layer."""
    struct.pack_into(f"{NET_SIZE}f", cast(Any, net := new(Net)), 0, *weights)
    return net


def padded(weights: Sequence[float]) -> list[float]:
    """Pad weights of any of the `NET_SIZES` with zeros, which leaves the outputs as they are."""
    inputs, clues = dict(zip(NET_SIZES.values(), _VERSIONS.values(), strict=True))[len(weights)]
    split, rows = inputs * WIDE, INPUTS - inputs
    return [*weights[:split], *[0.0] * (rows * WIDE), *weights[split:], *[0.0] * (CLUES - clues)]


@inner
def forward(net: Net, activations: Activations) -> None:
    """Compute the outputs from the inputs."""
    inputs, wide, narrow = activations.inputs, activations.wide_active, activations.narrow_active
    gather(activations.wide, net.first, inputs.rows, inputs.amounts, inputs.size)
    _relu(activations.wide, wide)
    gather(activations.narrow, net.second, wide.rows, wide.amounts, wide.size)
    _relu(activations.narrow, narrow)
    gather(activations.outputs, net.last, narrow.rows, narrow.amounts, narrow.size)


@inner
def backward(net: Net, activations: Activations, gradient: Net) -> None:
    """Add to `gradient`, after the caller has replaced each output by its error."""
    inputs, wide, narrow = activations.inputs, activations.wide_active, activations.narrow_active
    scatter(activations.outputs, gradient.last, narrow.rows, narrow.amounts, narrow.size)
    _backpropagate(activations.narrow, narrow, net.last, activations.outputs)
    scatter(activations.narrow, gradient.second, wide.rows, wide.amounts, wide.size)
    _backpropagate(activations.wide, wide, net.second, activations.narrow)
    scatter(activations.wide, gradient.first, inputs.rows, inputs.amounts, inputs.size)


@inlined
def _relu(layer: Array, active: SparseVector) -> None:
    size = 0
    for unit in range(len(layer)):
        append(active, size, unit, layer[unit])
        size += layer[unit] > 0  # Not a branch, which could not be predicted.
    active.size = append(active, size, len(layer), 1.0)


@summing
def _backpropagate(layer: Array, active: SparseVector, weights: Array, errors: Array) -> None:
    """Replace a layer's values by its share of the next layer's errors."""
    for unit in range(len(layer)):
        layer[unit] = 0
    for place in range(active.size - 1):
        unit, error = active.rows[place], float32(0)
        for above in range(len(errors)):
            error += weights[unit, above] * errors[above]
        layer[unit] = error
