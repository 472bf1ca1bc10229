"""Checking a record: its shape first, and then the game, move by move."""

import json
import zlib
from typing import Any, get_args

from scopa.engine.cards import Cards
from scopa.engine.dealing import read_deck
from scopa.engine.errors import FileError, IllegalMoveError, ScopaError
from scopa.engine.fair_shuffle import Proof
from scopa.engine.match import Match
from scopa.engine.rules import Rules, stored_rules
from scopa.records.fields import Field
from scopa.records.files import check_version, syntax_error
from scopa.records.record import Player, Proxy, ProxyPlay, Record

_PROXIES: tuple[Proxy, ...] = get_args(Proxy)
_FIELDS = ("rules", "players", "teams", "seats", "first_leader", "practice", "seed", "deals")
_DEAL_FIELDS = ("deck", "moves", "shuffle", *_PROXIES)


def read_record(text: str, format_name: str, version: int, most_deals: int | None) -> Record:
    """Return the record in `text`, or raise what is wrong with it."""
    top = _read_json(text, format_name, version).only(_FIELDS)
    rules = stored_rules(top["rules"].of(dict))
    deals = [deal.only(_DEAL_FIELDS) for deal in top["deals"].items()]
    if most_deals is not None and len(deals) > most_deals:
        raise FileError("record.too_many_deals", count=len(deals), most=most_deals)
    decks = [_read_deck(deal["deck"], number, rules) for number, deal in enumerate(deals, 1)]
    match = Match.start(
        rules,
        top["players"].number(),
        top.get("teams", 0).number(),
        top.get("seed", zlib.crc32(repr(decks).encode())).number(),
        decks,
        top.get("first_leader", 0).number(),
    )
    players = tuple(map(_read_player, top.get("seats", []).items()))
    if players and len(players) != match.seating.players:
        raise FileError("record.seats", seats=len(players), players=match.seating.players)
    proxy_plays: list[ProxyPlay] = []
    for index, deal in enumerate(deals):
        moves = deal.get("moves", []).texts()
        match = _replay(match, moves, index + 1)
        proxy_plays += _read_proxy_plays(deal, index, len(moves))
    shuffles = [_read_proof(deal["shuffle"]) if "shuffle" in deal else None for deal in deals]
    while shuffles and shuffles[-1] is None:
        shuffles.pop()
    practice = top.get("practice", False).of(bool)
    return Record(match, players, tuple(shuffles), tuple(proxy_plays), practice)


def _read_json(text: str, format_name: str, version: int) -> Field:
    try:
        fields = json.loads(text, object_pairs_hook=_refuse_repeated_fields)
    except ValueError as error:
        raise syntax_error("JSON", error) from None
    if not isinstance(fields, dict) or fields.pop("format", None) != format_name:
        raise FileError("record.not_a_record")
    check_version(fields.pop("version", ""), version)
    return Field(fields)


def _refuse_repeated_fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise FileError("file.field_twice", field=name)
        fields[name] = value
    return fields


def _read_deck(deck: Field, number: int, rules: Rules) -> Cards:
    cards = deck.texts() if isinstance(deck.value, list) else deck.of(str).split()
    try:
        return read_deck(cards, rules)
    except ScopaError as error:
        raise FileError("record.in_deal", deal=number, problem=error.message) from None


def _read_player(seat: Field) -> Player:
    seat.only(Player._fields)
    return Player(
        str(seat.get("name", "").value or ""), seat["bot"].of(str) if "bot" in seat else None
    )


def _read_proof(shuffle: Field) -> Proof:
    shuffle.only(Proof._fields)
    contributions = tuple(shuffle["contributions"].texts())
    return Proof(shuffle["commitment"].of(str), shuffle["secret"].of(str), contributions)


def _read_proxy_plays(deal: Field, index: int, moves: int) -> list[ProxyPlay]:
    found: dict[int, Proxy] = {}
    for by in _PROXIES:
        for entry in deal.get(by, []).items():
            if not 1 <= entry.number() <= moves or entry.number() in found:
                raise entry.wrong("proxy")
            found[entry.number()] = by
    return [ProxyPlay(index, number - 1, by) for number, by in sorted(found.items())]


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
