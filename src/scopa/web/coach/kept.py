"""A kept score, as it is stored and as it is shown."""

import time

from pydantic import BaseModel

from scopa.coach.keeper.book import add_up
from scopa.coach.keeper.entry import Game
from scopa.engine.errors import ScopaError
from scopa.engine.messages import message
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.storage.devices import Device, Document
from scopa.tables.errors import NotFoundError
from scopa.web.coach.keeper_wire import DealEntry, KeptDeal, KeptScore
from scopa.web.wire.rules import RulesInfo, Value

KIND, VERSION = "score", 1


class StoredDeal(BaseModel):
    entry: DealEntry
    totals: list[int]
    """Kept as they were agreed, whatever a later release would ask."""


class Stored(BaseModel):
    """Version 1. Add fields with a default, and never rename one."""

    options: dict[str, Value]
    rules_name: str | None
    names: list[str]
    teams: int
    first_dealer: int
    deals: list[StoredDeal] = []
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

    def shown(self, id: str, updated_at: float) -> KeptScore:
        ledger = add_up([deal.totals for deal in self.deals], len(self.sides), self.rules)
        running = dict(enumerate(ledger.running))
        return KeptScore(
            id=id,
            revision=self.revision,
            rules=RulesInfo.of(self.rules, self.rules_name),
            names=self.names,
            teams=self.teams,
            sides=self.sides,
            deals=[
                KeptDeal(
                    entry=d.entry, totals=d.totals, dealer=self._dealer(n), score=running.get(n)
                )
                for n, d in enumerate(self.deals)
            ],
            score=ledger.score,
            winner=ledger.winner,
            dealer=self._dealer(len(self.deals)),
            updated_at=updated_at,
        )

    def _dealer(self, index: int) -> int:
        return (self.first_dealer + index) % len(self.names)


async def load(device: Device, id: str) -> tuple[Stored, Document]:
    document = await device.document(KIND, id)
    if document is None:
        raise NotFoundError("keeper.no_such_score")
    if document.version > VERSION:
        raise ScopaError("keeper.newer", version=document.version, known=VERSION)
    return Stored(**document.body), document


async def load_all(device: Device) -> list[KeptScore]:
    documents = [each for each in await device.documents(KIND) if each.version <= VERSION]
    return [Stored(**each.body).shown(each.key, each.updated_at) for each in documents]


async def save(device: Device, id: str, stored: Stored) -> KeptScore:
    await device.keep(KIND, id, VERSION, stored.model_dump())
    return stored.shown(id, time.time())
