"""Records: a match as readable JSON, with its full rules and every deck."""

import json
from itertools import zip_longest
from typing import Any, get_args

from scopa.engine.errors import FileError
from scopa.engine.match import Match
from scopa.engine.options import OPTIONS
from scopa.records import files
from scopa.records.record import Proxy, Record

FORMAT = "scopa-record"
VERSION = max(option.since for option in OPTIONS.values())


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
        text = files.decode(data)
        try:
            fields = json.loads(text, object_pairs_hook=_refuse_repeated_fields)
        except ValueError as error:
            raise files.syntax_error("JSON", error) from None
        return from_json(fields, most_deals)


def from_json(fields: object, most_deals: int | None = None) -> Record:
    """Read a record that is already parsed, checking every move."""
    # Late, since cattrs is slow to import and a new game only writes.
    from scopa.records.record_replay import replay
    from scopa.records.record_shape import read_shape

    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise FileError("record.not_a_record")
    files.check_version(fields.get("version", ""), VERSION)
    shape = read_shape({name: fields[name] for name in fields.keys() - {"format", "version"}})
    if most_deals is not None and len(shape.deals) > most_deals:
        raise FileError("record.too_many_deals", count=len(shape.deals), most=most_deals)
    return replay(shape)


def to_json(record: Record, finished_only: bool = False) -> dict[str, Any]:
    """Return a record's fields. With `finished_only`, no seed and no card that is still hidden."""
    match = record.match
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
        shuffle = proof and proof._asdict() | {"contributions": list(proof.contributions)}
        more = _given(shuffle=shuffle, **proxies.get(index, {}))
        entries.append({"deck": " ".join(deck), "moves": moves, **more})
    seats = [_given(**player._asdict()) for player in record.players]
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": match.rules.options(),
        "players": match.seating.players,
        "teams": match.seating.teams,
        **_given(seats=seats, first_leader=match.first_leader, practice=record.practice),
        **({} if finished_only else {"seed": match.past.seed}),
        "deals": entries,
    }


def to_text(record: Record, finished_only: bool = False) -> str:
    """Write `to_json`'s fields one to a line; `json.dumps` would give each move its own."""
    fields = to_json(record, finished_only)
    deals = ",".join(f"\n    {_object(deal, indent=4)}" for deal in fields["deals"])
    laid_out = {"rules": _object(fields["rules"], indent=2), "deals": f"[{deals}\n  ]"}
    return _object(fields, 0, **laid_out) + "\n"


def _refuse_repeated_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise FileError("file.field_twice", field=name)
        fields[name] = value
    return fields


def _proxies(record: Record) -> dict[int, dict[str, list[int]]]:
    """By deal, the moves that each kind of proxy made, numbered from 1."""
    found: dict[int, dict[str, list[int]]] = {}
    for deal, play, by in record.proxy_plays:
        found.setdefault(deal, {kind: [] for kind in get_args(Proxy)})[by].append(play + 1)
    return found


def _given(**fields: object) -> dict[str, object]:
    """Leave out the optional fields that say nothing."""
    return {name: value for name, value in fields.items() if value}


def _object(fields: dict[str, Any], indent: int, **laid_out: str) -> str:
    margin = " " * indent
    lines = [
        f'{margin}  "{name}": {laid_out.get(name) or json.dumps(value, ensure_ascii=False)}'
        for name, value in fields.items()
    ]
    return "{\n" + ",\n".join(lines) + f"\n{margin}}}"
