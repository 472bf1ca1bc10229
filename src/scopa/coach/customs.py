"""The customs of Scopone that the search bears out; `benchmarks/explanations.py` tries the rest.

One is told only where the better move follows it and the worse move does not.
"""

from collections import Counter
from collections.abc import Iterator

from scopa.bots.customs import pairing_matters, unpaired_after
from scopa.coach.branch import Branch
from scopa.coach.phrases import percent, playing
from scopa.engine.messages import Message, message
from scopa.engine.view import View
from scopa.kernel import LONG_HAND

_CLEARLY_LIKELIER = 0.1


def customs_followed(view: View, better: Branch, worse: Branch) -> Iterator[Message]:
    rules, seating = view.rules, view.seating
    if not pairing_matters(view):
        return
    move, is_scopone = playing(better.move), rules.hand_size >= LONG_HAND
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
