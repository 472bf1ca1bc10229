"""Teaching the champion a game by self-play.

In each generation, every task starts from the same weights and learns from its own deals, seeded
by its number; the results are averaged. So the outcome does not depend on who runs the tasks.
"""

import hashlib
import io
import json
import math
import random
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np

from scopa.bots.weight_lookup import own_file
from scopa.bots.weights import Weights
from scopa.engine.rules import Rules, stored_options
from scopa.engine.seating import Seating
from scopa.kernel import (
    INPUTS_OF_ONE_SEAT,
    LAYER_SHAPES,
    NET_SIZE,
    SelfPlay,
    adam_step,
    padded,
)

Array: TypeAlias = Any

_DEALS_A_STEP, _STEPS_A_TASK = 8, 250
_FIRST_RATE, _LATER_RATE = 2e-3, 3e-4  # At the first layer's rate, the second's units die.
_WEIGHT_DECAY = 0.03  # Without it, rarely used rows fill up with noise.
_LONG_RUN = 100_000  # Past this many steps the decay slows, or it would undo early learning.
_TRACE = 0.4
_NOISE = 0.3


@dataclass(frozen=True)
class TrainingPlan:
    """All that decides the weights that come out."""

    rules: Rules
    seating: Seating
    deals: int
    seed: int = 0
    tasks: int = 2
    """How many tasks make a generation: the most workers that it can keep busy."""
    start: Weights | None = None
    """Weights to go on from, which may be another game's."""

    @property
    def steps_a_task(self) -> int:
        """Fewer than usual only in a very short run."""
        return min(_STEPS_A_TASK, math.ceil(self.deals / self.tasks / _DEALS_A_STEP))

    @property
    def deals_a_generation(self) -> int:
        """Of all its tasks together."""
        return self.tasks * self.steps_a_task * _DEALS_A_STEP

    @property
    def generations(self) -> int:
        """Enough to play at least `deals`."""
        return math.ceil(self.deals / self.deals_a_generation)

    @property
    def checkpoint_file(self) -> Path:
        """Where this plan, and no other, keeps its progress."""
        # The "format" keeps the names of version 1.0's checkpoints.
        about = {"format": 1, **asdict(self), "rules": stored_options(self.rules)}
        del about["start"]
        label = json.dumps(about).encode() + (self.start.numbers if self.start else b"")
        name = f"{hashlib.sha256(label).hexdigest()[:16]}.checkpoint"
        return own_file(self.rules, self.seating).with_name(name)


class Progress(NamedTuple):
    """A run after some generations."""

    generation: int
    memory: Array
    """The weights, and Adam's two running means for each."""
    error: float = math.nan
    """The root mean square of the last generation's errors, in points."""

    def weights(self, plan: TrainingPlan, command: str) -> Weights:
        """Return the net as it stands."""
        deals = self.generation * plan.deals_a_generation + (plan.start.deals if plan.start else 0)
        np.save(numbers := io.BytesIO(), self.memory[0].astype("<f2"))
        return Weights(plan.rules, plan.seating, plan.seed, deals, command, numbers.getvalue())

    def to_bytes(self) -> bytes:
        """Return a checkpoint."""
        content = io.BytesIO()
        np.savez(content, generation=self.generation, memory=self.memory)
        return content.getvalue()


def start(plan: TrainingPlan) -> Progress:
    """Return the plan's start, or a net that corrects nothing yet and so plays like `expert`."""
    normal = np.random.default_rng(random.Random(plan.seed).getrandbits(64)).normal
    (inputs, wide), (_, narrow), _ = LAYER_SHAPES
    weights = np.zeros(NET_SIZE, np.float32)
    weights[: INPUTS_OF_ONE_SEAT * wide] = normal(0, 0.06, INPUTS_OF_ONE_SEAT * wide)
    weights[inputs * wide :][: wide * narrow] = normal(0, math.sqrt(2 / wide), wide * narrow)
    if plan.start:
        weights[:] = np.frombuffer(cast(Any, plan.start.net()), np.float32)
    return Progress(0, np.stack((weights, np.zeros_like(weights), np.full_like(weights, 10))))


def resume(plan: TrainingPlan) -> Progress:
    """Return where the plan's checkpoint left off; without a sound one, its start."""
    fresh = start(plan)
    try:
        with np.load(io.BytesIO(plan.checkpoint_file.read_bytes())) as saved:
            rows = saved["memory"]
            if rows.shape[1] != NET_SIZE:
                rows = list(map(padded, rows))
            memory = np.array(rows, np.float32).reshape(fresh.memory.shape)
            return Progress(int(saved["generation"]), memory)
    except Exception:  # NumPy and `zipfile` have a dozen ways to refuse a damaged file.
        return fresh


def train(plan: TrainingPlan, progress: Progress, executor: Executor) -> Iterator[Progress]:
    """Run the rest of a plan, yielding after each generation."""
    while progress.generation < plan.generations:
        tasks = [executor.submit(self_play, plan, progress, task) for task in range(plan.tasks)]
        memories, errors = zip(*[task.result() for task in tasks], strict=True)
        memory = np.mean(memories, axis=0, dtype=np.float32)
        progress = Progress(progress.generation + 1, memory, math.sqrt(np.mean(errors)))
        yield progress


def self_play(plan: TrainingPlan, progress: Progress, task: int) -> tuple[Array, float]:
    """Run one task, and return the new memory with the mean squared error."""
    seed = f"{plan.seed}/{progress.generation}/{task}"
    games = SelfPlay(plan.rules, plan.seating, seed, _TRACE, _NOISE)
    weights, slopes = (np.frombuffer(cast(Any, n), np.float32) for n in (games.net, games.gradient))
    memory = progress.memory.copy()
    weights[:] = memory[0]
    schedule = 1 - progress.generation / plan.generations
    first, last = math.prod(LAYER_SHAPES[0]), sum(map(math.prod, LAYER_SHAPES))
    layers = (
        (slice(first), _FIRST_RATE * schedule),
        (slice(first, last), _LATER_RATE * schedule),
        (slice(last, None), _FIRST_RATE * schedule),  # The clues.
    )
    for _ in range(plan.steps_a_task):
        games.play(_DEALS_A_STEP)
        for layer, rate in layers:
            adam_step(weights[layer], slopes[layer], memory[1, layer], memory[2, layer], rate)
    decay = _WEIGHT_DECAY * min(1, _LONG_RUN / (plan.generations * plan.steps_a_task))
    for layer, rate in layers:
        weights[layer] *= 1 - decay * rate * plan.steps_a_task
    memory[0] = weights
    return memory, games.mean_squared_error
