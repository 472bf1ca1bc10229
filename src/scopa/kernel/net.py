"""The champion's net: two hidden layers of rectified units, of which few fire at once."""

from typing import Annotated

import numpy as np

from scopa.kernel.features import INPUTS
from scopa.kernel.jit import inlined, inner, summing
from scopa.kernel.signals import Signals, signal
from scopa.kernel.structs import Array, Struct
from scopa.kernel.vectors import gather, scatter

WIDE, NARROW = 96, 32
CORRECTION, VARIANCE = range(OUTPUTS := 2)
"""It corrects the expert's estimate of the margin, and says how far the margin may yet move."""


class Net(Struct):
    """Weights. The last row of `second` and of `last` is a bias."""

    first: Annotated[Array, np.float32, INPUTS, WIDE]
    second: Annotated[Array, np.float32, WIDE + 1, NARROW]
    last: Annotated[Array, np.float32, NARROW + 1, OUTPUTS]


class Activity(Struct):
    """One pass through the net."""

    wide: Annotated[Array, np.float32, WIDE]
    narrow: Annotated[Array, np.float32, NARROW]
    outputs: Annotated[Array, np.float32, OUTPUTS]
    inputs: Signals
    wide_firing: Signals
    narrow_firing: Signals


@inner
def forward(net: Net, activity: Activity) -> None:
    """Compute the outputs from the inputs."""
    inputs, wide, narrow = activity.inputs, activity.wide_firing, activity.narrow_firing
    gather(activity.wide, net.first, inputs.rows, inputs.amounts, inputs.size)
    _fire(activity.wide, wide)
    gather(activity.narrow, net.second, wide.rows, wide.amounts, wide.size)
    _fire(activity.narrow, narrow)
    gather(activity.outputs, net.last, narrow.rows, narrow.amounts, narrow.size)


@inner
def backward(net: Net, activity: Activity, gradient: Net) -> None:
    """Add to `gradient`, after the caller has replaced each output by its error."""
    inputs, wide, narrow = activity.inputs, activity.wide_firing, activity.narrow_firing
    scatter(activity.outputs, gradient.last, narrow.rows, narrow.amounts, narrow.size)
    _blame(activity.narrow, narrow, net.last, activity.outputs)
    scatter(activity.narrow, gradient.second, wide.rows, wide.amounts, wide.size)
    _blame(activity.wide, wide, net.second, activity.narrow)
    scatter(activity.wide, gradient.first, inputs.rows, inputs.amounts, inputs.size)


@inlined
def _fire(layer: Array, firing: Signals) -> None:
    size = 0
    for unit in range(len(layer)):
        signal(firing, size, unit, layer[unit])
        size += layer[unit] > 0  # Not a branch, which could not be predicted.
    firing.size = signal(firing, size, len(layer), 1.0)


@summing
def _blame(layer: Array, firing: Signals, weights: Array, errors: Array) -> None:
    """Replace a layer's values by its share of the next layer's errors."""
    for unit in range(len(layer)):
        layer[unit] = 0
    for place in range(firing.size - 1):
        unit, error = firing.rows[place], np.float32(0)
        for above in range(len(errors)):
            error += weights[unit, above] * errors[above]
        layer[unit] = error
