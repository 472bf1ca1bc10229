"""Gettext's PO files, for Poedit and the like."""

import re

import polib

from scopa.engine.errors import FileError
from scopa.i18n import Voice
from scopa.records.files import decode
from scopa.translation.corrections import Returned
from scopa.translation.sentences import Sentence


def write(sentences: list[Sentence], language: str, source: Voice) -> bytes:
    file = polib.POFile(wrapwidth=0)
    file.header = source.say("translation.how")
    file.metadata = {
        "Project-Id-Version": "A Scopa",
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "X-Source-Language": source.language,
    }
    # Gettext's plurals have the same forms for every entry, and ours do not.
    file.extend(
        polib.POEntry(
            msgctxt=each.id, msgid=each.source, msgstr=each.text, comment=each.terms(language)
        )
        for each in sentences
    )
    return str(file).encode()


def read(data: bytes) -> tuple[str, list[Returned]]:
    text = decode(data)
    # Polib would take the last letter of an unclosed text for its quote.
    if unclosed := re.search(r'^[ \t]*(msg|").*[^"\s][ \t]*$', text, re.MULTILINE):
        raise FileError("translation.not_po", line=text.count("\n", 0, unclosed.start()) + 1)
    try:
        file = polib.pofile(text + "\n", encoding="utf-8")  # Without a line end it may be a path.
    except OSError as error:
        line = re.search(r"line (\d+)", str(error))
        raise FileError("translation.not_po", line=line[1] if line else 1) from None
    fuzzy = FileError("translation.fuzzy")
    return file.metadata.get("Language", ""), [
        Returned(each.linenum or 0, each.msgctxt or "", each.msgstr, fuzzy if each.fuzzy else None)
        for each in file
        if not each.obsolete
    ]
