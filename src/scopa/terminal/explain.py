"""The presets, and one set of rules in plain words."""

from rich.table import Table

from scopa.engine.messages import message
from scopa.engine.presets import PRESETS, differences, nearest_preset
from scopa.engine.rules import Rules, warning
from scopa.i18n.rule_words import BASICS, option_sentence, options_that_matter, seating_words
from scopa.terminal.screen import Screen


def rules_title(screen: Screen, rules: Rules) -> str:
    """Name rules by the nearest preset, and say how they differ from it."""
    base = nearest_preset(rules)
    changes = ", ".join(_setting(*change) for change in differences(rules, base).items())
    return screen.voice.say(f"preset.{base}") + (f" ({changes})" if changes else "")


def show_presets(screen: Screen) -> None:
    """List the presets, each with a line about it and its customary seatings."""
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    for name, preset in PRESETS.items():
        seatings = ", ".join(screen.voice.tell(seating_words(s)) for s in preset.seatings)
        table.add_row(name, screen.text(message(f"preset.{name}.about")))
        table.add_row("", screen.text(seatings, "dim"))
    screen.show(table)
    screen.show()
    screen.say("rules.list_help")


def show_rules(screen: Screen, rules: Rules) -> None:
    """Explain rules, each sentence beside the option that would change it."""
    screen.heading(rules_title(screen, rules))
    for sentence in BASICS:
        screen.tell(sentence)
    screen.show()
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    for name, value in options_that_matter(rules).items():
        table.add_row(_setting(name, value), screen.text(option_sentence(name, value)))
    screen.show(table)
    show_warning(screen, rules)


def show_warning(screen: Screen, rules: Rules) -> None:
    """Say what players should know before they play by these rules, if anything."""
    if words := warning(rules):
        screen.tell(words, style="yellow")


def _setting(name: str, value: object) -> str:
    return f"{name}={str(value).lower() if isinstance(value, bool) else value}"
