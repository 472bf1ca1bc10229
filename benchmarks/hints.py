"""Hints at real choices, beside their positions, for a reader to judge; and the length of leads.

python benchmarks/hints.py --seed 1            60 hints, every second one in French
python benchmarks/hints.py --size 600 --quiet  only the lengths and the ideas
"""

import argparse
import itertools
import random
import statistics
from collections import Counter

from scopa import Match, Voice, bots
from scopa.bots import warmup
from scopa.coach.advice import hint

GAMES = [
    *[("famiglia", 2, 0)] * 3,
    ("italiana", 2, 0),
    ("adecec", 2, 0),
    ("escoba", 2, 0),
    ("scopone", 4, 2),
    ("famiglia", 4, 2),
]
RULES = {
    "famiglia": "whoever can take must take; primiera by most 7s, then 6s, then aces",
    "italiana": "any card may be played, but takes if it can; primiera by points, 7s best",
    "adecec": "no twos, and every court is worth 10; primiera by most 7s, then 6s, then 5s",
    "escoba": "the played card and the taken ones add up to 15; primiera by 7s, then 6s",
    "scopone": "as italiana, with nine cards each",
}
CHOICES_A_DEAL = 3


def choices(seed):
    """Yield views that have more than one move, from deals between two sensible players."""
    for number in itertools.count():
        game, own_seed = GAMES[number % len(GAMES)], seed * 10_000 + number
        match, player, views = Match.start(*game, own_seed), bots.create("greedy", own_seed), []
        while not match.results:
            views.append(match.view(match.turn))
            match = match.play(player.choose(views[-1]))
        real = [view for view in views if len(view.moves) > 1]
        yield from ((game[0], v) for v in random.Random(own_seed).sample(real, CHOICES_A_DEAL))


def position(name, view, voice):
    side, seating = view.seating.side(view.turn), view.seating
    yield f"{name}, {seating.players} players{' in pairs' * bool(seating.teams)}: {RULES[name]}"
    yield f"hand: {voice.row(view.hand)}    table: {voice.row(view.table) or '-'}"
    yield f"legal moves: {voice.word(view.moves, 'moves')}"
    yield f"our pile: {voice.row(view.piles[side]) or '-'}"
    yield f"their pile: {voice.row(view.piles[1 - side]) or '-'}"
    yield f"not yet seen ({view.stock} of them in the stock): {voice.row(view.unseen) or '-'}"
    recent = [play.move for play in view.plays[-2 * seating.players :]]
    yield f"latest moves, oldest first: {voice.word(recent, 'moves') or '-'}"


def main(size, seed, quiet):
    lengths, ideas = [], Counter()
    for number, (name, view) in enumerate(itertools.islice(choices(seed), size), 1):
        lead = hint(view).explanation.lead
        lengths.append(len(Voice("en").tell(lead.words).split()))
        ideas[lead.idea] += 1
        if not quiet:
            voice = Voice("en" if number % 2 else "fr")
            print(f"{number}.", "\n   ".join(position(name, view, voice)))
            print(f"   HINT: {voice.tell(lead.words)}\n", flush=True)
    print(
        f"English words in {size} leads: median {statistics.median(lengths)}, most {max(lengths)}"
    )
    print("Ideas:", ", ".join(f"{idea} {count}" for idea, count in ideas.most_common()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--size", type=int, default=60)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--quiet", action="store_true")
    warmup.wait()
    main(**vars(parser.parse_args()))
