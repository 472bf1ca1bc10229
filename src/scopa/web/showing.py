"""A table on the wire. Its cards come from one seat's `View`, and from nowhere else."""

from functools import lru_cache
from time import monotonic
from typing import cast

from fastapi import Response
from pydantic_core import to_json

from scopa.engine.fair_shuffle import commit
from scopa.engine.messages import Message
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
    TableState,
    ViewInfo,
)

_PUBLIC = "public"
_rules_info = lru_cache(256)(RulesInfo.of)
_play_info = lru_cache(8192)(play_info)


def state_json(scene: Scene, seat: int | None) -> str:
    """Word a scene once for each seat, however many connections show it."""
    # What is left of a turn changes as we speak.
    if seat not in scene.shown or scene.deadline is not None:
        scene.shown[seat] = to_json(table_state(scene, seat)).decode()
    text: str = scene.shown[seat]
    return text


def state_response(scene: Scene, seat: int | None) -> Response:
    return Response(state_json(scene, seat), media_type="application/json")


def table_state(scene: Scene, seat: int | None) -> TableState:
    """Start from what everyone knows, and add what `seat` does."""
    if _PUBLIC not in scene.shown:
        scene.shown[_PUBLIC] = _public_state(scene)
    table = scene.table
    state: TableState = scene.shown[_PUBLIC].copy()
    if scene.deadline is not None:
        state["clock_ms"] = max(0, round((scene.deadline - monotonic()) * 1000))
    if seat is None:
        return state
    state["seat"] = seat
    if view := table.view(seat):
        moves, blocked = play.offered(table, view)
        state["view"] = state["view"] | {
            "hand": list(map(str, view.hand)),
            "moves": [str(move) for move in moves],
            "blocked": {card: Said.of(reason) for card, reason in blocked.items()},
        }
    if table.seats[seat].unread_sheet and not state["sheet"]:
        state["sheet"] = _last_sheet(table)
    if table.lesson:
        state["lesson"] = _lesson(table, seat)
    return state


def _public_state(scene: Scene) -> TableState:
    table, phase = scene.table, scene.table.phase
    proofs = table.games[-1].proofs if table.games else ()
    return TableState(
        type="state",
        id=table.id,
        seq=table.seq,
        revision=table.revision,
        phase=phase,
        seat=None,
        rules=_rules_info(table.rules, table.rules_name),
        teams=table.seating.teams,
        seats=_seats(scene),
        settings=cast(SettingsInfo, table.settings._asdict()),
        hints_allowed=table.hints_allowed,
        match_number=max(1, len(table.games)),
        deal_number=len(proofs),
        view=_public_view(table),
        sheet=None if phase == "playing" else _last_sheet(table),
        winner=table.winner,
        tally=table.tally,
        clock_ms=None,
        spectators=scene.attendance.spectators,
        shuffle=ShuffleInfo(
            current=proofs[-1].commitment if proofs and proofs[-1] else None,
            next=commit(table.next_secret),
        ),
        lesson=None,
    )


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


def _public_view(table: Table) -> ViewInfo:
    view, by_side = table.view(None), [0] * table.seating.sides
    return ViewInfo(
        turn=table.turn,
        hand=[],
        table=list(map(str, view.table)) if view else [],
        moves=[],
        blocked={},
        dealer=view.dealer if view else None,
        hand_sizes=list(view.hand_sizes) if view else [0] * table.seating.players,
        stock=view.stock if view else 0,
        opening=list(map(str, view.opening)) if view else [],
        opening_sweeps=view.opening_sweeps if view else 0,
        plays=list(map(_play_info, view.plays)) if view else [],
        pile_sizes=list(map(len, view.piles)) if view else by_side,
        sweeps=list(view.sweeps) if view else by_side,
        score=list(view.score) if view else by_side,
    )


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
