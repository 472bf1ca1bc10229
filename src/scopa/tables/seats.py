"""Who may take, leave or change a seat. Each gives what to store, or raises the reason."""

from scopa.tables import events, host
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.tables.names import read_name
from scopa.tables.namesakes import as_read, told_apart
from scopa.tables.persons import guest
from scopa.tables.presence import Attendance
from scopa.tables.table import Departure, Seat, Table


def sit_down(table: Table, number: int | None, seat: Seat, own_name: str) -> Table:
    """Take the seat of that `number`, or the first free one. `own_name` is its player's."""
    name = told_apart(read_name(seat.name or ""), [each.name for each in table.seats])
    free = [number for number, each in enumerate(table.seats) if each.is_free]
    if not free:
        raise ConflictError("table.full")
    if number is not None and not table.seat(number).is_free:
        raise ConflictError("table.seat_taken")
    return seated(table, free[0] if number is None else number, seat._replace(name=name), own_name)


def seated(table: Table, number: int, seat: Seat, own_name: str) -> Table:
    """A player's only seat is theirs, whatever name is typed. Of several, the one in their name."""
    player, name = str(seat.person), str(seat.name)
    is_own = as_read(name) == as_read(own_name)
    if others := table.seats_of(player):
        seat = seat._replace(person=player if is_own else guest(player, name))
    for other in others:
        first = table.seats[other]
        is_another = as_read(str(first.name)) != as_read(own_name) and not table.latest
        if first.person == player and (is_own or is_another):
            table = table.with_seat(other, first._replace(person=guest(player, str(first.name))))
    return table.with_seat(number, seat)


def reset(
    table: Table, token: str | None, attendance: Attendance, seat: int, bot: str | None
) -> Table:
    """Free a seat, or give it to a bot: the host any seat, a player their own."""
    own = (
        seat in table.seats_of(table.host) if table.is_host(token) else table.viewer(token) == seat
    )
    if not own:
        host.check_host(table, token, attendance)
        if table.seat(seat).person:
            host.check_lasting_change(table, token)
    # Whoever took over a seat in the middle of a deal would see its hand.
    if table.phase == "playing":
        raise ConflictError("table.not_during_a_deal")
    _refuse_in_a_lesson(table)
    return vacated(table, seat, bot, own)


def vacated(table: Table, seat: int, bot: str | None, own: bool) -> Table:
    table = departed(table, seat, None if own else "replaced" if bot else "freed")
    return table.with_seat(seat, Seat(bot=bot))


def departed(table: Table, seat: int, how: Departure | None) -> Table:
    """Note why a seat's player is about to lose it."""
    if (player := table.seats[seat].player) is None:
        return table
    others = {each: why for each, why in table.departures.items() if each != player}
    return table._replace(departures=others | {player: how} if how else others)


def swap(table: Table, token: str | None, attendance: Attendance, first: int, second: int) -> Table:
    """Let two seats change places, and so teams. A player may move to a seat that is nobody's."""
    people = [number for number in (first, second) if table.seat(number).person]
    if table.is_host(token) or people != [table.owner(token)]:
        host.check_host(table, token, attendance)
    if not table.is_between_matches:
        raise ConflictError("table.between_matches_only")
    _refuse_in_a_lesson(table)
    return swapped(table, first, second)


def swapped(table: Table, first: int, second: int) -> Table:
    return table.with_seat(first, table.seats[second]).with_seat(second, table.seats[first])


def stand_in(
    table: Table, token: str | None, attendance: Attendance, seat: int
) -> events.StandInChanged | None:
    """Let a bot play for another person, who is away."""
    asker = None if table.is_host(token) else table.owner(token)
    if table.seat(seat).stand_in:
        return None
    if seat == asker or seat not in attendance.away:
        raise ConflictError("table.not_away")
    # Or a slow match could never end, and its table never be taken over.
    for_a_lost_host = host.is_gone(table) and seat in table.seats_of(table.host)
    if not (table.settings.allows_stand_ins or for_a_lost_host):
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
