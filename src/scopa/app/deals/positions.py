"""Valuing a typed position, and entering a deal move by move. Neither stores anything."""

from collections.abc import Sequence
from typing import TypeVar

from scopa.app.coach.presenters import hint_info
from scopa.app.core.context import App
from scopa.app.core.operations import operation
from scopa.app.core.wire import message_info
from scopa.app.deals import wire
from scopa.app.rules.reading import read_rules
from scopa.app.tables.views import choice_infos
from scopa.coach.deals import links
from scopa.coach.deals.entering import Entry, Offer
from scopa.coach.deals.position import Position
from scopa.coach.deals.sets import Dealt, PlayedDeal
from scopa.coach.deals.valuing import value
from scopa.engine.cards import Cards, in_order
from scopa.engine.dealing import layout
from scopa.engine.notation import read_card, read_move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.i18n.voice import MOST_MOVES_LISTED
from scopa.tables.names import read_name

T = TypeVar("T")
_EFFORT = 300


@operation("POST /api/positions")
async def value_position(app: App, body: wire.TypedPosition) -> wire.Valued:
    """Each move's worth and the best one's reason. A position that no deal reaches is refused."""
    position = _read_position(body)
    found = await app.hints.run(lambda: value(position, 0, _EFFORT))
    return wire.Valued(
        code=links.write(position),
        hint=hint_info(found.view, found.hint),
        moves=[
            wire.MoveWorth(move=str(v.move), points=v.points, loss=v.loss, error=v.loss_error)
            for v in found.analysis.values[:MOST_MOVES_LISTED]
        ],
        notes=list(map(message_info, found.notes)),
    )


@operation("POST /api/entries")
async def enter_moves(app: App, body: wire.EnteredDeal) -> wire.Entering:
    """Check the moves of a deal so far, and offer those that can come next."""
    return await app.chores.run(lambda: _entering(body))


def as_typed(position: Position) -> wire.TypedPosition:
    seating, fields = position.seating, dict(vars(position))
    del fields["seating"]
    fields["rules"] = position.rules.options()
    return wire.TypedPosition(players=seating.players, teams=seating.teams, **fields)


def _read_position(given: wire.TypedPosition) -> Position:
    rules, seating = read_rules(given.rules), Seating(given.players, given.teams)
    sides = seating.sides
    return Position(
        rules=rules,
        seating=seating,
        hand=_cards(given.hand, rules),
        table=_cards(given.table, rules),
        piles=_filled([_cards(pile, rules) for pile in given.piles], sides, ()),
        whole_piles=given.whole_piles,
        sweeps=_filled(given.sweeps, sides, 0),
        declared=_filled(given.declared, sides, 0),
        score=_filled(given.score, sides, 0),
        shown=_filled([(), *(_cards(h, rules) for h in given.shown[1:])], seating.players, ()),
        last_capturer=given.last_capturer,
        stock=given.stock,
        wild_rank=given.wild_rank,
    )


def _entering(given: wire.EnteredDeal) -> wire.Entering:
    rules, seating = read_rules(given.rules), Seating(given.players, given.teams)
    opening, size = _cards(given.opening, rules), layout(rules, seating.players).table
    if len(opening) < size and not given.moves:
        return wire.Entering(opening_size=size, turn=0, table=list(opening), offers={}, code=None)
    entry = Entry(rules, seating, opening, [read_move(move, rules) for move in given.moves])
    code = None
    if entry.is_over:
        names = [read_name(name) if name.strip() else "" for name in given.names]
        dealt = Dealt(entry.match().deals[0].setup.deck, 0, tuple(entry.moves))
        named = _filled(names, seating.players, "")[: seating.players]
        code = links.write(PlayedDeal(rules, seating, named, dealt))
    return wire.Entering(
        opening_size=size,
        turn=entry.turn,
        table=list(entry.table),
        offers={card: _offer_info(offer, entry) for card, offer in entry.offers().items()},
        code=code,
    )


def _offer_info(offer: Offer, entry: Entry) -> wire.OfferInfo:
    moves, why_not = offer
    number = why_not and why_not.params.get("number")
    return wire.OfferInfo(
        choices=choice_infos(moves, entry.table, entry.rules),
        why_not=message_info(why_not) if why_not else None,
        blames=number if isinstance(number, int) else None,
    )


def _cards(texts: Sequence[str], rules: Rules) -> Cards:
    return in_order([read_card(text, rules) for text in texts])


def _filled(given: Sequence[T], size: int, blank: T) -> tuple[T, ...]:
    return (*given, *[blank] * (size - len(given)))
