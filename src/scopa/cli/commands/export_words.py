"""`scopa export-words`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa.cli import options
from scopa.engine.errors import FileError
from scopa.i18n import LANGUAGES, Voice
from scopa.i18n.catalogue import FOLDER
from scopa.records.files import naming, write_atomically
from scopa.translation import format_of
from scopa.translation.sentences import sentences_of


def command(
    language: Annotated[str, typer.Argument(metavar="|".join(LANGUAGES), help="What to correct.")],
    file: Annotated[Path, typer.Argument(help="A new .xlsx or .po file.")],
    lang: options.LangFlag = None,
) -> None:
    """Write a language out for a speaker to correct, beside the language of --lang."""
    screen = options.screen_for(lang)
    code = options.chosen_language(language)
    source = Voice("en" if screen.voice.language == code else screen.voice.language)
    sentences = sentences_of(code, source.language, FOLDER)
    with naming(file):
        if file.exists():  # It may hold an evening's corrections.
            raise FileError("translation.exists")
        data = format_of(file).write(sentences, code, source)
    write_atomically(file, data)
    screen.say(
        "translation.exported",
        sentences=len(sentences),
        file=str(file),
        scopa=options.own_command(),
    )
