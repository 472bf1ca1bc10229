"""Who is counted at a table: a player, by their id, or a guest who shares that player's device."""

from scopa.tables.keys import digest
from scopa.tables.namesakes import as_read

ERASED_NAME = "?"


def guest(player: str, name: str) -> str:
    """Guests have no key of their own, so only their names tell them apart."""
    return f"{player}:{digest(as_read(name))[:12]}"


def player_of(person: str) -> str:
    return person.partition(":")[0]


def belongs(person: str | None, to: str) -> bool:
    """Tell whether `person` is that person, or one of their guests."""
    return person is not None and to in (person, player_of(person))
