"""The documents that take the place of old tables and their listings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from scopa.app.core.kinds import REMOVED
from scopa.app.core.store import Document, Place
from scopa.app.results import kinds as results
from scopa.app.results.kinds import numbered
from scopa.app.tables.live import logs
from scopa.app.upgrade.old_logs import OldLog
from scopa.tables.keys import is_stranger
from scopa.tables.table import Table


class OldTable(NamedTuple):
    id: str
    lines: Sequence[str]
    updated_at: float
    shown: Mapping[tuple[int, str], float]
    """The time of each match on a device's list, by its number and that device."""


def documents_for(tables: Iterable[OldTable]) -> Iterator[Document]:
    """A match that a backup had doubled becomes one result, and the real table shows again."""
    theirs: dict[Place, tuple[int, Document]] = {}
    copied: set[tuple[str, str]] = set()
    hidden: list[tuple[Document, bool]] = []
    for old in tables:
        log = OldLog(old.id, old.lines)
        for rank, document in _results(old, log):
            if document.owner == old.id:
                yield document
            elif rank > theirs.get(document.place, (-1,))[0]:
                theirs[document.place] = rank, document
        players = log.players | {device for _, device in old.shown}
        yield from (Document(old.id, logs.PLAYERS, player, "{}") for player in players)
        yield from _log(old, log)
        table = log.table
        members = logs.members(table) if table and not _only_poses(log, table) else {}
        for player in (each for each in players if not is_stranger(each)):
            shown = [number for number, device in old.shown if device == player]
            if table and log.is_copy and shown:
                copied.add((player, table.origin))
            if table and members.get(player) and max(shown, default=0) < table.match_number:
                listing = logs.listing(player, old.id, True, (table.seq, table.revision + 1))
                hidden.append((listing, len(log.players) > 1))
            else:
                yield logs.listing(player, old.id, members.get(player, False))
    for listing, is_shared in hidden:
        is_real = is_shared and (listing.owner, listing.key) in copied
        yield logs.listing(listing.owner, listing.key, True) if is_real else listing
    yield from (document for _, document in theirs.values())


def _results(old: OldTable, log: OldLog) -> Iterator[tuple[int, Document]]:
    """Rank each player's result: one that was listed comes first, and an original before a copy."""
    listed: dict[int, dict[str, float]] = {}
    for (number, device), at in old.shown.items():
        listed.setdefault(number, {})[device] = at
    for result, record, players in log.finished:
        shown = listed.get(result.number, {})
        result.at = result.at or max(shown.values(), default=old.updated_at)
        yield from (
            (0, each) for each in (results.of_its_table(result), results.its_record(result, record))
        )
        for player in (each for each in players | shown.keys() if not is_stranger(each)):
            seen = result.seen_by(player)
            document = results.of_a_player(seen, player)
            if player in shown or not seen.seats:
                yield 1 if log.is_copy else 2, document
            else:
                yield 0, document._replace(body=REMOVED)


def _log(old: OldTable, log: OldLog) -> Iterator[Document]:
    """Lines that do not replay are kept as they are."""
    if table := log.table:
        table = table._replace(revision=table.revision + 1, host_seen_at=int(old.updated_at))
        change = logs.change(None, table, at=old.updated_at)
        yield from (*change.checked, *(each for each in change.written if each.kind == logs.LOG))
    for number, line in enumerate(old.lines[log.whole :], log.whole + 2):
        yield Document(old.id, logs.LOG, numbered(number), line)


def _only_poses(log: OldLog, table: Table) -> bool:
    """A copy whose match is over would wait for ever for friends who cannot come."""
    friends = any(seat.person and not seat.keys for seat in table.seats)
    return log.is_copy and friends and table.phase == "over"
