"""The rating's scales, and whether twenty deals place a bot at its own level.

python -m benchmarks.rating scales [PRESET ...]   what each bot loses, for coach/scales.py
python -m benchmarks.rating trial [PRESET]        how often twenty deals give a bot's own level
"""

import argparse
import itertools
import statistics

from scopa import Match, bots
from scopa.coach.advice import loss_of
from scopa.coach.rating import LEVELS, RatedDeal, charged, nearest_level, rate
from scopa.engine.presets import DEFAULT_PRESET, PRESETS

DEALS_A_TRIAL = 20


def judged_deals(preset, level, first_seed):
    """Yield a bot's deals from whole matches, against weaker, stronger and equal company."""
    seating = PRESETS[preset].seatings[0]
    for seed in itertools.count(first_seed):
        company = ("greedy", "novice", "expert:24", level)[seed % 4]
        seated = [level] + [company] * (seating.players - 1)
        players = [bots.create(name, seed + seat) for seat, name in enumerate(seated)]
        match, losses = Match.start(preset, seating.players, seating.teams, seed), []
        while match.winner is None:
            view, finished = match.view(match.turn), len(match.results)
            move = players[match.turn].choose(view)
            if match.turn == 0 and len(view.moves) > 1:
                losses.append(loss_of(view, move))
            match = match.play(move)
            if len(match.results) > finished:
                yield RatedDeal(match.rules, seating, losses)
                losses = []


def scales(presets, count, seed):
    for preset in presets or PRESETS:
        means, reaches = [], []
        for level in LEVELS:
            deals = itertools.islice(judged_deals(preset, level, seed), count)
            lost = [charged(deal.losses) for deal in deals]
            means.append(round(max(0.0, statistics.mean(lost)), 3))
            reaches.append(f"{1.96 * statistics.stdev(lost) / count**0.5:.2f}")
        print(f'    "{preset}": {tuple(means)},  # ± {", ".join(reaches)}', flush=True)


def trial(presets, count, seed):
    print("bot: trials placed at its level, trials whose interval holds its rating, mean rating")
    for level, own in LEVELS.items():
        deals = judged_deals(presets[0] if presets else DEFAULT_PRESET, level, seed)
        found = [rate(list(itertools.islice(deals, DEALS_A_TRIAL))) for _ in range(count)]
        placed = sum(nearest_level(each.value) == level for each in found)
        held = sum(each.interval[0] <= own <= each.interval[1] for each in found)
        mean = statistics.mean(each.value for each in found)
        print(f"{level}: {placed} of {count}, {held} of {count}, {mean:.0f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("task", choices=["scales", "trial"])
    parser.add_argument("presets", nargs="*", metavar="PRESET")
    parser.add_argument("--count", type=int, default=50, help="deals for a scale, or trials")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    {"scales": scales, "trial": trial}[given.task](given.presets, given.count, given.seed)
