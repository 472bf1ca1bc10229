"""Where a card ends up, and who makes the last capture."""

from collections.abc import Iterator

from scopa.coach.causes.stake import CARDS_IN_A_CAPTURE, VAGUE, Cause, Stake
from scopa.engine.cards import Card
from scopa.engine.messages import message


def in_the_end(stake: Stake) -> Iterator[Cause]:
    for card in filter(stake.can_name, stake.counting):
        if fates := list(_fates(stake, card)):
            yield max(fates, key=lambda cause: cause.weight)
    more, less = stake.more_and_less(ours=True)
    chance, lesser = more.trace.last_capture, less.trace.last_capture
    if stake.by_number and more.is_clear(chance, lesser):
        words = stake.compared(True, message("why.event.last"), chance, lesser)
        yield Cause.saying(words, CARDS_IN_A_CAPTURE * (chance - lesser), ours=True)


def _fates(stake: Stake, card: Card) -> Iterator[Cause]:
    """Yield the two ways of saying that a card changes sides."""
    for ours, side in (True, "us"), (False, "them"):
        more, less = stake.more_and_less(ours)
        chance, lesser = more.trace.won(card, ours), less.trace.won(card, ours)
        if more.is_clear(chance, lesser):
            event = message(f"why.event.{side}", what=stake.name(card), plays=stake.plays)
            words = stake.compared(ours, event, chance, lesser)
            yield Cause.saying(words, VAGUE**2 * stake.worth(card, chance - lesser), ours)
