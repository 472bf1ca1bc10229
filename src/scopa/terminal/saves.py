"""Where terminal matches are kept."""

import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from scopa import records
from scopa.engine.errors import FileError
from scopa.records.home import data_folder

_MATCHES = "matches"


def new_save_file(kind: str = _MATCHES) -> Path:
    """Make an empty file in the data folder, named by the time, that no other match has."""
    folder, stamp = data_folder() / kind, time.strftime("%Y-%m-%d-%H%M%S")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            file = folder / (f"{stamp}.json" if number == 1 else f"{stamp}-{number}.json")
            with suppress(FileExistsError):
                file.touch(exist_ok=False)
                break
    except OSError as error:
        raise FileError("save.no_folder", folder=str(folder), cause=error.strerror) from None
    return file


def latest_unfinished() -> Path:
    """Return the match that was played last in the data folder and is not over."""
    folder = data_folder() / _MATCHES
    for file in sorted(folder.glob("*.json"), key=lambda f: f.stat().st_mtime, reverse=True):
        with suppress(FileError):
            if records.load(file).winner is None:
                return file
    raise FileError("save.none_unfinished", folder=str(folder))


def set_aside(file: Path) -> Path | None:
    """Rename a file that is about to be overwritten, and return its new name."""
    try:
        if not file.is_file() or not file.stat().st_size:
            return None
        names = (file.with_name(f"{file.stem}.old{number}{file.suffix}") for number in count(1))
        return file.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise FileError("file.unwritable", file=str(file), cause=error.strerror) from None
