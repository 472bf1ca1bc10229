"""The customs of Scopone that the search bears out; `benchmarks/explanations.py` tries the rest.

One is told only where the better move follows it and the worse move does not.
"""

from collections import Counter
from collections.abc import Iterator

from scopa.coach.causes import Branch
from scopa.coach.phrases import percent, playing
from scopa.engine.cards import RANKS
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.view import View

_LONG_HAND = 9  # They were measured with the hands of Scopone.
_CLEARLY_LIKELIER = 0.1


def unpaired_after(view: View, move: Move) -> list[str]:
    """List the ranks of which a move leaves an odd number in play."""
    won = (move.card, *move.taken) if move.taken else ()
    gone = Counter(card.rank for pile in (*view.piles, won) for card in pile)
    return [rank for rank in RANKS if gone[rank] % 2]


def customs_followed(view: View, better: Branch, worse: Branch) -> Iterator[Message]:
    rules, seating = view.rules, view.seating
    if not seating.teams or rules.capture != "sum" or rules.courts == "10-10-10" or rules.misere:
        return
    move, is_scopone = playing(better.move), rules.hand_size >= _LONG_HAND
    unpaired, others = (unpaired_after(view, each.move) for each in (better, worse))
    if seating.side(view.turn) == seating.side(view.dealer):
        last, lesser = better.trace.last_capture, worse.trace.last_capture
        if len(unpaired) < len(others) and last - lesser >= _CLEARLY_LIKELIER:
            chances = {"chance": percent(last), "lesser": percent(lesser)}
            ranks = _names([rank for rank in others if rank not in unpaired])
            yield message(
                "why.custom.paired", move=move, ranks=ranks, other=playing(worse.move), **chances
            )
    elif is_scopone and better.move.taken and worse.move.taken and len(unpaired) > len(others):
        ranks = _names([rank for rank in unpaired if rank not in others])
        yield message("why.custom.unpaired", move=move, ranks=ranks)
    held = Counter(card.rank for card in view.hand)
    both_laid = not better.move.taken and not worse.move.taken
    if is_scopone and both_laid and held[better.move.card.rank] > 1 == held[worse.move.card.rank]:
        yield message("why.custom.pair", card=better.move.card)


def _names(ranks: list[str]) -> list[Message]:
    return [message(f"ranks.{rank}") for rank in ranks]
