"""Taking up the rows of format 1, all at once or not at all. They were:

log, TABLE, LINE              an event
listing, TABLE, MATCH, DEVICE [summary, time]; a hidden one was left out
document, DEVICE, KIND, KEY   [version, body, revision, time]
length, status, awaited, ever what followed from those
"""

import json
from collections import defaultdict
from contextlib import suppress

from scopa.app.core.store import Document, StaleRevisionError
from scopa.app.upgrade.documents import OldTable, documents_for
from scopa.device.database import Database
from scopa.device.documents import rows_of
from scopa.tables.clock import clock

_OLD_ROWS = ("log", "listing", "document", "length", "status", "awaited", "ever")


async def upgrade(database: Database) -> None:
    old = {kind: await database.rows((kind,)) for kind in _OLD_ROWS[:3]}
    lines: dict[str, list[str]] = defaultdict(list)
    shown: dict[str, dict[tuple[int, str], float]] = defaultdict(dict)
    for (_, table, _), line in old["log"]:
        lines[table].append(line)
    for (_, table, number, device), text in old["listing"]:
        shown[table][number, device] = json.loads(text)[1]
    tables = (
        OldTable(id, log, max(shown[id].values(), default=clock.now()), shown[id])
        for id, log in lines.items()
    )
    documents = list(documents_for(tables))
    for (_, owner, kind, key), text in old["document"]:
        version, body, revision, at = json.loads(text)
        documents.append(Document(owner, kind, key, body, version, revision, at))
    if first := dict(rows[0] for rows in old.values() if rows):
        with suppress(StaleRevisionError):  # Another tab has done it.
            await database.write(rows_of(documents), [(kind,) for kind in _OLD_ROWS], first)
