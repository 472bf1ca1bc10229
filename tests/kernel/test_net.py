"""The net's hand-written passes, against plain NumPy; and the released nets, against their pins."""

import json
from pathlib import Path

import numpy as np
import pytest

from scopa import Match
from scopa.bots import weight_lookup, weights
from scopa.kernel import Search
from scopa.kernel.compiler.jit import entry
from scopa.kernel.compiler.structs import Floats, new
from scopa.kernel.net.network import Activations, Net, backward, forward
from scopa.kernel.net.stakes import INPUTS

# For each net, a deal and the value of each of its moves when it was released. They never change.
FIRST, SECOND, THIRD = (
    json.loads(Path(__file__).with_name(f"net-values-v{n}.json").read_text()) for n in (1, 2, 3)
)
PINNED = {
    file: (FIRST | SECOND | THIRD)[file.stem] for file in sorted(weight_lookup.SHIPPED.iterdir())
}
PINNED[Path(__file__).parents[1] / "bots/scopone-4-v1.npz"] = FIRST["scopone-4"]
PINNED[Path(__file__).parents[1] / "bots/scopone-4-v2.npz"] = SECOND["scopone-4"]
PINNED[Path(__file__).parents[1] / "bots/cirulla-2-v3.npz"] = THIRD["cirulla-2"]


@pytest.mark.parametrize("file", PINNED, ids=lambda file: file.stem)
def test_a_released_net_values_moves_as_it_did_when_it_was_trained(file):
    deal, values = PINNED[file], []
    match = Match.start(deal["rules"], deal["players"], deal["teams"], decks=[deal["deck"]])
    net = weights.read(file).net()
    for move in deal["moves"].split():
        place = [str(legal) for legal in match.moves].index(move)
        values.append(Search(match.view(match.turn), 0, net).static_values()[place])
        match = match.play(move)
    assert values == pytest.approx(deal["values"], abs=1e-4)


@entry
def both_passes(net: Net, activations: Activations, gradient: Net, outputs: Floats) -> None:
    forward(net, activations)
    for unit in range(len(outputs)):
        outputs[unit] = activations.outputs[unit]
    backward(
        net, activations, gradient
    )  # The outputs stand as errors: the loss is half their squares.


def plainly(net, inputs):
    wide = np.append(np.maximum(inputs @ np.asarray(net.first), 0), 1)
    return np.append(np.maximum(wide @ np.asarray(net.second), 0), 1) @ np.asarray(net.last)


def test_outputs_and_gradient():
    rng, net, gradient, activations = np.random.default_rng(0), new(Net), new(Net), new(Activations)
    flat = np.frombuffer(net, np.float32)
    flat[:] = rng.normal(0, 0.2, len(flat))
    rows, inputs = rng.choice(INPUTS, 40, replace=False), np.zeros(INPUTS)
    activations.inputs.rows[:40], activations.inputs.size = rows, 40
    inputs[rows] = activations.inputs.amounts[:40] = rng.normal(size=40)
    outputs = np.zeros(2)
    both_passes(net, activations, gradient, outputs)
    assert outputs == pytest.approx(plainly(net, inputs), abs=1e-4)

    slopes = np.frombuffer(gradient, np.float32)
    moving = np.flatnonzero(slopes)
    for place in (*moving[:: len(moving) // 150], *moving[-3:], *range(0, len(flat), 997)):
        usual, losses = flat[place], []
        for step in (1e-4, -1e-4):
            flat[place] = usual + step
            losses.append((plainly(net, inputs) ** 2).sum() / 2)
        flat[place] = usual
        assert slopes[place] == pytest.approx((losses[0] - losses[1]) / 2e-4, rel=0.01, abs=1e-3)
