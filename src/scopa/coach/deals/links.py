"""The code in a link: a position, a played deal, or a set of deals with one person's run.

Links stay in chats for years, so what a version means never changes. Rules go as a preset, which
never changes either, and their differences from it; a move goes by its place in notation's order.
"""

import json
from typing import Any, NamedTuple, TypeAlias

from scopa.coach.deals.digits import Reader, Writer
from scopa.coach.deals.position import Position
from scopa.coach.deals.sets import MOST_DEALS, DealSet, Dealt, Moves, PlayedDeal, Run
from scopa.engine.cards import RANKS, Cards, without
from scopa.engine.deal import Deal
from scopa.engine.errors import RulesError, ScopaError
from scopa.engine.presets import differences, nearest_preset, preset
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating

VERSION = 1
MOST_POINTS = 2047
_KINDS = "position", "deal", "set"
_SEATS = 7
_WILD_RANKS = (None, *RANKS)
_STOCKS = (None, *range(41))


class SharedSet(NamedTuple):
    deals: DealSet
    run: Run | None = None


Shared: TypeAlias = Position | PlayedDeal | SharedSet


def write(shared: Shared) -> str:
    out = Writer()
    if isinstance(shared, Position):
        _write_game(out, "position", shared.rules, shared.seating)
        _write_position(out, shared)
    elif isinstance(shared, PlayedDeal):
        _write_game(out, "deal", shared.rules, shared.seating)
        for name in shared.names:
            out.text(name)
        _write_dealt(out, shared.rules, shared.seating, shared.dealt)
    else:
        _write_game(out, "set", shared.deals.rules, shared.deals.seating)
        _write_set(out, *shared)
    return out.code(VERSION)


def read(code: str) -> Shared:
    source = Reader(code)
    if source.version > VERSION:
        raise ScopaError("link.newer")
    shared: Shared
    try:
        kind, rules, seating = _read_game(source)
        if kind == "position":
            shared = _read_position(source, rules, seating)
        elif kind == "deal":
            names = tuple(source.text() for _ in range(seating.players))
            shared = PlayedDeal(rules, seating, names, _read_dealt(source, rules, seating))
        else:
            shared = _read_set(source, rules, seating)
    except RulesError:  # The check holds, so a later release has a game that this one lacks.
        raise ScopaError("link.newer") from None
    except (ValueError, TypeError, RecursionError):
        raise ScopaError("link.damaged") from None
    if not source.is_spent or (isinstance(shared, PlayedDeal) and not shared.dealt.moves):
        raise ScopaError("link.damaged")
    return shared


def _write_game(out: Writer, kind: str, rules: Rules, seating: Seating) -> None:
    out.choice(kind, _KINDS)
    out.text(base := nearest_preset(rules))
    changes = differences(rules, base)
    out.text(json.dumps(changes, separators=(",", ":")) if changes else "")
    out.number(seating.players, _SEATS)
    out.number(seating.teams, _SEATS)


def _read_game(source: Reader) -> tuple[str, Rules, Seating]:
    kind, base = source.choice(_KINDS), source.text()
    changes: dict[str, Any] = json.loads(source.text() or "{}")
    seating = Seating(source.number(_SEATS), source.number(_SEATS))
    return kind, preset(base).replace(**changes), seating


def _write_position(out: Writer, position: Position) -> None:
    places = [
        position.unlisted,
        position.hand,
        position.table,
        *position.piles,
        *position.shown[1:],
    ]
    for card in position.rules.cards:
        out.choice(next(place for place in places if card in place), places)
    for figure in (*position.sweeps, *position.declared, *position.score):
        out.number(figure, MOST_POINTS + 1)
    out.number(position.whole_piles, 2)
    out.choice(position.last_capturer, (None, *range(position.seating.sides)))
    out.choice(position.stock, _STOCKS)
    out.choice(position.wild_rank, _WILD_RANKS)


def _read_position(source: Reader, rules: Rules, seating: Seating) -> Position:
    sides = seating.sides
    places: list[Cards] = [()] * (3 + sides + seating.players - 1)
    for card in rules.cards:
        places[source.number(len(places))] += (card,)
    sweeps, declared, score = (
        tuple(source.number(MOST_POINTS + 1) for _ in range(sides)) for _ in range(3)
    )
    return Position(
        rules=rules,
        seating=seating,
        hand=places[1],
        table=places[2],
        piles=tuple(places[3 : 3 + sides]),
        shown=((), *places[3 + sides :]),
        sweeps=sweeps,
        declared=declared,
        score=score,
        whole_piles=bool(source.number(2)),
        last_capturer=source.choice((None, *range(sides))),
        stock=source.choice(_STOCKS),
        wild_rank=source.choice(_WILD_RANKS),
    )


def _write_set(out: Writer, deals: DealSet, run: Run | None) -> None:
    out.number(deals.seat, deals.seating.players)
    out.text(deals.bot)
    out.text(deals.author)
    out.number(len(deals.deals) - 1, MOST_DEALS)
    for dealt in deals.deals:
        _write_dealt(out, deals.rules, deals.seating, dealt)
    name, played = run or ("", ())
    out.text(name)
    out.number(len(played), len(deals.deals) + 1)
    for index, moves in enumerate(played):
        _write_moves(out, deals.deal(index), moves)


def _read_set(source: Reader, rules: Rules, seating: Seating) -> SharedSet:
    seat, bot, author = source.number(seating.players), source.text(), source.text()
    dealt = [_read_dealt(source, rules, seating) for _ in range(source.number(MOST_DEALS) + 1)]
    deals = DealSet(rules, seating, seat, bot, tuple(dealt), author)
    name, count = source.text(), source.number(len(dealt) + 1)
    played = tuple(_read_moves(source, deals.deal(index)) for index in range(count))
    return SharedSet(deals, Run(name, played) if played else None)


def _write_dealt(out: Writer, rules: Rules, seating: Seating, dealt: Dealt) -> None:
    for place, card in enumerate(dealt.deck):
        out.choice(card, without(rules.cards, dealt.deck[:place]))
    out.number(dealt.leader, seating.players)
    out.number(bool(dealt.moves), 2)
    _write_moves(out, Deal.start(rules, seating, dealt.deck, dealt.leader), dealt.moves)


def _read_dealt(source: Reader, rules: Rules, seating: Seating) -> Dealt:
    deck: Cards = ()
    for _ in rules.cards:
        deck += (source.choice(without(rules.cards, deck)),)
    leader, was_played = source.number(seating.players), source.number(2)
    deal = Deal.start(rules, seating, deck, leader)
    return Dealt(deck, leader, _read_moves(source, deal) if was_played else ())


def _write_moves(out: Writer, deal: Deal, moves: Moves) -> None:
    for move in moves:
        out.choice(move, sorted(deal.moves, key=str))
        deal = deal.play(move)


def _read_moves(source: Reader, deal: Deal) -> Moves:
    while not deal.is_over:
        deal = deal.play(source.choice(sorted(deal.moves, key=str)))
    return tuple(play.move for play in deal.plays)
