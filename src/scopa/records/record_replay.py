"""From a record's fields to its match, checked move by move."""

import zlib
from typing import get_args

from scopa.engine.cards import Cards, refuse_repeats, without
from scopa.engine.dealing import deck_from, layout, read_deck
from scopa.engine.errors import FileError, IllegalMoveError, ScopaError
from scopa.engine.fair_shuffle import Proof
from scopa.engine.match import Match
from scopa.engine.notation import read_move
from scopa.engine.presets import PRESETS, preset_name, rules_from
from scopa.engine.rules import Rules, stored_rules
from scopa.engine.seating import Seating
from scopa.records.record import Player, Proxy, ProxyPlay, Record
from scopa.records.record_shape import DealShape, RecordShape, ShuffleShape, wrong_field


def replay(shape: RecordShape) -> Record:
    """Return the record that these fields describe, or raise what cannot have happened."""
    rules, seating = _game(shape)
    decks = [
        _deck(deal, index, rules, seating, (shape.first_leader + index) % seating.players)
        for index, deal in enumerate(shape.deals)
    ]
    seed = zlib.crc32(repr(decks).encode()) if shape.seed is None else shape.seed
    match = Match.start(rules, seating.players, seating.teams, seed, decks, shape.first_leader)
    players = tuple(Player(seat.name, seat.bot) for seat in shape.seats)
    if players and len(players) != seating.players:
        raise FileError("record.seats", seats=len(players), players=seating.players)
    proxy_plays: list[ProxyPlay] = []
    for index, deal in enumerate(shape.deals):
        match = _play_deal(match, deal.moves, index + 1)
        proxy_plays += _proxy_plays(deal, index)
    shuffles = [_proof(deal.shuffle) if deal.shuffle else None for deal in shape.deals]
    while shuffles and shuffles[-1] is None:
        shuffles.pop()
    return Record(match, players, tuple(shuffles), tuple(proxy_plays), shape.practice)


def _game(shape: RecordShape) -> tuple[Rules, Seating]:
    """We write every option. A person names a game, and leaves its customs to be understood."""
    if "base" in shape.rules:
        customs = PRESETS[preset_name(shape.rules["base"])]
        return rules_from(shape.rules), customs.seating(shape.players, shape.teams)
    rules = stored_rules(shape.rules)
    if shape.players is None:
        raise wrong_field("missing", "players")
    return rules, Seating(shape.players, shape.teams or 0)


def _deck(deal: DealShape, index: int, rules: Rules, seating: Seating, leader: int) -> Cards:
    plays = rules.pack - layout(rules, seating.players).table
    if deal.deck is None and len(deal.moves) != plays:
        raise FileError("record.no_deck", deal=index + 1, given=len(deal.moves), plays=plays)
    try:
        if deal.deck is not None:
            return read_deck(deal.deck.split() if isinstance(deal.deck, str) else deal.deck, rules)
        played = tuple(read_move(move, rules).card for move in deal.moves)
        refuse_repeats(played)
    except ScopaError as error:
        raise FileError("record.in_deal", deal=index + 1, problem=error.message) from None
    return deck_from(rules, seating, leader, without(rules.cards, played), played)


def _proof(shuffle: ShuffleShape) -> Proof:
    return Proof(shuffle.commitment, shuffle.secret, tuple(shuffle.contributions))


def _proxy_plays(deal: DealShape, index: int) -> list[ProxyPlay]:
    found: dict[int, Proxy] = {}
    for by in get_args(Proxy):
        for place, number in enumerate(getattr(deal, by)):
            if not 1 <= number <= len(deal.moves) or number in found:
                raise wrong_field("proxy", "deals", index, by, place)
            found[number] = by
    return [ProxyPlay(index, number - 1, by) for number, by in sorted(found.items())]


def _play_deal(match: Match, moves: list[str], deal: int) -> Match:
    for number, move in enumerate(moves, 1):
        try:
            finished = len(match.results)
            if finished >= deal:
                raise IllegalMoveError("move.deal_over")
            if finished < deal - 1 and match.winner is None:
                raise IllegalMoveError("record.deal_unfinished", deal=finished + 1)
            match = match.play(move)
        except ScopaError as error:
            where = {"deal": deal, "number": number, "move": move[:60]}
            raise FileError("record.in_move", problem=error.message, **where) from None
    return match
