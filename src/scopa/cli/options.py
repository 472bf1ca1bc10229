"""The flags that commands share, and what they turn into."""

import json
import os
import re
from contextvars import ContextVar
from typing import Annotated, TypeAlias

import typer

from scopa.engine.errors import RulesError, ScopaError
from scopa.engine.options import option_named
from scopa.engine.presets import DEFAULT_PRESET, PRESETS, nearest_preset, preset, preset_name
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.i18n import LANGUAGES, PACKS
from scopa.i18n.locales import language_of, system_language
from scopa.records import load_rules
from scopa.terminal.screen import Screen

INTERRUPTED = 130
"""The exit code after Ctrl-C."""

OPEN_SCREEN: ContextVar[Screen] = ContextVar("open_screen")
"""The running command's, whose language and pack a refusal follows."""

RulesFlag: TypeAlias = Annotated[
    str | None,
    typer.Option("--rules", metavar="NAME|FILE", help="A preset or a rule file (famiglia)."),
]
SetFlag: TypeAlias = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="Change a house rule. Repeatable."),
]
PlayersFlag: TypeAlias = Annotated[
    int | None, typer.Option("--players", help="2 to 6. By default, as the game is usually played.")
]
TeamsFlag: TypeAlias = Annotated[
    int | None, typer.Option("--teams", help="How many teams; 0 for each alone.")
]
SeedFlag: TypeAlias = Annotated[
    int | None, typer.Option("--seed", help="The same seed gives the same decks.")
]
LangFlag: TypeAlias = Annotated[
    str | None,
    typer.Option("--lang", metavar="|".join(LANGUAGES), help="By default, the locale's."),
]
CardsFlag: TypeAlias = Annotated[
    str | None,
    typer.Option("--cards", metavar="|".join(PACKS), help="Name cards as this pack shows them."),
]
WorkersFlag: TypeAlias = Annotated[
    int | None, typer.Option("--workers", min=1, max=60, help="Processes; by default, one a core.")
]
SchedulerFlag: TypeAlias = Annotated[
    str | None,
    typer.Option(
        "--scheduler", metavar="ADDRESS", help="Run on the cluster of this Dask scheduler."
    ),
]
JsonFlag: TypeAlias = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def chosen_rules(source: str | None, settings: list[str] | None = None) -> Rules:
    """Turn `--rules` and `--set` into rules. A later `--set` wins."""
    changes = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise RulesError("cli.set_needs_value", given=setting)
        changes[option_named(name).name] = value
    return _base_rules(source or DEFAULT_PRESET).replace(**changes)


def _base_rules(source: str) -> Rules:
    try:
        return preset(source)
    except RulesError:
        if re.search(r"[./\\]", source) or os.path.lexists(source):
            return load_rules(os.path.expanduser(source))  # noqa: PTH111 (never raises)
        raise


def chosen_seating(
    source: str | None, rules: Rules, players: int | None, teams: int | None
) -> Seating:
    """Turn `--players` and `--teams` into a seating; the game's customs fill the gaps."""
    try:
        name = preset_name(source or DEFAULT_PRESET)
    except RulesError:
        name = nearest_preset(rules)
    return PRESETS[name].seating(players, teams)


def chosen_language(given: str) -> str:
    """Return the code of the language that `given` names."""
    language = language_of(given)
    if language is None:
        raise ScopaError("language.unknown", given=given, names=LANGUAGES)
    return language


def screen_for(lang: str | None, stderr: bool = False, cards: str | None = None) -> Screen:
    """Open the screen in the language of `--lang`, or else the locale's."""
    language = chosen_language(lang) if lang else system_language()
    # English is also what a locale falls back on, so only the flag counts as asking for it.
    asked = language if lang or language != "en" else None
    screen = Screen(asked, stderr, cards and cards.casefold())
    OPEN_SCREEN.set(screen)
    return screen


def own_command() -> str:
    """Return what this user types to run Scopa, which from a clone is not `scopa`."""
    return os.environ.get("SCOPA_COMMAND", "scopa")


def print_json(fields: dict[str, object]) -> None:
    """Print one object, in ASCII, so that any console can carry it."""
    print(json.dumps(fields))
