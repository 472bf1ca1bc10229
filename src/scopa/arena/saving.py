"""The arena's games, as a folder of records."""

from collections.abc import Iterable
from pathlib import Path

from scopa import records
from scopa.engine.errors import FileError


def prepare(folder: Path) -> None:
    """Make the folder before any play, and refuse one in which games would be overwritten."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError("file.unwritable", file=str(folder), cause=error.strerror) from None
    if any(folder.glob("deck-*.json")):
        raise FileError("arena.folder_used", folder=str(folder))


def save(folder: Path, deck: int, pairing: int | None, games: Iterable[records.Record]) -> None:
    """Write one deck's games, each named after the side that the first bot took."""
    middle = "" if pairing is None else f"-pairing-{pairing}"
    for side, game in enumerate(games):
        records.write(game, folder / f"deck-{deck:05}{middle}-side-{side}.json")
