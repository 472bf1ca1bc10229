"""The net's hand-written passes, against plain NumPy."""

import numpy as np
import pytest

from scopa.kernel.features import INPUTS
from scopa.kernel.jit import entry
from scopa.kernel.net import Activity, Net, backward, forward
from scopa.kernel.structs import floats, new


@entry
def both_passes(net, activity, gradient, outputs):
    forward(net, activity)
    for unit in range(len(outputs)):
        outputs[unit] = activity.outputs[unit]
    backward(
        net, activity, gradient
    )  # The outputs stand as errors: the loss is half their squares.


def plainly(net, inputs):
    wide = np.append(np.maximum(inputs @ net.first, 0), 1)
    return np.append(np.maximum(wide @ net.second, 0), 1) @ net.last


def test_outputs_and_gradient():
    chance, net, gradient, activity = np.random.default_rng(0), new(Net), new(Net), new(Activity)
    weights = floats(net)
    weights[:] = chance.normal(0, 0.2, len(weights))
    rows, inputs = chance.choice(INPUTS, 40, replace=False), np.zeros(INPUTS)
    activity.inputs.rows[:40], activity.inputs.size = rows, 40
    inputs[rows] = activity.inputs.amounts[:40] = chance.normal(size=40)
    outputs = np.zeros(2)
    both_passes(net, activity, gradient, outputs)
    assert outputs == pytest.approx(plainly(net, inputs), abs=1e-4)

    slopes = floats(gradient)
    moving = np.flatnonzero(slopes)
    for place in (*moving[:: len(moving) // 150], *moving[-3:], *range(0, len(weights), 997)):
        usual, losses = weights[place], []
        for step in (1e-4, -1e-4):
            weights[place] = usual + step
            losses.append((plainly(net, inputs) ** 2).sum() / 2)
        weights[place] = usual
        assert slopes[place] == pytest.approx((losses[0] - losses[1]) / 2e-4, rel=0.01, abs=1e-3)
