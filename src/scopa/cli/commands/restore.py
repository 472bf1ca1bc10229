"""`scopa restore`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa.cli import options
from scopa.cli.hosting import DatabaseFlag
from scopa.cli.stopping import tidying_up_if_stopped


def command(
    file: Annotated[Path, typer.Argument(help="What `scopa backup` wrote.")],
    database: DatabaseFlag = None,
    lang: options.LangFlag = None,
) -> None:
    """Fill an empty database from a backup."""
    from scopa.storage import backups

    screen = options.screen_for(lang)
    with tidying_up_if_stopped():
        count = backups.restore(file, database)
    screen.say("upkeep.restored", count=count)
