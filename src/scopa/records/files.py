"""Text files as people save them, read with limits and written atomically."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from scopa.engine.errors import FileError, ScopaError
from scopa.engine.messages import message

FilePath: TypeAlias = str | os.PathLike[str]

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def read_bytes(path: FilePath) -> bytes:
    """Read a file, but only just far enough to know that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileError("file.missing", file=str(path)) from None
    except OSError as error:
        raise FileError("file.unreadable", file=str(path), cause=error.strerror) from None


def decode(data: bytes, most_megabytes: int = MAX_MEGABYTES) -> str:
    """Return the text in `data`, which is Unicode or else Windows-1252, with any line ends."""
    if len(data) > most_megabytes * 1_000_000:
        raise FileError("file.too_large", megabytes=most_megabytes)
    from bs4.dammit import UnicodeDammit  # Late, since a new game only writes.

    text = UnicodeDammit(data, [json.detect_encoding(data), "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise FileError("file.not_text")
    text = text.strip("\ufeff\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if (pasted := text.strip()).startswith("```") and pasted.endswith("```"):
        text = "\n" + pasted.partition("\n")[2].removesuffix("```")  # Copied out of a chat.
    if not text.strip():
        raise FileError("file.empty")
    return text


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """Replace a file so that a crash leaves the old content or the new, never a part."""
    target = Path(os.path.realpath(path))
    data = content if isinstance(content, bytes) else content.encode(errors="backslashreplace")
    draft = target.parent / f".{target.name}.{os.urandom(4).hex()}.tmp"
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A device must not be replaced, and a folder refuses.
            return
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise FileError("file.unwritable", file=str(path), cause=error.strerror) from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def naming(file: FilePath) -> Iterator[None]:
    """Make each refusal inside name the file."""
    try:
        yield
    except RecursionError:
        problem = FileError("file.too_deep").message
        raise FileError("file.problem", file=str(file), problem=problem) from None
    except ScopaError as error:
        raise FileError("file.problem", file=str(file), problem=error.message) from None


def syntax_error(format_name: str, error: ValueError) -> FileError:
    """Say where a parser stopped. Its own words, which are English, are for programs only."""
    place = re.search(r"line (\d+),? column (\d+)", str(error))
    if place:
        where = message("file.syntax.at", line=int(place[1]), column=int(place[2]))
    elif "end of document" in str(error):
        where = message("file.syntax.cut")
    else:
        where = message("file.syntax.value")
    return FileError("file.syntax", format=format_name, cause=str(error), where=where)


def check_version(given: object, known: int) -> int:
    """Read a format's version, and refuse one that this release cannot read."""
    text = str(given).strip().removesuffix(".0")
    if not (text.isdecimal() and len(text) < 20 and int(text) >= 1):
        raise FileError("file.bad_version", version=text)
    if int(text) > known:
        raise FileError("file.newer", version=int(text), known=known)
    return int(text)
