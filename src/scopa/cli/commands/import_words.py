"""`scopa import-words`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa.cli import options
from scopa.engine.errors import FileError
from scopa.i18n.catalogue import FOLDER
from scopa.records.files import naming, read_bytes
from scopa.translation import format_of
from scopa.translation.corrections import apply, find_corrections
from scopa.translation.sentences import sentences_of


def command(
    file: Annotated[Path, typer.Argument(help="A file from export-words, corrected.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only list the changes.")] = False,
    lang: options.LangFlag = None,
) -> None:
    """Write a speaker's corrections into this copy's catalogues."""
    screen = options.screen_for(lang)
    data = read_bytes(file)
    with naming(file):
        named, returned = format_of(file).read(data)
        language = options.chosen_language(named)
    found = find_corrections(returned, sentences_of(language, "en", FOLDER))
    # Some refused rows may be the only sign that a whole column has slipped, so none is written.
    if found.refused:
        for problem in found.refused:
            screen.on_stderr().say("file.problem", file=str(file), problem=problem)
        raise FileError("translation.refused")
    if not dry_run:
        apply(found.accepted)
    for sentence, text in found.accepted.items():
        screen.tell(sentence.name, style="bold")
        screen.tell(f"  - {sentence.text}", style="dim")
        screen.tell(f"  + {text}")
    key = "translation.would_import" if dry_run else "translation.imported"
    screen.say(key, count=len(found.accepted), folder=str(FOLDER / language))
