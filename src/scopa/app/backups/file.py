"""The backup file: a player's results, the tables that are theirs alone, and all that they keep."""

import json
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Annotated, Any, TypeAlias

from scopa.app.core.kinds import KEY
from scopa.app.results.traces import Trace
from scopa.engine.errors import FileError, ScopaError
from scopa.records import files
from scopa.records.shapes import Bounds, ShapeError, parse, to_json
from scopa.tables.keys import digest

FORMAT, VERSION = "scopa-backup", 2
MOST_MEGABYTES = 200
"""About 45,000 matches."""

TableId: TypeAlias = Annotated[str, Bounds(pattern=r"[0-9a-f]{20}")]
ResultId: TypeAlias = Annotated[str, Bounds(pattern=r"[0-9a-f]{32}")]
Number: TypeAlias = Annotated[int, Bounds(ge=0, lt=10**9)]


@dataclass(kw_only=True)
class SavedMatch:
    origin: TableId
    table: TableId
    number: Number
    at: float
    seats: list[int]
    """The player's and their guests'."""
    own: int | None = None
    rules_name: str | None = None
    table_name: str = ""
    record: dict[str, Any]


@dataclass(kw_only=True)
class SavedResult(SavedMatch):
    id: ResultId


@dataclass(kw_only=True)
class SavedTable(SavedMatch):
    """Its record's hidden cards are shuffled again."""

    seq: Number
    permanent: bool = False


@dataclass(kw_only=True)
class SavedThing:
    kind: Annotated[str, Bounds(max_length=32)]
    key: Annotated[str, Bounds(pattern=KEY.pattern)]
    version: Number
    at_ms: float
    lineage: Annotated[str, Bounds(pattern=r"[0-9a-f ]*", max_length=100_000)] = ""
    body: Any = None
    """None for what was removed."""
    checksum: str


@dataclass(kw_only=True)
class Backup:
    cursor: float = 0
    """As `since`, it gives a backup of what has come since this one."""
    settings: dict[str, Any] = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)
    """The names or ids of the tables that could not be read, and so are not here."""
    removed: list[ResultId] = field(default_factory=list)
    traces: list[Trace] = field(default_factory=list)
    results: list[SavedResult]
    tables: list[SavedTable]
    kept: list[SavedThing]


def to_text(backup: Backup) -> str:
    """Write one thing to a line."""
    head = {"format": FORMAT, "version": VERSION, **vars(backup)}
    lists = {
        name: ",\n".join(map(to_json, head.pop(name))) for name in ("results", "tables", "kept")
    }
    lines = (f',\n"{name}":[\n{text}\n]' for name, text in lists.items())
    return f"{to_json(head)[:-1]}{''.join(lines)}}}\n"


def read_fields(data: bytes) -> tuple[int, dict[str, Any]]:
    """Return a backup's version, and its other fields."""
    try:
        fields = parse(files.decode(data, MOST_MEGABYTES))
    except ValueError as error:
        raise files.syntax_error("JSON", error) from None
    if not isinstance(fields, dict) or fields.pop("format", None) != FORMAT:
        raise FileError("backup.not_a_backup")
    return files.check_version(fields.pop("version", ""), VERSION), fields


def checksum(kind: str, body: object) -> str:
    """It is the same however the JSON is spelt."""
    plain = json.loads(json.dumps(body), parse_int=float)
    text = json.dumps([kind, plain], sort_keys=True, ensure_ascii=False)
    return digest(json.dumps(unicodedata.normalize("NFC", text)))[:16]


@contextmanager
def damage_at(*path: object) -> Iterator[None]:
    """Name the part of the file where something is wrong."""
    try:
        yield
    except FileError:
        raise
    except (ScopaError, ValueError, LookupError, TypeError, OverflowError) as error:
        inner = [error.message.params["field"]] if isinstance(error, ShapeError) else []
        where = ".".join(map(str, [*path, *inner])).strip(".")
        raise FileError("backup.damaged", field=where) from None
