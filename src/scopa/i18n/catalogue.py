"""The catalogues: one folder a language, one flat JSON file a topic. The page reads them too.

Two things in the files follow the pack of cards, and are settled here:

- `key@variant` replaces `key` for the packs that `packs.json` gives that variant.
- `{@key}` is a term: it stands for another entry. `{@Key}` starts it with a capital.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import TypeAlias

FOLDER = Path(__file__).with_name("catalogues")
TERM = re.compile(r"\{@(\w)([\w.]*)\}")
_PACKS = json.loads(FOLDER.with_name("packs.json").read_bytes())
PACKS: tuple[str, ...] = tuple(_PACKS["variants"])

Entry: TypeAlias = str | dict[str, str]
"""A template, or one for each plural form: `one`, `other` and perhaps `zero`."""


def topics(language: str, folder: Path = FOLDER) -> dict[Path, dict[str, Entry]]:
    """Return each file of one language, with its entries as they are written."""
    files = sorted((folder / language).glob("*.json"))
    return {file: json.loads(file.read_bytes()) for file in files}


def written(language: str, folder: Path = FOLDER) -> dict[str, Entry]:
    """Return the entries of one language as they are written, with their variants and terms."""
    return {
        key: entry for topic in topics(language, folder).values() for key, entry in topic.items()
    }


@cache
def catalogue(language: str, pack: str = "french", courts: str = "8-9-10") -> dict[str, Entry]:
    """Return every entry of one language, naming cards as `pack` shows them."""
    variants = list(_PACKS["variants"][pack])
    if "horse" in variants:  # It carries the court that is worth 9.
        variants.insert(variants.index("horse"), "horse-J" if courts == "9-8-10" else "horse-Q")
    entries: dict[str, Entry] = written(language) | _PACKS["printed"]

    def chosen(key: str) -> Entry:
        names = [*(f"{key}@{variant}" for variant in variants), key]
        return next(entries[name] for name in names if name in entries)

    def term(found: re.Match[str]) -> str:
        words = TERM.sub(term, str(chosen(found[1].lower() + found[2])))
        return capital(words) if found[1].isupper() else words

    def settled(entry: Entry) -> Entry:
        if isinstance(entry, str):
            return TERM.sub(term, entry)
        return {form: TERM.sub(term, template) for form, template in entry.items()}

    return {key: settled(chosen(key)) for key in entries if "@" not in key}


def capital(words: str) -> str:
    """Start with a capital, and leave the rest as it is."""
    return words[:1].upper() + words[1:]
