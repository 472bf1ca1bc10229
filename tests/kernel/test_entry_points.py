import numpy as np
import pytest

from scopa.kernel.compiler.structs import new, zeros
from scopa.kernel.game.rng import Rng
from scopa.kernel.game.rollouts import random_deals
from scopa.kernel.game.state import State
from scopa.kernel.game.variant import Variant

POINTS = np.zeros((4, 4), np.int32)


@pytest.mark.parametrize(
    ("state", "points", "name"),
    [
        (Rng, POINTS, "state"),
        (State, POINTS[0], "points"),
        (State, POINTS[::2], "points"),
        (State, POINTS.astype(np.int8), "points"),
        (State, memoryview(POINTS).toreadonly(), "points"),
    ],
)
def test_memory_of_another_kind_never_reaches_compiled_code(state, points, name):
    with pytest.raises(TypeError, match=f"random_deals: {name} is not"):
        random_deals(new(Variant), new(state), zeros(int, 9), new(Rng), points)
