"""Operations that compiled code gets as LLVM instructions, which `lowering` writes."""

from scopa.kernel.compiler.structs import Array, Record


def count(cards: int) -> int:
    """Return the size of a set."""
    return cards.bit_count()


def lowest(cards: int) -> int:
    """Return the first card of a set that is not empty."""
    return highest(cards & -cards)


def highest(cards: int) -> int:
    """Return the last card of a set that is not empty."""
    return cards.bit_length() - 1


def copy(target: Record, source: Record) -> None:
    """Overwrite one record with another of its kind."""
    raise TypeError(_COMPILED_ONLY)


def gather(total: Array, matrix: Array, rows: Array, amounts: Array, size: int) -> None:
    """`total[:] = sum(amounts[n] * matrix[rows[n]] for n in range(size))`"""
    raise TypeError(_COMPILED_ONLY)


def scatter(change: Array, matrix: Array, rows: Array, amounts: Array, size: int) -> None:
    """`for n in range(size): matrix[rows[n]] += amounts[n] * change`"""
    raise TypeError(_COMPILED_ONLY)


_COMPILED_ONLY = "only compiled code may call this"
