"""Teaching the champion a game by self-play.

In each generation, every task starts from the same weights and learns from its own deals, seeded
by its number; the results are averaged. So the outcome does not depend on who runs the tasks.
"""

import hashlib
import io
import json
import math
import zipfile
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from scopa.bots.shelf import own_file
from scopa.bots.weights import FORMAT, Weights, numbers_of
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.kernel.chance import seeded
from scopa.kernel.learning import Lesson, improve, practise
from scopa.kernel.net import NARROW, WIDE, Net
from scopa.kernel.structs import Array, floats, new
from scopa.kernel.thought import new_mind

_DEALS_A_STEP, _STEPS_A_TASK = 8, 250
_FIRST_RATE, _LATER_RATE = 2e-3, 3e-4  # At the first layer's rate, the second's units die.
_FORGETTING = 0.03  # Weight decay, without which rarely used rows fill up with noise.
_LONG_COURSE = 100_000  # Past this many steps the decay slows, or it would undo early learning.
_TRACE = 0.4
_WHIM = 0.3


@dataclass(frozen=True)
class Course:
    """All that decides the weights that come out."""

    rules: Rules
    seating: Seating
    deals: int
    seed: int = 0
    tasks: int = 2
    """How many tasks make a generation: the most workers that it can keep busy."""

    @property
    def steps_a_task(self) -> int:
        """Fewer than usual only in a very short course."""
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
        """Where this course, and no other, keeps its progress."""
        label = json.dumps({"format": FORMAT, **asdict(self)})
        name = f"{hashlib.sha256(label.encode()).hexdigest()[:16]}.checkpoint"
        return own_file(self.rules, self.seating).with_name(name)


class Progress(NamedTuple):
    """A course after some generations."""

    generation: int
    memory: Array
    """The weights, and Adam's two running means for each."""
    error: float = math.nan
    """The root mean square of the last generation's errors, in points."""

    def weights(self, course: Course, command: str) -> Weights:
        """Return the net as it stands."""
        deals = self.generation * course.deals_a_generation
        numbers = numbers_of(self.memory[0])
        return Weights(course.rules, course.seating, course.seed, deals, command, numbers)

    def to_bytes(self) -> bytes:
        """Return a checkpoint."""
        content = io.BytesIO()
        np.savez(content, generation=self.generation, memory=self.memory)
        return content.getvalue()


def start(course: Course) -> Progress:
    """Return a net that corrects nothing yet, and so plays like `expert`."""
    net, normal = new(Net), np.random.default_rng(int(seeded(course.seed).position)).normal
    net.first[:] = normal(0, 0.06, net.first.shape)
    net.second[:WIDE] = normal(0, math.sqrt(2 / WIDE), (WIDE, NARROW))
    weights = floats(net)
    return Progress(0, np.stack((weights, np.zeros_like(weights), np.full_like(weights, 10))))


def resume(course: Course) -> Progress:
    """Return where the course's checkpoint left off; without a sound one, its start."""
    fresh = start(course)
    try:
        with np.load(io.BytesIO(course.checkpoint_file.read_bytes())) as saved:
            memory = saved["memory"].astype(np.float32).reshape(fresh.memory.shape)
            return Progress(int(saved["generation"]), memory)
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
        return fresh


def train(course: Course, progress: Progress, executor: Executor) -> Iterator[Progress]:
    """Run the rest of a course, yielding after each generation."""
    while progress.generation < course.generations:
        tasks = [executor.submit(self_play, course, progress, task) for task in range(course.tasks)]
        memories, errors = zip(*[task.result() for task in tasks], strict=True)
        memory = np.mean(memories, axis=0, dtype=np.float32)
        progress = Progress(progress.generation + 1, memory, math.sqrt(np.mean(errors)))
        yield progress


def self_play(course: Course, progress: Progress, task: int) -> tuple[Array, float]:
    """Run one task, and return the new memory with the mean squared error."""
    seed = f"{course.seed}/{progress.generation}/{task}"
    mind = new_mind(course.rules, course.seating, seed, has_net=True)
    net, gradient, lesson = new(Net), new(Net), new(Lesson)
    lesson.decay, lesson.whim = _TRACE, _WHIM
    weights, slopes, memory = floats(net), floats(gradient), progress.memory.copy()
    weights[:] = memory[0]
    zeal = 1 - progress.generation / course.generations
    split = net.first.size
    layers = ((slice(split), _FIRST_RATE * zeal), (slice(split, None), _LATER_RATE * zeal))
    for _ in range(course.steps_a_task):
        practise(mind, net, gradient, lesson, _DEALS_A_STEP)
        for layer, rate in layers:
            improve(weights[layer], slopes[layer], memory[1, layer], memory[2, layer], rate)
    forgetting = _FORGETTING * min(1, _LONG_COURSE / (course.generations * course.steps_a_task))
    for layer, rate in layers:
        weights[layer] *= 1 - forgetting * rate * course.steps_a_task
    memory[0] = weights
    return memory, float(lesson.squared_error / lesson.judged)
