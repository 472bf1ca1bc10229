"""`scopa play`."""

import os
import shlex
import subprocess
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from scopa import bots, records
from scopa.bots.levels import DEFAULT_LEVEL, live_bot, warm_up
from scopa.cli import options
from scopa.engine.errors import ScopaError
from scopa.engine.match import Match
from scopa.engine.seating import Seating
from scopa.records import Player, Record
from scopa.records.files import naming
from scopa.terminal import saves
from scopa.terminal.explain import rules_title
from scopa.terminal.game import Game
from scopa.terminal.prompt import LeftTableError
from scopa.terminal.screen import Screen

HUMAN = "human"


def command(
    rules: options.RulesFlag = None,
    settings: options.SetFlag = None,
    players: options.PlayersFlag = None,
    teams: options.TeamsFlag = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=f"Who takes the next seat: {', '.join(bots.names())} or {HUMAN}. Repeatable; "
            f"the last one fills the table ({DEFAULT_LEVEL}).",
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
) -> None:
    """Play a match in the terminal."""
    screen = options.screen_for(lang)
    if resume is None:
        chosen = options.chosen_rules(rules, settings)
        names, others = name or [], bot or [DEFAULT_LEVEL]
        if humans is None:
            humans = max(1, len(names) - others.count(HUMAN))
        needed = humans + len(bot or ())
        seating = options.chosen_seating(rules, chosen, players, teams)
        if players is None and needed > seating.players:
            seating = options.chosen_seating(rules, chosen, needed, teams)
        match = Match.start(chosen, seating.players, seating.teams, seed)
        record = Record(match, _seated(seating, humans, names, others))
        opponents = _opponents(record)
    else:
        if resume == Path("last") and not resume.exists():
            resume = saves.latest_unfinished()
        record = _resumed(resume, bot, name)
        if any(flag is not None for flag in (rules, settings, players, teams, humans, seed)):
            screen.say("save.settings_kept", style="yellow")
        with naming(resume):
            opponents = _opponents(record)

    file = save or resume or saves.new_save_file()
    if (resume is None or file.resolve() != resume.resolve()) and (old := saves.set_aside(file)):
        screen.say("save.set_aside", file=str(file), old=str(old))
    records.write(record, file)
    screen.say(
        "play.welcome",
        style="bold",
        rules=rules_title(screen, record.match.rules),
        target=record.match.rules.target,
    )
    screen.say("prompt.help_short", style="dim")
    _run(screen, Game(screen, record, opponents, file), file)


def _run(screen: Screen, game: Game, file: Path) -> None:
    quoted = subprocess.list2cmdline([file]) if os.name == "nt" else shlex.quote(str(file))
    try:
        game.run()
        advice, code = "save.finished", 0
    except (EOFError, LeftTableError):
        advice, code = "save.stopped", 0
    except KeyboardInterrupt:
        screen.show()
        advice, code = "save.stopped", options.INTERRUPTED
    screen.say(advice if game.saved else "save.behind", file=quoted)
    raise typer.Exit(code)


def _seated(
    seating: Seating, humans: int, names: list[str], others: list[str]
) -> tuple[Player, ...]:
    if humans > seating.players or len(others) > max(1, seating.players - humans):
        raise ScopaError("cli.too_many_seated", players=seating.players)
    kinds = ([HUMAN] * humans + others + others[-1:] * seating.players)[: seating.players]
    if len(names) > kinds.count(HUMAN):
        raise ScopaError("cli.too_many_names", count=kinds.count(HUMAN))
    unused = iter(names)
    return tuple(Player(next(unused, "")) if kind == HUMAN else Player(bot=kind) for kind in kinds)


def _resumed(file: Path, others: list[str] | None, names: list[str] | None) -> Record:
    """Read a record. `--bot` replaces its bots, and a record without seats gets new ones."""
    record = records.read(file)
    if not record.players:
        seats = _seated(
            record.match.seating, max(1, len(names or ())), names or [], others or [DEFAULT_LEVEL]
        )
    elif others:
        kinds = iter(others + others[-1:] * len(record.players))
        seats = tuple(Player(bot=next(kinds)) if old.bot else old for old in record.players)
        seats = tuple(Player() if seat.bot == HUMAN else seat for seat in seats)
    else:
        return record
    return replace(record, players=seats)


def _opponents(record: Record) -> dict[int, bots.Bot]:
    seated = {seat: player.bot for seat, player in enumerate(record.players) if player.bot}
    # A bot is not given the match's seed, from which the decks follow.
    opponents = {seat: live_bot(kind, seat) for seat, kind in seated.items()}
    for kind in set(seated.values()):
        warm_up(kind, record.match.rules)
    return opponents
