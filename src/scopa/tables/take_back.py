"""Taking a move back. It shows cards that were hidden, so it is only allowed against bots."""

from scopa.tables import events
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.tables.table import Table


def take_back(table: Table, token: str | None, seq: int) -> events.TookBack:
    """Undo a person's last move and the bots' answers, in the game as it stood at `seq`."""
    seat = table.owner(token)
    if table.lesson:
        raise NotAllowedError("lesson.fixed")
    if not _is_alone(table):
        raise NotAllowedError("take_back.among_people")
    if seq != table.seq:
        raise ConflictError("table.moved_on", seq=table.seq)
    if (play := _last_play(table, seat)) is None:
        raise ConflictError("take_back.no_move")
    return events.TookBack(play)


def may_take_back(table: Table, seat: int | None) -> bool:
    return not table.lesson and _is_alone(table) and _last_play(table, seat) is not None


def _is_alone(table: Table) -> bool:
    return sum(seat.bot is None for seat in table.seats) == 1


def _last_play(table: Table, seat: int | None) -> int | None:
    """Return the index of a seat's latest play. A deal that has been scored stands."""
    plays = table.game.deal.plays if table.phase == "playing" else ()
    return max((at for at, play in enumerate(plays) if play.seat == seat), default=None)
