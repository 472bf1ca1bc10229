"""Finding what a translator changed, checking it, and writing it into the catalogues."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from scopa.engine.errors import FileError
from scopa.engine.messages import Message, message
from scopa.records.files import write_atomically
from scopa.translation.sentences import Sentence, checksum, tidy

_BRACES = re.compile(r"\{[^{}]*\}|[{}]")


class Returned(NamedTuple):
    """A sentence as it came back."""

    line: int
    id: str
    text: str
    doubt: FileError | None = None
    """Why the file does not give it as a finished text."""


@dataclass
class Corrections:
    accepted: dict[Sentence, str] = field(default_factory=dict)
    refused: list[Message] = field(default_factory=list)


def find_corrections(returned: Iterable[Returned], sentences: list[Sentence]) -> Corrections:
    """Sort what was changed into accepted and refused. The rest may be out of date, and is left."""
    by_name = {each.name.casefold(): each for each in sentences}
    found = Corrections()
    for each in returned:
        name, _, exported = tidy(each.id).casefold().partition("#")
        text, sentence = tidy(each.text), by_name.get(name)
        if checksum(text) == exported or (sentence and text == tidy(sentence.text)):
            continue
        try:
            if sentence is None:
                raise FileError("translation.unknown_id", id=each.id)
            if each.doubt:
                raise each.doubt
            _check(text, sentence)
            if found.accepted.setdefault(sentence, text) != text:
                raise FileError("translation.twice")
        except FileError as error:
            found.refused.append(message("translation.line", line=each.line, problem=error.message))
    return found


def apply(accepted: dict[Sentence, str]) -> None:
    """Write corrections into their catalogue files."""
    for file in {sentence.file for sentence in accepted}:
        entries = json.loads(file.read_bytes())
        for sentence in (each for each in accepted if each.file == file):
            indent = sentence.text.removesuffix(sentence.text.lstrip())
            holder = entries[sentence.key] if sentence.form else entries
            holder[sentence.form or sentence.key] = indent + accepted[sentence]
        write_atomically(file, json.dumps(entries, ensure_ascii=False, indent=2) + "\n")


def _check(text: str, sentence: Sentence) -> None:
    if not text:
        raise FileError("translation.empty")
    # "One card" may spell its count out.
    optional = {"{count}"} if sentence.form in ("zero", "one") else set()
    needed, given = (_braces(each) for each in (sentence.text, text))
    if unknown := [given[each] for each in given if each not in needed and each not in optional]:
        raise FileError("translation.unknown_braces", given=unknown, text=sentence.text)
    if missing := [needed[each] for each in needed if each not in given and each not in optional]:
        raise FileError("translation.missing_braces", missing=missing)


def _braces(text: str) -> dict[str, str]:
    """Return what stands in braces, under the spelling that its variants share."""
    return {_plain(found): found for found in _BRACES.findall(text)}


def _plain(braces: str) -> str:
    """Drop a capital, which follows the word's place in the sentence."""
    return re.sub(r"(?<=\{@)\w|(?<=:)(Name|Rank)(?=\})", lambda found: found[0].lower(), braces)
