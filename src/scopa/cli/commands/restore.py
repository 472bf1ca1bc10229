"""`scopa restore`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa.cli import options
from scopa.cli.hosting import DatabaseFlag


def command(
    file: Annotated[Path, typer.Argument(help="What `scopa backup` wrote.")],
    database: DatabaseFlag = None,
    lang: options.LangFlag = None,
) -> None:
    """Fill an empty database from a backup."""
    from scopa.storage import backups

    options.screen_for(lang).say("upkeep.restored", count=backups.restore(file, database))
