"""A crowded table can offer thousands of moves. Listing them must not hold up other tables."""

from collections.abc import Callable
from typing import TypeVar

from scopa.app.context import App
from scopa.tables.table import Table

T = TypeVar("T")


async def with_view(app: App, table: Table, seat: int | None, work: Callable[[], T]) -> T:
    """Do some work that takes a seat's view: at once, unless it has such a list to make."""
    if seat is not None and seat == table.turn and table.is_crowded:
        return await app.chores.run(work)
    return work()
