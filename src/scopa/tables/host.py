"""The host's powers, and who holds them while the host is away."""

from dataclasses import replace

from scopa.tables import events
from scopa.tables.clock import DAY, MINUTE, clock
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.tables.presence import Attendance
from scopa.tables.settings import Settings, read_settings
from scopa.tables.table import Table

GONE_DAYS = 7
_NOTED_EVERY = 10 * MINUTE


def check_host(table: Table, token: str | None, attendance: Attendance) -> None:
    """Raise unless `token` is the host's or the deputy's."""
    if not table.is_host(token) and table.owner(token) != attendance.deputy:
        raise NotAllowedError("table.host_only")


def check_lasting_change(table: Table, token: str | None) -> None:
    """Keep a deputy from taking over a table whose host is expected back."""
    if (table.settings.slow or table.settings.permanent) and not table.is_host(token):
        raise NotAllowedError("table.not_for_the_deputy")


def change_settings(
    table: Table, token: str | None, attendance: Attendance, settings: Settings
) -> Table | None:
    check_host(table, token, attendance)
    old, settings = table.settings, read_settings(settings)
    if settings == old:
        return None
    if settings != replace(old, wait_for_host=False):  # That change is how a match is started.
        check_lasting_change(table, token)
    # Those who sat down to a slow game without stand-ins must be there to see that change.
    if settings.allows_stand_ins > old.allows_stand_ins and table.latest and attendance.away:
        raise ConflictError("table.stand_ins_need_everyone")
    return with_settings(table, settings, int(clock.now()))


def with_settings(table: Table, settings: Settings, at: int) -> Table:
    if settings.clock_days != table.settings.clock_days:
        table = table._replace(clock_began=at)
    if settings.permanent > table.settings.permanent:
        table = table._replace(host_seen_at=at)
    if not settings.allows_stand_ins:
        table = table._replace(seats=tuple(seat._replace(stand_in=False) for seat in table.seats))
    return table._replace(settings=settings)


def note_time(table: Table, host_is_here: bool) -> Table | events.HostSeen | None:
    """Keep a lasting table's dates true: when its host came, and after a clock was set back."""
    if not (table.settings.permanent or table.settings.clock_days):
        return None
    now = int(clock.now())
    if max(table.clock_began, table.host_seen_at) > now + _NOTED_EVERY:
        began, seen = min(table.clock_began, now), min(table.host_seen_at, now)
        return table._replace(clock_began=began, host_seen_at=seen)
    is_due = table.settings.permanent and table.host_seen_at + _NOTED_EVERY < now
    return events.HostSeen() if host_is_here and is_due else None


def is_gone(table: Table) -> bool:
    return table.settings.permanent and table.host_seen_at + GONE_DAYS * DAY <= clock.now()


def may_take_over(table: Table, seat: int | None) -> bool:
    is_another = seat is not None and table.seats[seat].player != table.host
    return is_another and is_gone(table) and table.is_between_matches


def take_over(table: Table, token: str | None) -> Table:
    """Make a seat's player the host of a permanent table, whose own has been away a week."""
    if not may_take_over(table, seat := table.owner(token)):
        raise NotAllowedError("table.host_not_gone", days=GONE_DAYS)
    return hosted_by(table, seat)


def hosted_by(table: Table, number: int) -> Table:
    """That seat's tokens become the host's too, so nobody is handed another's key."""
    seat = table.seats[number]
    return table._replace(host=str(seat.player), host_keys=seat.keys, host_seen_at=int(clock.now()))
