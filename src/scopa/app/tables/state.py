"""A table as one seat sees it. It lists what that seat may know, and deletes nothing.

What everyone may know is written once for each change, and each seat's own part is added to it.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from scopa.app.core.context import App
from scopa.app.core.wire import Written, message_info
from scopa.app.results import presenters
from scopa.app.results.names import match_players, names_of, shown_names
from scopa.app.results.wire import Sheet
from scopa.app.rules.presenters import rules_info
from scopa.app.tables.live.crowding import with_view
from scopa.app.tables.live.room import Snapshot
from scopa.app.tables.state_wire import (
    LessonInfo,
    OwnState,
    PublicState,
    SeatInfo,
    ShuffleInfo,
    TableState,
    WinCount,
)
from scopa.app.tables.views import choice_infos, no_cards, own_view, public_view
from scopa.engine.fair_shuffle import commit
from scopa.engine.messages import Message
from scopa.records.shapes import to_json
from scopa.tables import host, lesson, play, proxies, waiting
from scopa.tables.namesakes import told_apart
from scopa.tables.persons import ERASED_NAME
from scopa.tables.table import Table
from scopa.tables.take_back import may_take_back


async def state_of(app: App, snapshot: Snapshot, seat: int | None) -> Written[TableState]:
    table, written = snapshot.table, snapshot.written
    levels = {each.bot for each in table.seats if each.bot}
    notes = {
        bot: note for bot in levels if (note := app.bots.note(bot, table.rules, table.seating))
    }
    if (public := tuple((bot, note.key) for bot, note in notes.items())) not in written:
        written[public] = _joined(_public(snapshot, notes), _public_cards(table))
    if seat not in written:
        written[seat] = await with_view(app.chores, table, seat, partial(_own, table, seat))
    left = snapshot.seconds_left()
    timed = {
        "clock_ms": None if left is None else round(left * 1000),
        "host_is_gone": host.is_gone(table),
        "may_take_over": host.may_take_over(table, seat),
    }
    (state, view), (own, own_cards) = written[public], written[seat]
    return Written(f'{{{state},{own},{to_json(timed)[1:-1]},"view":{{{view},{own_cards}}}}}')


def _joined(state: object, view: object) -> tuple[str, str]:
    """Write the fields of two objects, with no braces, for others to join."""
    return to_json(state)[1:-1], to_json(view)[1:-1]


def _public(snapshot: Snapshot, notes: Mapping[str, Message]) -> PublicState:
    table, attendance = snapshot.table, snapshot.attendance
    names, game = names_of(table.seats), table.latest
    proofs, tally = game.proofs if game else (), [0] * table.seating.sides
    for win, count in table.wins.items():
        tally[win.side] += count
    return PublicState(
        type="state",
        id=table.id,
        seq=table.seq,
        revision=table.revision,
        phase=table.phase,
        rules=rules_info(table.rules, table.rules_name),
        teams=table.seating.teams,
        seats=_seats(snapshot, names, notes),
        settings=table.settings,
        hints_allowed=table.hints_allowed,
        practice=game is not None and game.practice,
        match_number=table.match_number,
        deal_number=len(proofs),
        awaited=waiting.holding_up(table, attendance.away),
        deputy=attendance.deputy,
        winner=table.winner,
        tally=tally,
        count=_running_count(table, names),
        spectators=attendance.spectators,
        shuffle=ShuffleInfo(
            current=proofs[-1].commitment if proofs and proofs[-1] else None,
            next=commit(table.next_secret),
        ),
    )


def _public_cards(table: Table) -> object:
    if (view := table.view(None)) is None:
        return no_cards(table.seating)
    return public_view(view, proxies.marks(table.game.proxy_plays, len(table.game.proofs) - 1))


def _own(table: Table, seat: int | None) -> tuple[str, str]:
    game = table.latest
    unread = seat is not None and table.seats[seat].unread_sheet
    sheet = _sheet(table) if unread or table.phase != "playing" else None
    state = OwnState(
        seat=seat,
        may_take_back=may_take_back(table, seat),
        sheet=sheet,
        sheet_players=match_players(table.game) if sheet else [],
        lesson=_lesson(table, seat) if table.lesson and seat is not None else None,
    )
    if game is None or seat is None or seat != table.turn:
        hand = game.deal.hands[seat] if game and seat is not None else ()
        return _joined(state, own_view(hand, [], {}))
    deal = game.deal
    moves, blocked = play.offered(table, deal.moves)
    choices = choice_infos(moves, deal.table, deal.rules_now)
    return _joined(state, own_view(deal.hands[seat], choices, blocked))


def _seats(
    snapshot: Snapshot, names: Sequence[str | None], notes: Mapping[str, Message]
) -> list[SeatInfo]:
    table = snapshot.table
    between_deals = table.phase in ("sheet", "over")
    return [
        SeatInfo(
            side=table.seating.side(number),
            name=name,
            bot=seat.bot,
            note=message_info(notes[seat.bot]) if seat.bot and seat.bot in notes else None,
            away=number in snapshot.attendance.away,
            stand_in=seat.stand_in or seat.leaving,
            ready=between_deals and not (seat.is_free or seat.unread_sheet),
            newcomer=between_deals and bool(seat.person) and not table.game.was_played_by(seat),
            is_host=seat.player == table.host,
        )
        for number, (seat, name) in enumerate(zip(table.seats, names, strict=True))
    ]


def _running_count(table: Table, seated: Sequence[str | None]) -> list[WinCount]:
    """Count wins by person, so that they follow players from seat to seat, and outlast them."""
    sides = table.seating.sides
    now = [seat.person or name for seat, name in zip(table.seats, seated, strict=True)]
    names = {who: name for who, name in zip(now, seated, strict=True) if who and name}
    for person, name in table.names.items():
        names.setdefault(person, name if name == ERASED_NAME else told_apart(name, names.values()))

    def team(who: Sequence[str | None], side: int) -> frozenset[str]:
        return frozenset(filter(None, who[side::sides]))

    teams = {team(now, side): side for side in range(sides)}
    wins = Counter(dict.fromkeys(filter(None, teams), 0))
    for (side, persons, bots), count in table.wins.items():
        called = shown_names([None] * len(bots), bots)
        wins[team([person or bot for person, bot in zip(persons, called, strict=True)], side)] += (
            count
        )
    return [
        WinCount(
            names=sorted(names.get(each, each) for each in who), wins=count, side=teams.get(who)
        )
        for who, count in wins.most_common()
    ]


def _sheet(table: Table) -> Sheet | None:
    if not (game := table.latest) or not game.match.results:
        return None
    return presenters.sheet(game.match, game.proofs, game.number, len(game.match.results))


def _lesson(table: Table, seat: int) -> LessonInfo:
    step, words = lesson.step(table)
    move = lesson.scripted_move(table) if seat == table.turn else None
    return LessonInfo(
        step=step,
        steps=len(lesson.topics(table.rules)),
        say=message_info(words),
        move=str(move) if move else None,
    )
