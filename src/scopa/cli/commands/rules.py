"""`scopa rules`."""

from pathlib import Path
from typing import Annotated

import typer

from scopa import records
from scopa.cli import options
from scopa.engine.messages import message
from scopa.engine.presets import PRESETS, nearest_preset
from scopa.terminal.explain import show_presets, show_rules
from scopa.terminal.saves import set_aside


def command(
    game: Annotated[
        str | None, typer.Argument(metavar="[NAME|FILE]", help="A preset or rule file to explain.")
    ] = None,
    write: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write these rules to a file to edit.")
    ] = None,
    rules: options.RulesFlag = None,
    settings: options.SetFlag = None,
    lang: options.LangFlag = None,
    cards: options.CardsFlag = None,
    as_json: options.JsonFlag = False,
) -> None:
    """List the presets, explain one, or write a rule file."""
    screen = options.screen_for(lang, cards=cards)
    if not (game or rules or settings or write):
        if as_json:
            options.print_json({"presets": {n: p.rules.options() for n, p in PRESETS.items()}})
        else:
            show_presets(screen)
        return
    chosen = options.chosen_rules(game or rules, settings)
    screen.follow(chosen)
    if write:
        if old := set_aside(write):
            screen.on_stderr().say("save.set_aside", file=str(write), old=str(old))
        records.save_rules(chosen, write, language=screen.voice.language, pack=screen.voice.pack)
    if as_json:
        options.print_json({"base": nearest_preset(chosen), "rules": chosen.options()})
    elif write:
        screen.tell_unbroken(message("rules.written", file=str(write), scopa=options.own_command()))
    else:
        show_rules(screen, chosen)
