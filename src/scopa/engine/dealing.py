"""How a pack is shuffled and shared out."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from scopa.engine.cards import ACE, KING, Card, Cards, refuse_repeats, without
from scopa.engine.errors import RulesError
from scopa.engine.notation import read_card, read_cards
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating


class Layout(NamedTuple):
    """How many cards open the table, and how many each seat gets in each round."""

    table: int
    rounds: tuple[int, ...]


@lru_cache(maxsize=256)
def layout(rules: Rules, players: int) -> Layout:
    """Share out the pack: spare cards go to the table, and a lone last card joins its round."""
    each, spare = divmod(rules.pack - rules.table_size, players)
    full_rounds, left = divmod(each, rules.hand_size)
    rounds = [rules.hand_size] * full_rounds
    if left == 1 and rounds:
        rounds[-1] += 1
    elif left:
        rounds.append(left)
    return Layout(rules.table_size + spare, tuple(rounds))


def needs_redeal(deck: Cards, rules: Rules, players: int) -> bool:
    """Tell whether the table that `deck` opens calls for another shuffle."""
    if rules.redeal == "never":
        return False
    ranks = Counter(card.rank for card in deck[: layout(rules, players).table])
    if rules.redeal == "two-aces":
        return ranks[ACE] >= 2
    most = ranks[KING] if rules.redeal == "three-kings" else max(ranks.values(), default=0)
    return most >= 3


def shuffled(rules: Rules, players: int, rng: random.Random) -> Cards:
    """Shuffle the pack until it needs no redeal."""
    while True:
        # Unlike `shuffle`, `random` gives the same numbers in every version of Python.
        deck = tuple(sorted(rules.cards, key=lambda _: rng.random()))
        if not needs_redeal(deck, rules, players):
            return deck


def deck_from(
    rules: Rules,
    seating: Seating,
    leader: int,
    opening: Cards,
    played: Sequence[Card],
    held: Mapping[int, Sequence[Card]] | None = None,
) -> Cards:
    """Return a deck from which these cards can be played in turn, leaving the seats `held`.

    Cards that are not named fill the other places, in the pack's order.
    """
    players, held = seating.players, held or {}
    by_turn = [
        iter([*played[later::players], *held.get((leader + later) % players, ())])
        for later in range(players)
    ]
    named = {*opening, *played, *(card for hand in held.values() for card in hand)}
    spare = (card for card in rules.cards if card not in named)
    deck = list(opening)
    for size in layout(rules, players).rounds:
        deck += [next(cards, None) or next(spare) for cards in by_turn for _ in range(size)]
    return tuple(deck)


def read_deck(given: str | Iterable[str], rules: Rules) -> Cards:
    """Read a deck, top card first, and check that it is the whole pack."""
    if isinstance(given, str):
        deck = read_cards(given, rules)
    else:
        pack: dict[str, Card] = dict(zip(rules.cards, rules.cards, strict=True))
        deck = tuple([pack.get(text) or read_card(text, rules) for text in map(str, given)])
        refuse_repeats(deck)
    if len(deck) != rules.pack:
        missing = without(rules.cards, deck)
        raise RulesError("deck.incomplete", pack=rules.pack, cards=missing)
    return deck
