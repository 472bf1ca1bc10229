"""A crowded table can offer thousands of moves. Listing them must not hold up other tables."""

from collections.abc import Callable
from typing import TypeVar

from scopa.app.core.ports import Worker, run_if
from scopa.tables.table import Table

T = TypeVar("T")

_CROWDED = 12


async def with_view(worker: Worker, table: Table, seat: int | None, work: Callable[[], T]) -> T:
    """Do some work that takes a seat's view: at once, unless it has such a list to make."""
    is_crowded = seat is not None and seat == table.turn and len(table.game.deal.table) > _CROWDED
    return await run_if(is_crowded, worker, work)
