"""What a host hands to every use case."""

from dataclasses import dataclass

from scopa.app.devices import Device
from scopa.app.ports import CodeStore, DeviceStore, ProfileStore, Worker
from scopa.tables.bots import BotRunner
from scopa.tables.service import TableService


@dataclass(frozen=True, kw_only=True)
class App:
    tables: TableService
    bots: BotRunner
    devices: DeviceStore
    profiles: ProfileStore
    codes: CodeStore
    chores: Worker
    """For long work that needs no kernel."""
    files: Worker
    """For reading what people upload. It may be another process, so its work holds no `App`."""
    hints: Worker
    reviews: Worker
    """Apart from `hints`, so that a hint never queues behind reviews."""

    def device(self, token: str) -> Device:
        return Device(self.devices, token)
