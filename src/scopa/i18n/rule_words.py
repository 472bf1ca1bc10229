"""House rules in plain words."""

from scopa.engine.messages import Message, message
from scopa.engine.options import OPTIONS, Value
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating

BASICS = tuple(message(f"rules.basics.{n}") for n in ("turn", "sweep", "leftovers", "points"))


def option_sentence(name: str, value: Value) -> Message:
    """Say in one sentence what an option means with this value."""
    kind = OPTIONS[name].kind
    if kind == "number":
        return message(f"option.{name}.is", count=value)
    if kind == "ranks" and value != "points":
        first, *rest = (message(f"ranks.{rank}") for rank in str(value).split("-"))
        return message(f"option.{name}.is", count=1 + len(rest), first=first, rest=rest)
    return message(f"option.{name}.{str(value).lower() if kind == 'switch' else value}")


def options_that_matter(rules: Rules) -> dict[str, Value]:
    """Return the options, less those that the other options leave without effect."""
    return {name: value for name, value in rules.options().items() if rules.matters(name)}


def seating_words(seating: Seating) -> Message:
    """Say how many play, and in how many teams."""
    key = "seating.in_teams" if seating.teams else "seating.alone"
    return message(key, players=seating.players, teams=seating.teams)
