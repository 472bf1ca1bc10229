"""The host's powers, and who holds them while the host is away."""

from scopa.engine.errors import ScopaError
from scopa.tables import events
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.tables.names import read_name
from scopa.tables.presence import Attendance
from scopa.tables.table import Table

SHORTEST_CLOCK = 5


def check_host(table: Table, token: str | None, attendance: Attendance) -> None:
    """Raise unless `token` is the host's or the deputy's."""
    if not table.is_host(token) and table.owner(token) != attendance.deputy:
        raise NotAllowedError("table.host_only")


def check_lasting_change(table: Table, token: str | None) -> None:
    """Keep a deputy from taking over a table whose host is expected back."""
    if table.is_lasting and not table.is_host(token):
        raise NotAllowedError("table.not_for_the_deputy")


def change_settings(
    table: Table, token: str | None, attendance: Attendance, settings: events.Settings
) -> events.SettingsChanged | None:
    check_host(table, token, attendance)
    old, settings = table.settings, read_settings(settings)
    if settings == old:
        return None
    if settings != old._replace(wait_for_host=False):  # That change is how a match is started.
        check_lasting_change(table, token)
    # Those who sat down to a slow game without stand-ins must be there to see that change.
    if settings.allows_stand_ins > old.allows_stand_ins and table.latest and attendance.away:
        raise ConflictError("table.stand_ins_need_everyone")
    return events.SettingsChanged(settings)


def read_settings(settings: events.Settings) -> events.Settings:
    """Tidy the table's name, and refuse settings that do not go together."""
    if 0 < settings.clock_seconds < SHORTEST_CLOCK:
        raise ScopaError("table.clock_too_short", least=SHORTEST_CLOCK)
    if settings.clock_seconds if settings.slow else settings.clock_days:
        raise ScopaError("table.wrong_clock")
    if settings.permanent and not settings.name.strip():
        raise ScopaError("table.permanent_needs_a_name")
    return settings._replace(name=read_name(settings.name) if settings.name.strip() else "")
