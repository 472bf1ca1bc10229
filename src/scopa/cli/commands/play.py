"""`scopa play`."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import Annotated

import typer

from scopa import bots, records
from scopa.bots import levels, warmup
from scopa.bots.live import Roster
from scopa.cli import options
from scopa.engine.match import Match
from scopa.engine.messages import message
from scopa.records import Record
from scopa.records.files import naming
from scopa.terminal import lineup, saves
from scopa.terminal.explain import rules_title, show_warning
from scopa.terminal.lineup import HUMAN
from scopa.terminal.match_loop import MatchLoop
from scopa.terminal.prompt import LeftTableError
from scopa.terminal.screen import Screen


def command(
    rules: options.RulesFlag = None,
    settings: options.SetFlag = None,
    players: options.PlayersFlag = None,
    teams: options.TeamsFlag = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=f"Who takes the next seat: {', '.join(bots.names())}, module:name or {HUMAN}. "
            f"Repeatable; the last one fills the table ({levels.DEFAULT_LEVEL}).",
        ),
    ] = None,
    humans: Annotated[
        int | None, typer.Option(min=0, help="How many people take the first seats (1).")
    ] = None,
    name: Annotated[
        list[str] | None, typer.Option(help="A person's name. Repeat it to share the keyboard.")
    ] = None,
    seed: options.SeedFlag = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save, after every move.")
    ] = None,
    resume: Annotated[
        Path | None,
        typer.Option(metavar="[FILE]", help="Go on with a record, or your last unfinished match."),
    ] = None,
    lang: options.LangFlag = None,
    cards: options.CardsFlag = None,
) -> None:
    """Play a match in the terminal."""
    screen = options.screen_for(lang, cards=cards)
    names, others = name or [], [each.strip() for each in bot or ()]
    roster = Roster(others)
    if resume is None:
        chosen = options.chosen_rules(rules, settings)
        if humans is None:
            humans = max(1, len(names) - others.count(HUMAN))
        needed = humans + len(others)
        seating = options.chosen_seating(rules, chosen, players, teams)
        if players is None and needed > seating.players:
            seating = options.chosen_seating(rules, chosen, needed, teams)
        match = Match.start(chosen, seating.players, seating.teams, seed)
        record = Record(match, lineup.seated(seating.players, humans, names, others))
        opponents = lineup.opponents(record, roster)
    else:
        if resume == Path("last") and not resume.exists():
            resume = saves.latest_unfinished()
        record = lineup.reseated(records.read(resume), names, others)
        if any(flag is not None for flag in (rules, settings, players, teams, humans, seed)):
            screen.say("save.settings_kept", style="yellow")
        with naming(resume):
            opponents = lineup.opponents(record, roster)

    file = save or resume or saves.new_save_file()
    if (resume is None or file.resolve() != resume.resolve()) and (old := saves.set_aside(file)):
        screen.say("save.set_aside", file=str(file), old=str(old))
    records.write(record, file)
    screen.follow(record.match.rules)
    _welcome(screen, record)
    _run(screen, MatchLoop(screen, record, opponents, file), file)


def _welcome(screen: Screen, record: Record) -> None:
    screen.say(
        "play.welcome",
        style="bold",
        rules=rules_title(screen, record.match.rules),
        target=record.match.rules.target,
    )
    show_warning(screen, record.match.rules)
    screen.say("prompt.help_short", style="dim")
    if lack := warmup.failure():
        screen.tell(lack, style="yellow")


def _run(screen: Screen, loop: MatchLoop, file: Path) -> None:
    quoted = subprocess.list2cmdline([file]) if os.name == "nt" else shlex.quote(str(file))
    try:
        loop.run()
        advice, code = "save.finished", 0
    except (EOFError, LeftTableError):
        advice, code = "save.stopped", 0
    except KeyboardInterrupt:
        screen.show()
        advice, code = "save.stopped", options.INTERRUPTED
    key = advice if loop.saved else "save.behind"
    screen.tell_unbroken(message(key, file=quoted, scopa=options.own_command()))
    raise typer.Exit(code)
