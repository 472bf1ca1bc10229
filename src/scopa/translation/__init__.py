"""A language as a file that a speaker can correct, and the corrections back into the catalogues."""

from pathlib import Path
from typing import Protocol

from scopa.engine.errors import FileError
from scopa.i18n import Voice
from scopa.translation.corrections import Returned
from scopa.translation.sentences import Sentence


class Format(Protocol):
    def write(self, sentences: list[Sentence], language: str, source: Voice) -> bytes: ...

    def read(self, data: bytes) -> tuple[str, list[Returned]]:
        """Return the language that the file names, and its sentences."""


def format_of(file: Path) -> Format:
    from scopa.translation import po, xlsx  # Late, since their libraries are slow to load.

    match file.suffix.lower():
        case ".po":
            return po
        case ".xlsx":
            return xlsx
    raise FileError("translation.format")
