"""The backup file: a player's matches as records, with all that they keep beside them."""

import json
import re
import time
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from scopa.app.devices import DOCUMENT_KEY, LARGEST_DOCUMENT
from scopa.app.ports import StoredDocument
from scopa.engine.errors import FileError
from scopa.records import files
from scopa.records.fields import Field
from scopa.tables.keys import digest

FORMAT, VERSION = "scopa-backup", 1
MOST_MEGABYTES = 20
"""About 4,000 matches."""
_TABLE_ID = re.compile(r"[0-9a-f]{20}")
_KIND = re.compile(r"[a-z_-]{1,32}")


class SavedMatch(NamedTuple):
    record: str
    seats: Sequence[int]
    """The player's own."""
    played_at: float


class SavedTable(NamedTuple):
    id: str
    """Of the table where these matches began, however often they have been restored since."""
    name: str
    rules_name: str
    permanent: bool
    matches: Sequence[SavedMatch]


class Backup(NamedTuple):
    tables: Sequence[SavedTable]
    documents: Sequence[tuple[str, StoredDocument]]
    """Each with its kind."""
    settings: Mapping[str, str | bool]
    """The page's own, which nothing else reads."""


def to_text(backup: Backup) -> str:
    tables = [
        table._asdict() | {"matches": [_match_fields(match) for match in table.matches]}
        for table in backup.tables
    ]
    kept = [_document_fields(kind, document) for kind, document in backup.documents]
    head = json.dumps({"format": FORMAT, "version": VERSION, "settings": backup.settings})
    return f'{head[:-1]},\n"tables": {_one_a_line(tables)},\n"kept": {_one_a_line(kept)}}}\n'


def from_bytes(data: bytes) -> Backup:
    """Check a file's shape. Its records are checked as they are played again."""
    try:
        fields = json.loads(files.decode(data, MOST_MEGABYTES))
    except ValueError as error:
        raise files.syntax_error("JSON", error) from None
    if not isinstance(fields, dict) or fields.pop("format", None) != FORMAT:
        raise FileError("backup.not_a_backup")
    files.check_version(fields.pop("version", ""), VERSION)
    top = Field(fields).only(("settings", "tables", "kept"))
    settings = top.get("settings", {}).of(dict)
    return Backup(
        [_read_table(table) for table in top["tables"].items()],
        [_read_document(document) for document in top["kept"].items()],
        {name: value for name, value in settings.items() if _is_plain(name) and _is_plain(value)},
    )


def _one_a_line(entries: Sequence[object]) -> str:
    return "[\n" + ",\n".join(json.dumps(entry) for entry in entries) + "\n]"


def _match_fields(match: SavedMatch) -> dict[str, object]:
    return {"seats": match.seats, "at": int(match.played_at), "record": json.loads(match.record)}


def _document_fields(kind: str, document: StoredDocument) -> dict[str, object]:
    key, version, body, _, updated_at = document
    fields = {"kind": kind, "key": key, "version": version, "at_ms": int(updated_at * 1000)}
    return fields | {"body": json.loads(body), "checksum": _checksum(kind, body)}


def _checksum(kind: str, body: str) -> str:
    """Its readers trust a stored body. The checksum is the same however the JSON is spelt."""
    text = json.dumps([kind, json.loads(body, parse_int=float)], sort_keys=True, ensure_ascii=False)
    return digest(json.dumps(unicodedata.normalize("NFC", text)))[:16]


def _read_table(table: Field) -> SavedTable:
    table.only(SavedTable._fields)
    return SavedTable(
        _matching(table["id"], _TABLE_ID),
        table.get("name", "").of(str),
        table.get("rules_name", "").of(str),
        table.get("permanent", False).of(bool),
        [_read_match(match) for match in table["matches"].items()],
    )


def _read_match(match: Field) -> SavedMatch:
    match.only(("seats", "at", "record"))
    seats = [seat.number() for seat in match["seats"].items()]
    return SavedMatch(json.dumps(match["record"].of(dict)), seats, _past(match["at"], 1))


def _read_document(document: Field) -> tuple[str, StoredDocument]:
    document.only(("kind", "key", "version", "at_ms", "body", "checksum"))
    kind, key = _matching(document["kind"], _KIND), _matching(document["key"], DOCUMENT_KEY)
    body, version = json.dumps(document.get("body", None).value), document["version"].number()
    is_whole = document["checksum"].of(str) == _checksum(kind, body)
    if not (is_whole and len(body) <= LARGEST_DOCUMENT and 0 < version < 10_000):
        raise _damaged(document)
    return kind, StoredDocument(key, version, body, 1, _past(document["at_ms"], 1000))


def _past(field: Field, per_second: int) -> float:
    """Read a time. Another device's clock may be ahead of this one."""
    return max(0, min(field.number(), time.time() * per_second)) / per_second


def _matching(field: Field, pattern: re.Pattern[str]) -> str:
    if not pattern.fullmatch(text := field.of(str)):
        raise _damaged(field)
    return text


def _damaged(field: Field) -> FileError:
    return FileError("backup.damaged", field=".".join(map(str, field.path)))


def _is_plain(value: Any) -> bool:
    return isinstance(value, bool) or (isinstance(value, str) and value.isprintable())
