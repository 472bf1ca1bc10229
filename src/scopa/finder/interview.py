"""Which question comes next, and which rules the answers so far lead to."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import chain
from typing import NamedTuple, TypeAlias

from scopa.engine.errors import RulesError
from scopa.engine.options import OPTIONS, Value, option_named
from scopa.engine.presets import PRESETS, preset
from scopa.engine.rules import Rules
from scopa.finder.pictures import PICTURES, Picture

MOST_ANSWERS = 8
"""After this many, the nearest game is named even if others fit as well."""

# What makes a game another game comes first, and what a family changes lightly comes last.
_TELLING = (
    "pack", "capture", "hand_size", "courts", "must_capture", "ace_takes_all", "misere",
    "primiera", "all_sevens", "target",
)  # fmt: skip

_ALWAYS_ASKED = ("must_capture", "target")  # Families differ on these even within one game.

Answers: TypeAlias = Mapping[str, Value | None]
"""By option; None where the family does not know."""


class Question(NamedTuple):
    option: str
    choices: tuple[Value, ...]
    """Those that can be played with the answers so far."""
    picture: Picture


class Finding(NamedTuple):
    rules: Rules
    """The game that fits best, changed as the answers say."""
    telling: Question | None
    """The next question that tells the games apart; None once the nearest is found."""
    open: list[Question]
    """Every question that is left, for a family that wants each detail right."""


def find(answers: Answers) -> Finding:
    """Weigh the answers. Raises if they name no option, or cannot be played together."""
    options = {option_named(name).name: value for name, value in answers.items()}
    said = {name: OPTIONS[name].read(value) for name, value in options.items() if value is not None}
    games = _best_fitting(said)
    rules = preset(games[0] if games else "italiana").replace(**said)
    left = [name for name in dict.fromkeys((*_TELLING, *OPTIONS)) if name not in options]
    questions = [_question(name, said) for name in left if rules.matters(name)]
    questions = [question for question in questions if len(question.choices) > 1]
    telling = (
        question
        for question in questions
        if len({getattr(preset(game), question.option) for game in games}) > 1
    )
    always = [question for question in questions if question.option in _ALWAYS_ASKED]
    has_room = len(options) + len(always) < MOST_ANSWERS
    return Finding(rules, next(chain(telling if has_room else (), always), None), questions)


def _best_fitting(said: Mapping[str, Value]) -> list[str]:
    """Name the presets that can be played as said, and need the fewest changes for it."""
    changes = {
        name: sum(getattr(game.rules, option) != value for option, value in said.items())
        for name, game in PRESETS.items()
        if _plays(game.rules, said)
    }
    return [name for name, count in changes.items() if count == min(changes.values())]


def _question(name: str, said: Mapping[str, Value]) -> Question:
    picture = PICTURES.get(name, Picture())
    choices = (
        value
        for value in picture.numbers or OPTIONS[name].values
        if any(_plays(game.rules, {**said, name: value}) for game in PRESETS.values())
    )
    return Question(name, tuple(choices), picture)


def _plays(rules: Rules, changes: Mapping[str, Value]) -> bool:
    with suppress(RulesError):
        rules.replace(**changes)
        return True
    return False
