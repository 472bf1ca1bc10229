"""The languages, as `languages.json` declares them for Python and the page alike."""

import json
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Language:
    """One language, and what its readers start with."""

    name: str
    aliases: list[str]
    """What else a locale or a person may call it."""
    game: str
    pack: str
    terminal_pack: str
    """French suits have symbols, and so are shorter to read and to type."""
    singular_below_two: bool
    """French says "0 point" and "1,5 point"."""


DECLARED = {
    code: Language(**fields)
    for code, fields in json.loads(Path(__file__).with_suffix(".json").read_bytes()).items()
}
LANGUAGES = tuple(DECLARED)
