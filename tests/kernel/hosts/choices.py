"""Print, as JSON, what some bots play in seeded positions: choices.py POSITIONS BOT...

It runs as it is on either host.
"""

import json
import random
import sys
import time
from dataclasses import replace
from itertools import count, islice

from scopa import Match, bots
from scopa.coach.advice import hint

GAMES = [
    ("famiglia", 2, 0),
    ("italiana", 2, 0),
    ("adecec", 2, 0),
    ("famiglia", 4, 2),
    ("corsa", 2, 0),
    ("escoba", 3, 0),
    ("scopone", 4, 2),
]


def positions():
    """Yield a few choices from each of many deals; in every fourth, the match is nearly over."""
    for seed in count():
        match, rng = Match.start(*GAMES[seed % len(GAMES)], seed=seed), random.Random(seed)
        while not match.results:
            if len(match.moves) > 1 and rng.random() < 0.25:
                view = match.view(match.turn)
                close = tuple(view.rules.target - rng.randint(1, 4) for _ in view.score)
                yield view if seed % 4 else replace(view, score=close)
            match = match.play(rng.choice(match.moves))


def choose(name, view):
    return hint(view).move if name == "hint" else bots.create(name).choose(view)


views, report = list(islice(positions(), int(sys.argv[1]))), {}
for name in sys.argv[2:]:
    choose(name, views[0])  # Loads the kernel, which is not timed.
    started = time.process_time()
    moves = [str(choose(name, view)) for view in views]
    report[name] = {"moves": moves, "seconds": time.process_time() - started}
print(json.dumps(report))
