"""A table on the wire. Its cards come from one seat's `View`, and from nowhere else."""

from functools import lru_cache
from time import monotonic

from fastapi import Response

from scopa.engine.fair_shuffle import commit
from scopa.engine.messages import Message
from scopa.tables import lesson, play
from scopa.tables.room import Scene
from scopa.tables.table import Table
from scopa.web.players import names_of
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

_rules_info = lru_cache(256)(RulesInfo.of)
_play_info = lru_cache(8192)(play_info)


def state_json(scene: Scene, seat: int | None) -> str:
    """Word a scene once for each seat, however many connections show it."""
    if scene.deadline is not None:  # What is left of the turn changes as we speak.
        return table_state(scene, seat).model_dump_json()
    if seat not in scene.shown:
        scene.shown[seat] = table_state(scene, seat).model_dump_json()
    return scene.shown[seat]


def state_response(scene: Scene, seat: int | None) -> Response:
    return Response(state_json(scene, seat), media_type="application/json")


def table_state(scene: Scene, seat: int | None) -> TableState:
    table, deadline = scene.table, scene.deadline
    proofs = table.games[-1].proofs if table.games else ()
    return TableState(
        type="state",
        id=table.id,
        seq=table.seq,
        revision=table.revision,
        phase=table.phase,
        seat=seat,
        rules=_rules_info(table.rules, table.rules_name),
        teams=table.seating.teams,
        seats=_seats(scene),
        settings=SettingsInfo(**table.settings._asdict()),
        hints_allowed=table.hints_allowed,
        match_number=max(1, len(table.games)),
        deal_number=len(proofs),
        view=_view(table, seat),
        sheet=_sheet(table, seat),
        winner=table.winner,
        tally=table.tally,
        clock_ms=None if deadline is None else max(0, round((deadline - monotonic()) * 1000)),
        spectators=scene.attendance.spectators,
        shuffle=ShuffleInfo(
            current=proofs[-1].commitment if proofs and proofs[-1] else None,
            next=commit(table.next_secret),
        ),
        lesson=_lesson(table, seat) if table.lesson else None,
    )


def _seats(scene: Scene) -> list[SeatInfo]:
    table = scene.table
    between_deals = table.phase in ("sheet", "over")
    return [
        SeatInfo(
            side=table.seating.side(number),
            name=name,
            bot=seat.bot,
            away=number in scene.attendance.away,
            stand_in=seat.stand_in,
            ready=between_deals and not (seat.is_free or seat.unread_sheet),
        )
        for number, (seat, name) in enumerate(zip(table.seats, names_of(table.seats), strict=True))
    ]


def _view(table: Table, seat: int | None) -> ViewInfo:
    view = table.view(seat)
    if view is None:
        by_side = [0] * table.seating.sides
        return ViewInfo(
            turn=None,
            hand=[],
            table=[],
            moves=[],
            blocked={},
            dealer=None,
            hand_sizes=[0] * table.seating.players,
            stock=0,
            opening=[],
            opening_sweeps=0,
            plays=[],
            pile_sizes=by_side,
            sweeps=by_side,
            score=by_side,
        )
    moves, blocked = play.offered(table, view)
    return ViewInfo(
        turn=table.turn,
        hand=view.hand,
        table=view.table,
        moves=[str(move) for move in moves],
        blocked={card: Said.of(reason) for card, reason in blocked.items()},
        dealer=view.dealer,
        hand_sizes=view.hand_sizes,
        stock=view.stock,
        opening=view.opening,
        opening_sweeps=view.opening_sweeps,
        plays=[_play_info(each) for each in view.plays],
        pile_sizes=[len(pile) for pile in view.piles],
        sweeps=view.sweeps,
        score=view.score,
    )


def _sheet(table: Table, seat: int | None) -> Sheet | None:
    unread = seat is not None and table.seats[seat].unread_sheet
    if (table.phase == "playing" and not unread) or (finished := table.last_finished) is None:
        return None
    game, number = finished
    return sheet(game.match, game.proofs, game.number, number)


def _lesson(table: Table, seat: int | None) -> LessonInfo | None:
    # Its words name the learner's cards.
    if seat is None:
        return None
    step, key = lesson.step(table)
    move = lesson.scripted_move(table) if seat == table.turn else None
    return LessonInfo(
        step=step,
        steps=len(lesson.STEPS),
        say=Said.of(Message(key)),
        move=str(move) if move else None,
    )
