"""Records: a match as readable JSON, with its full rules and every deck."""

import json
from collections.abc import Mapping
from itertools import zip_longest

from scopa.engine.match import Match
from scopa.records import files
from scopa.records.record import Record

FORMAT = "scopa-record"
VERSION = 1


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


def from_bytes(data: bytes, file: files.FilePath) -> Record:
    """Read the content of a record. `file` names it in refusals."""
    # Pydantic is slow to import, and a new game only writes.
    from scopa.records.record_reader import read_record

    with files.naming(file):
        return read_record(files.decode(data), FORMAT, VERSION)


def to_text(record: Record, finished_only: bool = False) -> str:
    """Write a record. With `finished_only` it holds no seed and no card that is still hidden."""
    match = record.match
    deals = match.past.deals if finished_only else match.deals
    decks = [deal.setup.deck for deal in deals]
    decks += [] if finished_only else match.past.decks_to_come
    entries = []
    for deck, deal, proof in zip_longest(decks, deals, record.shuffles[: len(deals)]):
        moves = [str(play.move) for play in deal.plays] if deal else []
        shuffle = {"shuffle": proof._asdict()} if proof else {}
        entries.append(_object({"deck": " ".join(deck), "moves": moves, **shuffle}, indent=4))
    seats = [{k: v for k, v in player._asdict().items() if v} for player in record.players]
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "rules": _Written(_object(match.rules.options(), indent=2)),
        "players": match.seating.players,
        "teams": match.seating.teams,
        **({"seats": seats} if seats else {}),
        **({} if finished_only else {"seed": match.past.seed}),
        "deals": _Written("[" + ",".join(f"\n    {entry}" for entry in entries) + "\n  ]"),
    }
    return _object(fields, indent=0) + "\n"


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
