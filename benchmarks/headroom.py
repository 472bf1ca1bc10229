"""The points that the champion leaves in its choices: python -m benchmarks.headroom RULES

In its own games, a search ten times as long looks for another move. That move's gain is measured
on new guesses, so luck in the search is not counted. Both share the champion's net and beliefs,
so what those get wrong is not seen: this is a guide, not a bound.
"""

import argparse
import statistics

from scopa import Match, bots, preset
from scopa.bots.analysis import best_search
from scopa.engine.view import View

LONGER, FRESH_GUESSES = "champion:10000", 1500


def gain(view: View, played, seed: int) -> float:
    other = bots.create(LONGER, seed + 1).choose(view)
    if other == played:
        return 0.0
    places = [view.moves.index(move) for move in (other, played)]
    margins, _ = best_search(view, seed + 2).sample(places, FRESH_GUESSES, wins=False)
    return statistics.fmean(margins[0]) - statistics.fmean(margins[1])


def left_in_a_deal(match: Match, seed: int) -> float:
    """Return the mean over the sides."""
    champion, left = bots.create("champion", seed), 0.0
    while not match.results:
        move = champion.choose(view := match.view(match.turn))
        left += gain(view, move, seed)
        match = match.play(move)
    return left / match.seating.sides


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--teams", type=int, default=0)
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--seed", type=int, default=4000)
    asked = parser.parse_args()
    left = [
        left_in_a_deal(Match.start(preset(asked.rules), asked.players, asked.teams, seed), seed)
        for seed in range(asked.seed, asked.seed + asked.deals)
    ]
    half = 1.96 * statistics.stdev(left) / len(left) ** 0.5
    print(f"{statistics.fmean(left):.3f} ± {half:.3f} points a deal and side, in {len(left)} deals")


if __name__ == "__main__":
    main()
