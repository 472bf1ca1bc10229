"""`scopa backup`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa.cli import options
from scopa.cli.hosting import DatabaseFlag


def command(
    file: Annotated[Path, typer.Argument(help="A file that does not exist yet.")],
    database: DatabaseFlag = None,
    lang: options.LangFlag = None,
) -> None:
    """Copy the server's database to a file, even while it runs."""
    from scopa.storage import upkeep

    screen = options.screen_for(lang)
    with upkeep.open_existing(database) as source:
        screen.say("upkeep.backed_up", count=upkeep.back_up(source, file), file=str(file))
