"""The LLVM instructions behind each of the `intrinsics`.

The net's two loops work on whole rows at once. Numba would store a running sum after every row;
as LLVM vectors it stays in registers.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils

llvm: Any = cgutils  # It has no type annotations.

_FUSED = ("contract",)  # Lets a multiplication and an addition be one instruction.
_LANES = 32  # A row is cut into pieces, since LLVM is slow with other sizes than powers of two.


def _count(_: Any, cards: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), build


def _lowest(_: Any, cards: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, True))

    return types.int64(types.int64), build


def _highest(_: Any, cards: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], context.get_constant(types.boolean, True))
        return builder.xor(zeros, zeros.type(63))

    return types.int64(types.int64), build


def _copy(_: Any, target: Any, source: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        size = context.get_constant(types.intp, source.size)
        llvm.raw_memcpy(builder, *arguments, size, 1)

    return (types.void(target, source), build) if target == source else None


def _gather(_: Any, total: Any, matrix: Any, rows: Any, amounts: Any, size: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        loop = _RowLoop(context, builder, signature, arguments)
        sums = [llvm.alloca_once_value(builder, loop.vector(None)) for _ in loop.single]
        with llvm.for_range(builder, arguments[-1]) as step:
            row, amount = loop.row_and_amount(step.index)
            for running, piece in zip(sums, row, strict=True):
                loop.add(running, amount, piece)
        for running, piece in zip(sums, loop.single, strict=True):
            builder.store(builder.load(running), piece, align=4)

    return types.void(total, matrix, rows, amounts, types.int64), build


def _scatter(_: Any, change: Any, matrix: Any, rows: Any, amounts: Any, size: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        loop = _RowLoop(context, builder, signature, arguments)
        kept = [llvm.alloca_once_value(builder, builder.load(at, align=4)) for at in loop.single]
        with llvm.for_range(builder, arguments[-1]) as step:
            row, amount = loop.row_and_amount(step.index)
            for piece, added in zip(row, kept, strict=True):
                loop.add(piece, amount, added)

    return types.void(change, matrix, rows, amounts, types.int64), build


DEFINITIONS: dict[str, Callable[..., Any]] = {
    "count": _count,
    "lowest": _lowest,
    "highest": _highest,
    "copy": _copy,
    "gather": _gather,
    "scatter": _scatter,
}


class _RowLoop:
    """The pointers of either loop. All four arrays are fields of records, so sizes are known."""

    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        self.builder, self.width = builder, signature.args[0].shape[0]
        self.vector = ir.VectorType(ir.FloatType(), min(self.width, _LANES))
        single, self.matrix, self.rows, self.amounts = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args[:4], arguments, strict=False)
        )
        self.single = self._pieces(single)

    def row_and_amount(self, step: Any) -> tuple[list[Any], Any]:
        """Return the pieces of one row of the matrix, and its amount in every lane."""
        builder, index, empty = self.builder, ir.IntType(32), self.vector(None)
        number = builder.load(builder.gep(self.rows, [step]))
        start = builder.gep(self.matrix, [builder.mul(number, number.type(self.width))])
        amount = builder.load(builder.gep(self.amounts, [step]))
        first = builder.insert_element(empty, amount, index(0))
        lane_zero = ir.VectorType(index, self.vector.count)(None)
        return self._pieces(start), builder.shuffle_vector(first, empty, lane_zero)

    def add(self, target: Any, amount: Any, source: Any) -> None:
        """`*target += amount * *source`"""
        builder = self.builder
        product = builder.fmul(amount, builder.load(source, align=4), flags=_FUSED)
        total = builder.fadd(builder.load(target, align=4), product, flags=_FUSED)
        builder.store(total, target, align=4)

    def _pieces(self, row: Any) -> list[Any]:
        starts = [self.builder.gep(row, [llvm.int32_t(n)]) for n in range(0, self.width, _LANES)]
        return [self.builder.bitcast(start, self.vector.as_pointer()) for start in starts]
