"""A table as one seat sees it. It lists what that seat may know, and deletes nothing."""

from collections.abc import Mapping, Sequence

from scopa.app.presenters.history import running_count
from scopa.app.presenters.messages import message_info
from scopa.app.presenters.players import match_players, names_of
from scopa.app.presenters.replays import play_infos, sheet
from scopa.app.presenters.rules import rules_info
from scopa.app.wire.sheets import Sheet
from scopa.app.wire.state import (
    LessonInfo,
    SeatInfo,
    SettingsInfo,
    ShuffleInfo,
    TableState,
    ViewInfo,
)
from scopa.engine.cards import Card
from scopa.engine.fair_shuffle import commit
from scopa.engine.messages import Message
from scopa.engine.moves import Move
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.records.record import Proxy
from scopa.tables import lesson, play, proxies, waiting
from scopa.tables.room import Snapshot
from scopa.tables.table import Table, TableMatch
from scopa.tables.take_back import may_take_back


def table_state(
    snapshot: Snapshot,
    seat: int | None,
    *,
    seconds_left: float | None,
    notes: Mapping[str, Message],
) -> TableState:
    """`notes` go by a bot's level."""
    table, attendance, _ = snapshot
    names = names_of(table.seats)
    proofs = table.game.proofs if table.latest else ()
    unread = seat is not None and table.seats[seat].unread_sheet
    finished = table.last_finished if unread or table.phase != "playing" else None
    scored = finished[0] if finished else None
    return TableState(
        type="state",
        id=table.id,
        seq=table.seq,
        revision=table.revision,
        phase=table.phase,
        seat=seat,
        rules=rules_info(table.rules, table.rules_name),
        teams=table.seating.teams,
        seats=_seats(snapshot, names, scored, notes),
        settings=SettingsInfo(**table.settings._asdict()),
        hints_allowed=table.hints_allowed,
        may_take_back=may_take_back(table, seat),
        practice=table.is_practice,
        match_number=table.match_number,
        deal_number=len(proofs),
        view=_cards(table, seat),
        sheet=_sheet(*finished) if finished else None,
        sheet_players=match_players(scored) if scored else [],
        awaited=waiting.holding_up(table, attendance.away),
        deputy=attendance.deputy,
        winner=table.winner,
        tally=table.tally,
        count=running_count(table, names),
        clock_ms=None if seconds_left is None else round(seconds_left * 1000),
        spectators=attendance.spectators,
        shuffle=ShuffleInfo(
            current=proofs[-1].commitment if proofs and proofs[-1] else None,
            next=commit(table.next_secret),
        ),
        lesson=_lesson(table, seat) if table.lesson and seat is not None else None,
    )


def view_info(
    view: View,
    moves: Sequence[Move],
    blocked: Mapping[Card, Message],
    marks: Mapping[int, Proxy] | None = None,
) -> ViewInfo:
    """Show a view, with the moves on offer and why the hand's other cards are not."""
    return ViewInfo(
        turn=view.turn if any(view.hand_sizes) else None,
        hand=list(view.hand),
        table=list(view.table),
        moves=[str(move) for move in moves],
        blocked={card: message_info(why) for card, why in blocked.items()},
        dealer=view.dealer,
        hand_sizes=list(view.hand_sizes),
        stock=view.stock,
        opening=list(view.opening),
        opening_sweeps=view.opening_sweeps,
        plays=play_infos(view.plays, marks or {}),
        pile_sizes=[len(pile) for pile in view.piles],
        sweeps=list(view.sweeps),
        score=list(view.score),
    )


def _seats(
    snapshot: Snapshot,
    names: Sequence[str | None],
    scored: TableMatch | None,
    notes: Mapping[str, Message],
) -> list[SeatInfo]:
    table = snapshot.table
    between_deals = table.phase in ("sheet", "over")
    hosts_seats = table.hosts_seats
    return [
        SeatInfo(
            side=table.seating.side(number),
            name=name,
            bot=seat.bot,
            note=message_info(notes[seat.bot]) if seat.bot and seat.bot in notes else None,
            away=number in snapshot.attendance.away,
            stand_in=seat.stand_in,
            ready=between_deals and not (seat.is_free or seat.unread_sheet),
            newcomer=bool(scored and seat.key and not scored.was_played_by(seat)),
            is_host=number in hosts_seats,
        )
        for number, (seat, name) in enumerate(zip(table.seats, names, strict=True))
    ]


def _cards(table: Table, seat: int | None) -> ViewInfo:
    if (view := table.view(seat)) is None:
        return _no_cards(table.seating)
    game = table.game
    to_play = seat is not None and seat == table.turn
    moves, blocked = play.offered(table, view.moves) if to_play else ((), {})
    return view_info(view, moves, blocked, proxies.marks(game.proxy_plays, len(game.proofs) - 1))


def _no_cards(seating: Seating) -> ViewInfo:
    by_side = [0] * seating.sides
    return ViewInfo(
        turn=None,
        hand=[],
        table=[],
        moves=[],
        blocked={},
        dealer=None,
        hand_sizes=[0] * seating.players,
        stock=0,
        opening=[],
        opening_sweeps=0,
        plays=[],
        pile_sizes=by_side,
        sweeps=by_side,
        score=by_side,
    )


def _sheet(game: TableMatch, number: int) -> Sheet:
    return sheet(game.match, game.proofs, game.number, number)


def _lesson(table: Table, seat: int) -> LessonInfo:
    step, key = lesson.step(table)
    move = lesson.scripted_move(table) if seat == table.turn else None
    return LessonInfo(
        step=step,
        steps=len(lesson.STEPS),
        say=message_info(Message(key)),
        move=str(move) if move else None,
    )
