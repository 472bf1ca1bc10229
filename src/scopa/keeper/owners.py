"""Which sides may own each card, by all that has been said."""

from collections.abc import Sequence
from itertools import combinations

from scopa.engine.cards import DIAMONDS, Card, Cards
from scopa.engine.errors import ScopaError
from scopa.engine.messages import message
from scopa.engine.scoring.primiera import PRIMIERA_POINTS
from scopa.keeper.counts import Counts
from scopa.keeper.entry import Best, Entry, Game


class Owners(dict[Card, set[int]]):
    def sure(self, side: int) -> Cards:
        return tuple(card for card, sides in self.items() if sides == {side})

    def possible(self, side: int) -> Cards:
        return tuple(card for card, sides in self.items() if side in sides)

    def is_open(self, card: Card) -> bool:
        return len(self[card]) > 1


def read_owners(entry: Entry, counts: Counts, game: Game) -> Owners:
    """Narrow down each card's owner, or raise why no sharing of the pack fits."""
    rules, names = game
    owners = Owners({card: set(range(len(names))) for card in rules.cards})
    claimed = [(side, card) for side, cards in enumerate(entry.held) for card in cards]
    for side, card in claimed + [(best.side, best.card) for best in entry.best if best.card]:
        if card not in owners:
            raise ScopaError("card.not_in_pack", card=card, pack=rules.pack)
        if side not in owners[card]:
            both = [names[min(owners[card])], names[side]]
            raise ScopaError("keeper.two_owners", card=card, names=both)
        owners[card] = {side}
    for best in entry.best:
        _rule_out_better(best, owners, names[best.side])
    if counts.nobody_took and not claimed and not any(best.card for best in entry.best):
        return Owners({card: set() for card in rules.cards})
    _fit_counts(owners, counts, game)
    return owners


def one_sharing(owners: Owners, counts: Counts, game: Game) -> list[Cards]:
    """Return whole piles that fit all that was said, once every count is known."""
    guess = Owners({card: set(sides) for card, sides in owners.items()})
    for card in filter(guess.is_open, guess):
        guess[card] = {min(guess[card])}
        _fit_counts(guess, counts, game)
    return [guess.sure(side) for side in range(len(game.names))]


def _fit_counts(owners: Owners, counts: Counts, game: Game) -> None:
    diamonds = [card for card in owners if card.suit == DIAMONDS]
    _fit(owners, list(owners), counts.cards, "cards", game)
    _fit(owners, diamonds, counts.coins, "coins", game)
    _fit(owners, [card for card in owners if card not in diamonds], counts.plain, "plain", game)


def _rule_out_better(best: Best, owners: Owners, name: object) -> None:
    if best.card and best.card.suit != best.suit:
        raise ScopaError("keeper.wrong_suit", card=best.card, suit=message(f"suit.{best.suit}"))
    points = PRIMIERA_POINTS[best.card.rank] if best.card else 0
    for card, sides in owners.items():
        if card.suit == best.suit and PRIMIERA_POINTS[card.rank] > points:
            if sides == {best.side}:
                raise ScopaError("keeper.better_card", card=card, name=name)
            sides.discard(best.side)


def _fit(
    owners: Owners, cards: list[Card], room: Sequence[int | None], what: str, game: Game
) -> None:
    """Check that every group of sides has room for the cards that only it can own.

    By Hall's theorem that is enough for the cards to fit. A group that is full gets no others.
    """
    counted = {side: count for side, count in enumerate(room) if count is not None}
    for size in range(1, len(counted) + 1):
        for group in map(set, combinations(counted, size)):
            theirs = [card for card in cards if owners[card] <= group]
            most = sum(counted[side] for side in group)
            if len(theirs) > most:
                names = [game.names[side] for side in sorted(group)]
                raise ScopaError(f"keeper.{what}_room", names=names, most=most, least=len(theirs))
            if len(theirs) == most:
                for card in set(cards).difference(theirs):
                    owners[card] -= group
