"""Records: a match as readable JSON, with its full rules and every deck."""

import json
from collections.abc import Mapping
from itertools import zip_longest
from typing import get_args

from scopa.engine.errors import FileError
from scopa.engine.match import Match
from scopa.engine.options import OPTIONS
from scopa.engine.rules import stored_options
from scopa.records import files
from scopa.records.record import Proxy, Record
from scopa.records.record_reader import read_record

FORMAT = "scopa-record"
_MARKS_SINCE = 2
"""The version that brought the first leader, practice and proxy plays."""
VERSION = max(_MARKS_SINCE, *(option.since for option in OPTIONS.values()))


def save(match: Match, path: files.FilePath) -> None:
    """Write a match to a file, atomically."""
    write(Record(match), path)


def load(path: files.FilePath) -> Match:
    """Read a match back, checking every move."""
    return read(path).match


def write(record: Record, path: files.FilePath) -> None:
    """Like `save`, with the players' names."""
    files.write_atomically(path, to_text(record))


def read(path: files.FilePath) -> Record:
    """Like `load`, with the players' names."""
    return from_bytes(files.read_bytes(path), path)


def from_bytes(data: bytes, file: files.FilePath, most_deals: int | None = None) -> Record:
    """Read the content of a record. `file` names it in refusals."""
    with files.naming(file):
        return read_record(files.decode(data), FORMAT, VERSION, most_deals)


def to_text(record: Record, finished_only: bool = False) -> str:
    """Write a record. With `finished_only` it holds no seed and no card that is still hidden."""
    match, version = record.match, _oldest_version(record)
    if len(match.past.deals) < len(match.results):
        raise FileError("record.sampled")
    deals = match.past.deals if finished_only else match.deals
    decks = [deal.setup.deck for deal in deals]
    decks += [] if finished_only else match.past.decks_to_come
    proxies = _proxies(record)
    entries = []
    listed = zip_longest(decks, deals, record.shuffles[: len(deals)])
    for index, (deck, deal, proof) in enumerate(listed):
        moves = [str(play.move) for play in deal.plays] if deal else []
        more = _given(shuffle=proof and proof._asdict(), **proxies.get(index, {}))
        entries.append(_object({"deck": " ".join(deck), "moves": moves, **more}, indent=4))
    options = {k: v for k, v in match.rules.options().items() if OPTIONS[k].since <= version}
    seats = [_given(**player._asdict()) for player in record.players]
    fields = {
        "format": FORMAT,
        "version": version,
        "rules": _Written(_object(options, indent=2)),
        "players": match.seating.players,
        "teams": match.seating.teams,
        **_given(seats=seats, first_leader=match.first_leader, practice=record.practice),
        **({} if finished_only else {"seed": match.past.seed}),
        "deals": _Written("[" + ",".join(f"\n    {entry}" for entry in entries) + "\n  ]"),
    }
    return _object(fields, indent=0) + "\n"


def _oldest_version(record: Record) -> int:
    """Return the first version that can hold `record`, so that older releases open it."""
    marked = record.match.first_leader or record.practice or record.proxy_plays
    options = stored_options(record.match.rules)
    return max(_MARKS_SINCE if marked else 1, *(OPTIONS[name].since for name in options))


def _proxies(record: Record) -> dict[int, dict[str, list[int]]]:
    """By deal, the moves that each kind of proxy made, numbered from 1."""
    found: dict[int, dict[str, list[int]]] = {}
    for deal, play, by in record.proxy_plays:
        found.setdefault(deal, {kind: [] for kind in get_args(Proxy)})[by].append(play + 1)
    return found


def _given(**fields: object) -> dict[str, object]:
    """Leave out the optional fields that say nothing."""
    return {name: value for name, value in fields.items() if value}


class _Written(str):
    """JSON that is already laid out."""


def _object(fields: Mapping[str, object], indent: int) -> str:
    """Lay out one field a line; `json.dumps` would give every move a line of its own."""
    margin = " " * indent
    lines = [
        f'{margin}  "{name}": '
        + (value if isinstance(value, _Written) else json.dumps(value, ensure_ascii=False))
        for name, value in fields.items()
    ]
    return "{\n" + ",\n".join(lines) + f"\n{margin}}}"
