"""Random numbers that a seed repeats: the top half of a 64-bit linear congruential generator."""

import random

from scopa.kernel.compiler.jit import inlined
from scopa.kernel.compiler.structs import (
    Array,
    Struct,
    int64,
    new,
    uint64,
)

_MULTIPLIER, _INCREMENT = 6364136223846793005, 1442695040888963407
_RANGE = 1 << 32


class Rng(Struct):
    """A stream of random numbers."""

    position: uint64


def seeded(seed: int | str) -> Rng:
    """Start a stream. Seeds that are alike give streams that are not."""
    rng = new(Rng)
    rng.position = uint64(random.Random(seed).getrandbits(64))
    return rng


@inlined
def below(rng: Rng, limit: int) -> int:
    """Draw from 0 to `limit - 1`, by scaling 32 random bits instead of dividing."""
    rng.position = uint64(rng.position * uint64(_MULTIPLIER) + uint64(_INCREMENT))
    return int64((rng.position >> uint64(32)) * uint64(limit) >> uint64(32))


@inlined
def uniform(rng: Rng) -> float:
    """Draw from 0 up to 1."""
    return below(rng, _RANGE) / _RANGE


@inlined
def shuffle(rng: Rng, cards: Array, size: int) -> None:
    """Shuffle the first `size` cards."""
    for last in range(size - 1, 0, -1):
        other = below(rng, last + 1)
        cards[last], cards[other] = cards[other], cards[last]
