"""Random numbers that a seed repeats: the top half of a 64-bit linear congruential generator."""

import random

import numpy as np

from scopa.kernel.jit import inlined
from scopa.kernel.structs import Array, Struct, new

_MULTIPLIER, _INCREMENT = np.uint64(6364136223846793005), np.uint64(1442695040888963407)
_HALF = np.uint64(32)
_RANGE = 1 << 32


class Chance(Struct):
    """A stream of random numbers."""

    position: np.uint64


def seeded(seed: int | str) -> Chance:
    """Start a stream. Seeds that are alike give streams that are not."""
    chance = new(Chance)
    chance.position = np.uint64(random.Random(seed).getrandbits(64))
    return chance


@inlined
def below(chance: Chance, limit: int) -> int:
    """Draw from 0 to `limit - 1`, by scaling 32 random bits instead of dividing."""
    chance.position = chance.position * _MULTIPLIER + _INCREMENT
    return np.int64((chance.position >> _HALF) * np.uint64(limit) >> _HALF)  # type: ignore[return-value]


@inlined
def fraction(chance: Chance) -> float:
    """Draw from 0 up to 1."""
    return below(chance, _RANGE) / _RANGE


@inlined
def shuffle(chance: Chance, cards: Array, size: int) -> None:
    """Shuffle the first `size` cards."""
    for last in range(size - 1, 0, -1):
        other = below(chance, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
