"""A table on the wire, as a `TableState`. It lists what a seat may know, and deletes nothing.

Every move is shown to every seat, so a state is joined from pieces of JSON: what a move leaves
alone, what everyone sees of the cards, and the little that is the seat's own.
"""

from collections.abc import Mapping
from functools import lru_cache
from time import monotonic

from fastapi import Response
from pydantic_core import to_json

from scopa.engine.fair_shuffle import commit
from scopa.engine.messages import Message
from scopa.engine.moves import Play
from scopa.tables import lesson, play
from scopa.tables.room import Scene
from scopa.tables.table import Table
from scopa.web.players import bot_note, names_of
from scopa.web.replays import play_info, sheet
from scopa.web.wire.base import Said
from scopa.web.wire.rules import RulesInfo
from scopa.web.wire.sheets import Sheet
from scopa.web.wire.state import (
    LessonInfo,
    SeatInfo,
    SettingsInfo,
    ShuffleInfo,
)

_rules_info = lru_cache(256)(RulesInfo.of)


def state_response(scene: Scene, seat: int | None) -> Response:
    return Response(state_json(scene, seat), media_type="application/json")


def state_json(scene: Scene, seat: int | None) -> str:
    """Word a scene once for each seat, however many connections show it."""
    table, shown = scene.table, scene.shown
    if not scene.backdrop:
        scene.backdrop["fields"] = _fields(_backdrop(scene))
    if not shown:
        shown["cards"] = _public_cards(table)
        shown["sheet"] = None if table.phase == "playing" else _last_sheet(table)
    if seat not in shown:
        unread = seat is not None and table.seats[seat].unread_sheet
        own = {
            "seq": table.seq,
            "revision": table.revision,
            "seat": seat,
            "sheet": shown["sheet"] or (_last_sheet(table) if unread else None),
            "lesson": _lesson(table, seat) if table.lesson and seat is not None else None,
        }
        shown[seat] = (
            f'{_fields(own)},"view":{{{_fields(_own_cards(table, seat))},{shown["cards"]}}}'
        )
    left = (
        "null" if scene.deadline is None else max(0, round((scene.deadline - monotonic()) * 1000))
    )
    return f'{{{scene.backdrop["fields"]},{shown[seat]},"clock_ms":{left}}}'


def _fields(fields: Mapping[str, object]) -> str:
    """Write a JSON object without its braces."""
    return to_json(fields)[1:-1].decode()


def _backdrop(scene: Scene) -> dict[str, object]:
    table = scene.table
    proofs = table.games[-1].proofs if table.games else ()
    return {
        "type": "state",
        "id": table.id,
        "phase": table.phase,
        "rules": _rules_info(table.rules, table.rules_name),
        "teams": table.seating.teams,
        "seats": _seats(scene),
        "settings": SettingsInfo(**table.settings._asdict()),
        "hints_allowed": table.hints_allowed,
        "match_number": max(1, len(table.games)),
        "deal_number": len(proofs),
        "winner": table.winner,
        "tally": table.tally,
        "spectators": scene.attendance.spectators,
        "shuffle": ShuffleInfo(
            current=proofs[-1].commitment if proofs and proofs[-1] else None,
            next=commit(table.next_secret),
        ),
    }


def _seats(scene: Scene) -> list[SeatInfo]:
    table = scene.table
    between_deals = table.phase in ("sheet", "over")
    return [
        SeatInfo(
            side=table.seating.side(number),
            name=name,
            bot=seat.bot,
            note=bot_note(seat.bot, table.rules, table.seating) if seat.bot else None,
            away=number in scene.attendance.away,
            stand_in=seat.stand_in,
            ready=between_deals and not (seat.is_free or seat.unread_sheet),
        )
        for number, (seat, name) in enumerate(zip(table.seats, names_of(table.seats), strict=True))
    ]


def _public_cards(table: Table) -> str:
    view, by_side = table.view(None), [0] * table.seating.sides
    fields = {
        "turn": table.turn,
        "table": list(map(str, view.table)) if view else [],
        "dealer": view.dealer if view else None,
        "hand_sizes": view.hand_sizes if view else [0] * table.seating.players,
        "stock": view.stock if view else 0,
        "opening": list(map(str, view.opening)) if view else [],
        "opening_sweeps": view.opening_sweeps if view else 0,
        "pile_sizes": list(map(len, view.piles)) if view else by_side,
        "sweeps": view.sweeps if view else by_side,
        "score": view.score if view else by_side,
    }
    return f'{_fields(fields)},"plays":[{",".join(map(_play_json, view.plays if view else ()))}]'


def _own_cards(table: Table, seat: int | None) -> dict[str, object]:
    if seat is None or not table.games:
        return {"hand": [], "moves": [], "blocked": {}}
    moves, blocked = play.offered(table) if seat == table.turn else ((), {})
    return {
        "hand": list(map(str, table.games[-1].deal.hands[seat])),
        "moves": list(map(str, moves)),
        "blocked": {
            str(card): _said(why.key, *why.params.items()) for card, why in blocked.items()
        },
    }


@lru_cache(16_384)
def _play_json(played: Play) -> str:
    return to_json(play_info(played)).decode()


@lru_cache(256)
def _said(key: str, *params: tuple[str, object]) -> Said:
    return Said.of(Message(key, dict(params)))


def _last_sheet(table: Table) -> Sheet | None:
    if (finished := table.last_finished) is None:
        return None
    game, number = finished
    return sheet(game.match, game.proofs, game.number, number)


def _lesson(table: Table, seat: int) -> LessonInfo:
    step, key = lesson.step(table)
    move = lesson.scripted_move(table) if seat == table.turn else None
    return LessonInfo(
        step=step,
        steps=len(lesson.STEPS),
        say=Said.of(Message(key)),
        move=str(move) if move else None,
    )
