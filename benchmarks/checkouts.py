"""This checkout beside another: the kernel's speed, and whether the bots make the same moves.

git worktree add ../other COMMIT && python benchmarks/checkouts.py ../other
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

GAMES = (
    ("famiglia", 2, 0), ("famiglia", 3, 0), ("adecec", 4, 2), ("corsa", 2, 0), ("italiana", 2, 0),
    ("scopone", 4, 2), ("scopa-d-assi", 2, 0), ("asso-pigliatutto", 4, 2), ("quindici", 2, 0),
    ("escoba-espanola", 2, 0), ("chkobba", 2, 0), ("a-perdere", 2, 0),
)  # fmt: skip
BOTS = ("novice", "greedy", "ismcts", "expert", "champion")
ROUNDS, DEALS_A_ROUND, LEAST_SPEED = 31, 100_000, 0.9


def deals_per_second(seed: int) -> float:
    from scopa import preset
    from scopa.engine.seating import Seating
    from scopa.kernel import random_points

    started = time.process_time()
    random_points(preset("famiglia"), Seating(2), DEALS_A_ROUND, seed)
    return DEALS_A_ROUND / (time.process_time() - started)


def moves(name: str, game: tuple[str, int, int], seed: int) -> list[str]:
    """One deal, with this bot in every seat. No moves where it does not play that game."""
    import scopa

    match, bot, played = scopa.Match.start(*game, seed=seed), scopa.bots.create(name, seed), []
    try:
        while not match.results:
            played.append(str(bot.choose(match.view(match.turn))))
            match = match.play(played[-1])
    except scopa.ScopaError:
        return []
    return played


class Checkout:
    """A process that runs this file's functions on one checkout's sources."""

    def __init__(self, root: Path) -> None:
        environment = os.environ | {"PYTHONPATH": str(root / "src")}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen([sys.executable, __file__], env=environment, **pipes)

    def __call__(self, function, *arguments):
        print(json.dumps([function.__name__, *arguments]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def compare(ours: Checkout, other: Checkout, deals: int) -> bool:
    speeds = [(ours(deals_per_second, n), other(deals_per_second, n)) for n in range(ROUNDS + 1)]
    here, there = map(statistics.median, zip(*speeds[1:], strict=True))  # The first compiles.
    ratio = statistics.median(one / another for one, another in speeds[1:])
    print(f"kernel, deals a second: {here:,.0f} against {there:,.0f}; ratio {ratio:.3f}")
    changed = 0
    for bot in BOTS:
        cases = [(bot, game, seed) for game in GAMES for seed in range(deals)]
        played = [(case, theirs) for case in cases if (theirs := other(moves, *case))]
        differing = [case[1:] for case, theirs in played if ours(moves, *case) != theirs]
        print(f"{bot}: {len(differing)} of {len(played)} deals differ", *differing)
        changed += len(differing)
    return ratio >= LEAST_SPEED and not changed


if __name__ == "__main__" and not sys.argv[1:]:
    for function, *arguments in map(json.loads, sys.stdin):
        print(json.dumps(globals()[function](*arguments)), flush=True)
elif __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path)
    parser.add_argument("--deals", type=int, default=3, help="for each bot and game")
    given = parser.parse_args()
    sys.exit(not compare(Checkout(Path(__file__).parents[1]), Checkout(given.other), given.deals))
