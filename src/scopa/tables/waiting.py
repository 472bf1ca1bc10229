"""Whom a table waits for."""

from collections.abc import Set

from scopa.tables.table import Table


def awaited(table: Table) -> list[int]:
    """Return the people who must act. A finished match awaits nobody until a rematch is asked."""
    seats, phase = table.seats, table.phase
    if phase == "playing":
        turn = table.game.match.turn
        return [] if seats[turn].is_automatic else [turn]
    if phase == "lobby":
        is_full = not any(seat.is_free for seat in seats)
        return table.seats_of(table.host) if is_full and table.settings.wait_for_host else []
    if phase == "over" and (table.lesson or not want_a_rematch(table)):
        return []
    return [number for number, seat in enumerate(seats) if seat.unread_sheet and not seat.stand_in]


def holding_up(table: Table, away: Set[int]) -> list[int]:
    """Return the seats to name in a wait: also free ones and bots, but nobody who is excused."""
    if (turn := table.turn) is not None:
        return [turn]
    people = awaited(table)
    if table.phase == "sheet":
        people = [seat for seat in people if seat not in away] or people
    return sorted(people + [number for number, seat in enumerate(table.seats) if seat.is_free])


def want_a_rematch(table: Table) -> list[int]:
    """Return the people who are ready for another match. Sitting down says as much."""
    seats = enumerate(table.seats) if table.phase == "over" else ()
    return [number for number, seat in seats if seat.person and not seat.unread_sheet]


def turns_begun(before: Table, after: Table) -> list[int]:
    """Return the people whom one event has given something new to do."""
    already = awaited(before) if before.seq == after.seq else []
    return [seat for seat in awaited(after) if seat not in already]
