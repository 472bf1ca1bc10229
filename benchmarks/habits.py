"""Whether each habit of the tour shows in its opponent's play.

    python -m benchmarks.habits

Each opponent plays two-player `famiglia` against `greedy`. Where some legal moves fit its habit
better than others, it counts how often the opponent picks one that fits best, and how often the
champion would have in the very same position.
"""

import argparse
import statistics

from scopa import Match, bots
from scopa.bots.habits import APPEALS
from scopa.bots.villagers import TOUR, Villager


def occasions(name, seed):
    """Yield, for each occasion in one deal, whether the opponent and the champion follow it."""
    appeal = APPEALS[TOUR[name].habit]
    players = [bots.create(name, seed), bots.create("greedy", seed)]
    match = Match.start("famiglia", seed=seed, first_leader=seed % 2)
    while not match.results:
        view = match.view(match.turn)
        move = players[match.turn].choose(view)
        appeals = {each: appeal(view, each) for each in view.moves}
        if match.turn == 0 and (most := max(appeals.values())) > min(appeals.values()):
            sound = bots.create("champion", seed).choose(view)
            yield appeals[move] == most, appeals[sound] == most
        match = match.play(move)


def measure(name, deals, seed):
    by_deal = [list(occasions(name, seed + number)) for number in range(deals)]
    every = [each for deal in by_deal for each in deal]
    own, sound = map(statistics.mean, zip(*every, strict=True))
    # A deal, not a move, is one sample.
    errors = [sum(a - b - (own - sound) for a, b in deal) for deal in by_deal]
    reach = 1.96 * statistics.stdev(errors) * deals**0.5 / len(every)
    return f"{len(every) / deals:.1f}, {own:.0%}, {sound:.0%}, {own - sound:+.0%} ± {reach:.0%}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    print("opponent, habit: occasions a deal, follows it, the champion would, the gap at 95%")
    for name, bot in TOUR.items():
        if isinstance(bot, Villager):
            print(f"{name}, {bot.habit}: {measure(name, given.deals, given.seed)}", flush=True)
