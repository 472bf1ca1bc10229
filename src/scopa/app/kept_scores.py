"""A kept score, as a device stores it."""

from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from dacite import from_dict

from scopa.app.devices import Device, Document
from scopa.app.wire.keeper import DealEntry
from scopa.app.wire.rules import Value
from scopa.engine.errors import ScopaError
from scopa.engine.messages import message
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.keeper.entry import Game
from scopa.tables.errors import ConflictError, NotFoundError
from scopa.tables.store import StaleRevisionError

KIND, VERSION = "score", 1


@dataclass
class StoredDeal:
    entry: DealEntry
    totals: list[int]
    """Kept as they were agreed, whatever a later release would ask."""
    outright_winner: int | None = None


@dataclass
class Score:
    """Version 1. Add fields with a default, and never rename one."""

    options: dict[str, Value]
    rules_name: str | None
    names: list[str]
    teams: int
    first_dealer: int
    deals: list[StoredDeal] = field(default_factory=list)
    revision: int = 1

    @property
    def rules(self) -> Rules:
        return Rules().replace(**self.options)

    @property
    def sides(self) -> list[list[str]]:
        seating = Seating(len(self.names), self.teams)
        return [[self.names[seat] for seat in seating.seats(n)] for n in range(seating.sides)]

    @property
    def game(self) -> Game:
        return Game(self.rules, [message("keeper.side", names=names) for names in self.sides])

    def dealer(self, index: int) -> int:
        return (self.first_dealer + index) % len(self.names)


class Kept(NamedTuple):
    score: Score
    document: Document


async def load(device: Device, id: str) -> Kept:
    document = await device.document(KIND, id)
    if document is None:
        raise NotFoundError("keeper.no_such_score")
    if document.version > VERSION:
        raise ScopaError("keeper.newer", version=document.version, known=VERSION)
    return _read(document)


async def load_all(device: Device) -> list[Kept]:
    return [_read(each) for each in await device.documents(KIND) if each.version <= VERSION]


async def save(device: Device, id: str, score: Score, replaces: int = 0) -> Kept:
    """Store a score in place of its document's revision `replaces`."""
    try:
        return Kept(score, await device.keep(KIND, id, VERSION, asdict(score), replaces))
    except StaleRevisionError:
        raise ConflictError("keeper.changed") from None


def _read(document: Document) -> Kept:
    return Kept(from_dict(Score, document.body), document)
