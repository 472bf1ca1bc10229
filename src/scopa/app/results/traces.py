"""A removed match leaves its moves, so that no older backup brings it back unfinished."""

import json
from dataclasses import dataclass
from typing import Annotated

from scopa.app.core.store import Document, Store
from scopa.app.results.kinds import RECORD, Result, moves_in, numbered
from scopa.records.shapes import Bounds, to_json

TRACE = "trace"


@dataclass(kw_only=True)
class Trace:
    id: Annotated[str, Bounds(pattern=r"[0-9a-f]{32}")]
    """The removed result's."""
    origin: Annotated[str, Bounds(pattern=r"[0-9a-f]{20}")]
    number: int
    moves: Annotated[str, Bounds(pattern=r"[0-9A-Zx+ ]*", max_length=1_000_000)]

    @classmethod
    def read(cls, document: Document) -> "Trace":
        return cls(**json.loads(document.body))

    def document(self, player: str) -> Document:
        return Document(player, TRACE, self.id, to_json(self))


async def traces_of(store: Store, results: list[Result]) -> list[Trace]:
    placed = {(each.address, RECORD, numbered(each.number)): each for each in results}
    found = []
    for place, record in (await store.get_many([*placed])).items():
        result, moves = placed[place], moves_in(json.loads(record.body))
        found.append(Trace(id=result.id, origin=result.origin, number=result.number, moves=moves))
    return found
