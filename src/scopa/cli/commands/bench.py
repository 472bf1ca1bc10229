"""`scopa bench`."""

import random
import time
from collections.abc import Callable
from typing import Annotated

import typer

from scopa.cli import options
from scopa.engine.match import Match
from scopa.engine.presets import preset
from scopa.engine.seating import Seating

_RULES = "famiglia"
_KERNEL_DEALS, _ENGINE_DEALS = 20_000, 50


def command(
    seconds: Annotated[float, typer.Option(min=0.01, max=3600, help="For each engine.")] = 2.0,
    lang: options.LangFlag = None,
    as_json: options.JsonFlag = False,
) -> None:
    """Time both engines on random two-player deals, on one thread."""
    screen = options.screen_for(lang)
    kernel, engine = _race((_kernel_deals, _engine_deals), seconds)
    if as_json:
        speeds = {"kernel_deals_per_second": kernel, "engine_deals_per_second": engine}
        options.print_json({**speeds, "ratio": kernel / engine})
        return
    screen.say("bench.title", style="bold")
    screen.say("bench.engine", deals=round(engine))
    screen.say("bench.kernel", deals=round(kernel), times=round(kernel / engine))


def _race(runners: tuple[Callable[[int], int], ...], seconds: float) -> list[float]:
    """Return deals a second of CPU time. The runners take turns, so they meet the same load."""
    for run in runners:
        run(0)  # Compiles, off the clock.
    deals, spent = [0] * len(runners), [0.0] * len(runners)
    while not min(spent) or min(spent) < seconds:
        runner = spent.index(min(spent))
        started = time.process_time()
        deals[runner] += runners[runner](deals[runner] + 1)
        spent[runner] += time.process_time() - started
    return [played / took for played, took in zip(deals, spent, strict=True)]


def _kernel_deals(seed: int) -> int:
    from scopa.kernel import random_points

    return len(random_points(preset(_RULES), Seating(2), _KERNEL_DEALS, seed))


def _engine_deals(seed: int) -> int:
    rng, played = random.Random(seed), 0
    while played < _ENGINE_DEALS:
        match = Match.start(_RULES, seed=rng.getrandbits(32))
        while moves := match.moves:
            match = match.play(rng.choice(moves))
        played += len(match.results)
    return played
