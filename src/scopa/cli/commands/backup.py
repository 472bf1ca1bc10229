"""`scopa backup`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa.cli import options
from scopa.cli.hosting import DatabaseFlag
from scopa.cli.stopping import tidying_up_if_stopped


def command(
    file: Annotated[Path, typer.Argument(help="A file that does not exist yet.")],
    database: DatabaseFlag = None,
    lang: options.LangFlag = None,
) -> None:
    """Copy the server's database to a file, even while it runs."""
    from scopa.storage import backups

    screen = options.screen_for(lang)
    with tidying_up_if_stopped():
        count = backups.back_up(database, file)
    screen.say("upkeep.backed_up", count=count, file=str(file))
