"""A language's catalogues as a list of sentences, each beside its source."""

import re
import unicodedata
import zlib
from pathlib import Path
from typing import NamedTuple

from scopa.i18n.catalogue import TERM, Entry, catalogue, topics, written

_SEEN_MOST = ("cards", "game", "home", "page", "board", "tables", "rules", "packs", "coach")


class Sentence(NamedTuple):
    file: Path
    key: str
    form: str
    """Which plural form it is, if the entry has several."""
    text: str
    source: str
    """The same in the language that the translator reads."""

    @property
    def name(self) -> str:
        return f"{self.key}[{self.form}]" if self.form else self.key

    @property
    def id(self) -> str:
        """Its checksum tells a corrected sentence from one that we have changed since."""
        return f"{self.name}#{checksum(self.text)}"

    def terms(self, language: str) -> str:
        """Say what its terms stand for."""
        words, found = catalogue(language), TERM.finditer(self.text)
        return "; ".join({f"{t[0]} = {words[t[1].lower() + t[2]]}": 0 for t in found})


def sentences_of(language: str, source: str, folder: Path) -> list[Sentence]:
    """Return every sentence of a language, those that players see most coming first."""
    sources = written(source, folder)
    found = []
    for file, entries in topics(language, folder).items():
        for key, entry in entries.items():
            beside = _forms(sources.get(key) or sources[key.partition("@")[0]])
            for form, text in _forms(entry).items():
                found.append(Sentence(file, key, form, text, beside.get(form) or beside["other"]))
    places = {topic: place for place, topic in enumerate(_SEEN_MOST)}
    return sorted(found, key=lambda each: places.get(each.file.stem, len(places)))


def tidy(text: str) -> str:
    """Undo what editors add: line breaks, odd spaces, unseen marks and loose accents."""
    spaced = re.sub(r"\s", " ", unicodedata.normalize("NFC", text))
    return " ".join(
        "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf")).split()
    )


def checksum(text: str) -> str:
    return f"{zlib.crc32(tidy(text).encode()):08x}"


def _forms(entry: Entry) -> dict[str, str]:
    return {"": entry} if isinstance(entry, str) else entry
