"""Checking a record: its shape first, and then the game, move by move."""

import json
import zlib
from typing import Any

from pydantic import BaseModel, ConfigDict, StrictStr, ValidationError

from scopa.engine.cards import Cards
from scopa.engine.dealing import read_deck
from scopa.engine.errors import FileError, IllegalMoveError, ScopaError
from scopa.engine.fair_shuffle import Proof
from scopa.engine.match import Match
from scopa.engine.options import OPTIONS, option_named
from scopa.engine.rules import Rules
from scopa.records.files import check_version
from scopa.records.record import Player, Record


class _Shape(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Seat(_Shape):
    name: Any = ""  # Pydantic would refuse the half surrogates that a broken terminal leaves.
    bot: StrictStr | None = None


class _Shuffle(_Shape):
    commitment: str
    secret: str
    contributions: tuple[str, ...]


class _Deal(_Shape):
    deck: str | list[str]
    moves: list[str] = []
    shuffle: _Shuffle | None = None


class _Record(_Shape):
    rules: dict[str, Any]
    players: int
    teams: int = 0
    seats: list[_Seat] = []
    seed: int | None = None
    deals: list[_Deal]


def read_record(text: str, format_name: str, version: int) -> Record:
    """Return the record in `text`, or raise what is wrong with it."""
    shape = _read_shape(text, format_name, version)
    rules = _read_rules(shape.rules)
    decks = [_read_deck(deal, number, rules) for number, deal in enumerate(shape.deals, 1)]
    seed = zlib.crc32(repr(decks).encode()) if shape.seed is None else shape.seed
    match = Match.start(rules, shape.players, shape.teams, seed, decks)
    if shape.seats and len(shape.seats) != shape.players:
        raise FileError("record.seats", seats=len(shape.seats), players=shape.players)
    for number, deal in enumerate(shape.deals, 1):
        match = _replay(match, deal.moves, number)
    shuffles = [Proof(**dict(deal.shuffle)) if deal.shuffle else None for deal in shape.deals]
    while shuffles and shuffles[-1] is None:
        shuffles.pop()
    players = tuple(Player(str(seat.name or ""), seat.bot) for seat in shape.seats)
    return Record(match, players, tuple(shuffles))


def _read_shape(text: str, format_name: str, version: int) -> _Record:
    try:
        fields = json.loads(text, object_pairs_hook=_refuse_repeated_fields)
    except ValueError as error:
        raise FileError("file.syntax", format="JSON", cause=str(error)) from None
    if not isinstance(fields, dict) or fields.pop("format", None) != format_name:
        raise FileError("record.not_a_record")
    check_version(fields.pop("version", ""), version)
    try:
        return _Record.model_validate(fields)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        field = ".".join(map(str, first["loc"]))
        raise FileError("file.field", field=field, cause=first["msg"].lower()) from None


def _refuse_repeated_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise FileError("file.field_twice", field=name)
        fields[name] = value
    return fields


def _read_rules(options: dict[str, Any]) -> Rules:
    given = {option_named(name).name for name in options}
    if missing := [name for name in OPTIONS if name not in given]:
        raise FileError("record.options_missing", names=missing)
    return Rules().replace(**options)


def _read_deck(deal: _Deal, number: int, rules: Rules) -> Cards:
    try:
        return read_deck(deal.deck.split() if isinstance(deal.deck, str) else deal.deck, rules)
    except ScopaError as error:
        raise FileError("record.in_deal", deal=number, problem=error.message) from None


def _replay(match: Match, moves: list[str], deal: int) -> Match:
    for number, move in enumerate(moves, 1):
        try:
            if len(match.results) >= deal:
                raise IllegalMoveError("move.deal_over")
            if match.winner is None and len(match.results) < deal - 1:
                raise IllegalMoveError("record.deal_unfinished", deal=len(match.results) + 1)
            match = match.play(move)
        except ScopaError as error:
            where = {"deal": deal, "number": number, "move": move[:60]}
            raise FileError("record.in_move", problem=error.message, **where) from None
    return match
