"""A shuffle that players can check. It needs SHA-256 and nothing else.

The server publishes the hash of a secret, players then add randomness of their own, and the deck
follows from both. Once the secret is revealed, anyone can shuffle again and compare.
"""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import NamedTuple

from scopa.engine.cards import Cards
from scopa.engine.dealing import needs_redeal
from scopa.engine.errors import ScopaError
from scopa.engine.rules import Rules

_LABEL = "scopa-shuffle-1"
_DRAW_RANGE = 1 << 32


class Proof(NamedTuple):
    """All that is needed to shuffle a deal again. Every part is lowercase hexadecimal text."""

    commitment: str
    secret: str
    contributions: tuple[str, ...]
    """By seat; empty for a seat that gave none."""


def commit(secret: str) -> str:
    """Return what the server publishes before the deal."""
    return _hash(secret)


def shuffle(secret: str, contributions: Sequence[str], rules: Rules, players: int) -> Cards:
    """Return the deck, top card first. A redeal starts from the pack in order, with later draws."""
    draws = _draws(_hash(":".join([_LABEL, secret, *contributions])))
    while True:
        cards = list(rules.cards)
        for last in range(len(cards) - 1, 0, -1):
            other = _below(last + 1, draws)
            cards[last], cards[other] = cards[other], cards[last]
        if not needs_redeal(deck := tuple(cards), rules, players):
            return deck


def verify(proof: Proof, deck: Sequence[str], rules: Rules, players: int) -> None:
    """Raise unless the secret is the one committed to, and `deck` follows from it."""
    if commit(proof.secret) != proof.commitment:
        raise ScopaError("shuffle.wrong_secret")
    if shuffle(proof.secret, proof.contributions, rules, players) != tuple(deck):
        raise ScopaError("shuffle.wrong_deck")


def _hash(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def _draws(seed: str) -> Iterator[int]:
    return (int(_hash(f"{seed}:{number}")[:8], 16) for number in count())


def _below(bound: int, draws: Iterator[int]) -> int:
    # The few draws past the last whole multiple of `bound` would favour low numbers.
    return next(draw for draw in draws if draw < _DRAW_RANGE - _DRAW_RANGE % bound) % bound
