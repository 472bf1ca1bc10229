"""Customs of Scopone, which break near ties. People read their partner by them.

Only those that gain points are here: `benchmarks/explanations.py` measures each.
"""

from collections import Counter

from scopa.engine.cards import RANKS
from scopa.engine.moves import Move
from scopa.engine.view import View
from scopa.kernel import LONG_HAND

HEAD_START = 0.02
"""In points: about the error of a search, so that a custom never outweighs a clear gain."""


def pairing_matters(view: View) -> bool:
    """Tell whether partners play a game in which equal cards take each other."""
    rules = view.rules
    is_plain = not rules.takes_fifteens and rules.courts != "10-10-10" and not rules.misere
    return bool(view.seating.teams) and is_plain


def unpaired_after(view: View, move: Move) -> list[str]:
    """List the ranks of which a move leaves an odd number in play."""
    won = (move.card, *move.taken) if move.taken else ()
    gone = Counter(card.rank for pile in (*view.piles, won) for card in pile)
    return [rank for rank in RANKS if gone[rank] % 2]


def head_starts(view: View) -> list[float]:
    """Return, for each legal move, the points that it gets for following a custom."""
    if not pairing_matters(view) or view.rules.hand_size < LONG_HAND:
        return [0.0] * len(view.moves)
    side, held = view.seating.side, Counter(card.rank for card in view.hand)
    unpaired = [len(unpaired_after(view, move)) for move in view.moves]
    # The leader's side unpairs ranks. Keeping them paired, as dealers are told to, loses points.
    wanted = None if side(view.turn) == side(view.dealer) else max(unpaired)
    return [
        HEAD_START * ((left == wanted) + (not move.taken and held[move.card.rank] > 1))
        for move, left in zip(view.moves, unpaired, strict=True)
    ]
