"""Who may take, leave or hand over a seat. Each gives the event to store, or raises the reason."""

from scopa.tables import events
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.tables.host import check_host, check_lasting_change
from scopa.tables.keys import Key
from scopa.tables.names import read_name
from scopa.tables.namesakes import told_apart
from scopa.tables.presence import Attendance
from scopa.tables.table import Table


def sit_down(table: Table, name: str, seat: int | None, key: Key, entropy: str) -> events.SatDown:
    """Take `seat`, or the first free one."""
    name = told_apart(read_name(name), [each.name for each in table.seats])
    free = [number for number, each in enumerate(table.seats) if each.is_free]
    if not free:
        raise ConflictError("table.full")
    if seat is not None and not table.seat(seat).is_free:
        raise ConflictError("table.seat_taken")
    return events.SatDown(free[0] if seat is None else seat, name, key, entropy)


def reset(
    table: Table, token: str | None, attendance: Attendance, seat: int, bot: str | None
) -> events.SeatReset:
    """Free a seat, or give it to a bot: the host any seat, a player their own."""
    own = seat in table.hosts_seats if table.is_host(token) else table.viewer(token) == seat
    if not own:
        check_host(table, token, attendance)
        if table.seat(seat).key:
            check_lasting_change(table, token)
    # Whoever took over a seat in the middle of a deal would see its hand.
    if table.phase == "playing":
        raise ConflictError("table.not_during_a_deal")
    _refuse_in_a_lesson(table)
    return events.SeatReset(seat, bot, own)


def swap(
    table: Table, token: str | None, attendance: Attendance, first: int, second: int
) -> events.SeatsSwapped:
    """Let two seats change places, and so teams."""
    check_host(table, token, attendance)
    table.seat(first)
    table.seat(second)
    if table.phase != "lobby":
        raise ConflictError("table.lobby_only")
    _refuse_in_a_lesson(table)
    return events.SeatsSwapped(first, second)


def claim(table: Table, token: str | None, key: Key, host_key: Key) -> events.SeatClaimed:
    """Move a seat to another device. A host who has no other seat there takes that role along."""
    seat = table.owner(token)
    return events.SeatClaimed(seat, key, host_key if table.hosts_seats == [seat] else None)


def stand_in(
    table: Table, token: str | None, attendance: Attendance, seat: int
) -> events.StandInChanged | None:
    """Let a bot play for another person, who is away."""
    asker = None if table.is_host(token) else table.owner(token)
    if table.seat(seat).stand_in:
        return None
    if seat == asker or seat not in attendance.away:
        raise ConflictError("table.not_away")
    if not table.settings.allows_stand_ins:
        raise NotAllowedError("table.no_stand_ins")
    return events.StandInChanged(seat, True)


def come_back(table: Table, key_digest: str) -> events.StandInChanged | None:
    """Send a person's stand-in away, if they have one."""
    seat = table.seat_with(key_digest)
    if seat is None or not table.seats[seat].stand_in:
        return None
    return events.StandInChanged(seat, False)


def _refuse_in_a_lesson(table: Table) -> None:
    if table.lesson:
        raise NotAllowedError("lesson.fixed")
