"""`scopa replay`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from scopa import records
from scopa.cli import options
from scopa.records.files import naming
from scopa.terminal.replay import replay


def command(
    file: Annotated[Path, typer.Argument(help="A record.")],
    whole: Annotated[bool, typer.Option("--all", help="Print it all without waiting.")] = False,
    lang: options.LangFlag = None,
    cards: options.CardsFlag = None,
    as_json: options.JsonFlag = False,
) -> None:
    """Step through a record, and check its shuffles."""
    screen = options.screen_for(lang, cards=cards)
    record = records.read(file)
    with naming(file):
        verified = record.verify_shuffles()
    match = record.match
    screen.follow(match.rules)
    if as_json:
        options.print_json(
            {
                "score": match.score,
                "winner": match.winner,
                "deals": [result.totals for result in match.results],
                "names": [player.name for player in record.players],
                "shuffles_verified": verified,
            }
        )
        return
    if verified:
        screen.say("replay.verified", style="green", count=verified, deals=len(match.results))
    with suppress(EOFError):
        replay(
            screen, record, stepping=screen.interactive and screen.console.is_terminal and not whole
        )
