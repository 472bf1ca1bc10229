"""What a host hands to every operation."""

from dataclasses import dataclass

from scopa.app.core.ports import BotRunner, Worker
from scopa.app.core.store import Store
from scopa.app.tables.live.service import TableService


@dataclass(frozen=True, kw_only=True)
class App:
    store: Store
    tables: TableService
    bots: BotRunner
    chores: Worker
    """For long work that needs no kernel."""
    files: Worker
    """For reading what people upload. It may be another process, so its work holds no `App`."""
    hints: Worker
    reviews: Worker
    """Apart from `hints`, so that a hint never queues behind reviews."""
