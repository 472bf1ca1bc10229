"""Who may take, leave or hand over a seat. Each gives the event to store, or raises the reason."""

from collections.abc import Set

from scopa.engine.errors import ScopaError
from scopa.tables import events
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.tables.keys import Key
from scopa.tables.names import read_name
from scopa.tables.table import Table

SHORTEST_CLOCK = 5


def sit_down(table: Table, name: str, seat: int | None, key: Key, entropy: str) -> events.SatDown:
    """Take `seat`, or the first free one."""
    name = read_name(name)
    free = [number for number, each in enumerate(table.seats) if each.is_free]
    if not free:
        raise ConflictError("table.full")
    if seat is not None and not table.seat(seat).is_free:
        raise ConflictError("table.seat_taken")
    return events.SatDown(free[0] if seat is None else seat, name, key, entropy)


def reset(table: Table, token: str | None, seat: int, bot: str | None) -> events.SeatReset:
    """Free a seat, or give it to a bot: the host any seat, a player their own."""
    if token is None or table.viewer(token) != seat:
        table.check_host(token)
    table.seat(seat)
    # Whoever took over a seat in the middle of a deal would see its hand.
    if table.phase == "playing":
        raise ConflictError("table.not_during_a_deal")
    _refuse_in_a_lesson(table)
    return events.SeatReset(seat, bot)


def swap(table: Table, token: str | None, first: int, second: int) -> events.SeatsSwapped:
    """Let two seats change places, and so teams."""
    table.check_host(token)
    table.seat(first)
    table.seat(second)
    if table.phase != "lobby":
        raise ConflictError("table.lobby_only")
    _refuse_in_a_lesson(table)
    return events.SeatsSwapped(first, second)


def claim(table: Table, token: str | None, key: Key, host_key: Key) -> events.SeatClaimed:
    """Move a seat to another device. A host who has no other seat there takes that role along."""
    seat, device = table.owner(token), table.host.device
    hosts = [n for n, each in enumerate(table.seats) if each.key and each.key.device == device]
    return events.SeatClaimed(seat, key, host_key if device and hosts == [seat] else None)


def stand_in(
    table: Table, token: str | None, seat: int, away: Set[int]
) -> events.StandInChanged | None:
    """Let a bot play for another person, who is away."""
    asker = None if table.is_host(token) else table.owner(token)
    if table.seat(seat).stand_in:
        return None
    if seat == asker or seat not in away:
        raise ConflictError("table.not_away")
    return events.StandInChanged(seat, True)


def come_back(table: Table, key_digest: str) -> events.StandInChanged | None:
    """Send a person's stand-in away, if they have one."""
    seat = table.seat_with(key_digest)
    if seat is None or not table.seats[seat].stand_in:
        return None
    return events.StandInChanged(seat, False)


def change_settings(
    table: Table, token: str | None, settings: events.Settings
) -> events.SettingsChanged | None:
    table.check_host(token)
    check_settings(settings)
    return None if settings == table.settings else events.SettingsChanged(settings)


def check_settings(settings: events.Settings) -> None:
    if 0 < settings.clock_seconds < SHORTEST_CLOCK:
        raise ScopaError("table.clock_too_short", least=SHORTEST_CLOCK)


def _refuse_in_a_lesson(table: Table) -> None:
    if table.lesson:
        raise NotAllowedError("lesson.fixed")
