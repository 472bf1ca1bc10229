"""Who can fill a seat, and what they are called."""

from collections.abc import Sequence

from scopa import bots
from scopa.bots.levels import CHARACTERS, champion_knows
from scopa.engine.messages import Message
from scopa.engine.options import slug, unknown
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.records import Player
from scopa.tables.table import Seat
from scopa.web.wire.base import Said

HUMAN = "human"


def read_player(given: str) -> str | None:
    """Return a bot's level, or None for a person. A client never names code to import."""
    name = slug(given)
    known = (HUMAN, *bots.names())
    if name not in known:
        raise unknown("table.unknown_player", given[:60], known)
    return None if name == HUMAN else name


def bot_note(level: str, rules: Rules, seating: Seating) -> Said | None:
    """Own up when the champion has not learnt a game."""
    if level == "champion" and not champion_knows(rules, seating):
        return Said.of(Message("bot.plays_as_expert"))
    return None


def shown_names(names: Sequence[str | None], levels: Sequence[str | None]) -> list[str | None]:
    """Name each bot after its character, numbered when it sits there twice."""
    shown = list(names)
    for seat, level in enumerate(levels):
        if level:
            number = f" {levels[: seat + 1].count(level)}" if levels.count(level) > 1 else ""
            shown[seat] = CHARACTERS.get(level, level) + number
    return shown


def names_of(seats: Sequence[Seat]) -> list[str | None]:
    return shown_names([seat.name for seat in seats], [seat.bot for seat in seats])


def players_of(seats: Sequence[Seat]) -> tuple[Player, ...]:
    named = zip(names_of(seats), seats, strict=True)
    return tuple(Player(name or "", seat.bot) for name, seat in named)
