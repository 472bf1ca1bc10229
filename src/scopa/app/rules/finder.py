"""Find my family's game: the answers so far, and what follows from them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from scopa.app.core.operations import operation
from scopa.app.core.wire import Bounds, Reply, Request
from scopa.app.rules.presenters import rules_info
from scopa.app.rules.wire import RulesInfo, Value
from scopa.finder.interview import Question, find


@dataclass(kw_only=True)
class FinderAnswers(Request):
    answers: Annotated[dict[str, Value | None], Bounds(max_length=100)] = field(
        default_factory=dict
    )
    """By option, its value; None where the family does not know."""


@dataclass(kw_only=True)
class PictureRow(Reply):
    place: Literal["cards", "table", "hand", "played", "pile"]
    cards: list[str]


@dataclass(kw_only=True)
class FinderChoice(Reply):
    value: Value
    takes: list[str]
    """What the pictured card takes, by this answer."""


@dataclass(kw_only=True)
class FinderQuestion(Reply):
    """Its words are in the catalogue, under `finder.ask.<option>`."""

    option: str
    picture: list[PictureRow]
    choices: list[FinderChoice]
    """Those that can be played with the answers so far. A number may be any other too."""


@dataclass(kw_only=True)
class FoundRules(Reply):
    rules: RulesInfo
    """The game that fits best so far, changed as the answers say."""
    question: FinderQuestion | None
    """The next one that tells the presets apart; None once the nearest is found."""
    details: list[FinderQuestion]
    """Every question that is left."""


@operation("POST /api/rules/find")
async def find_rules(body: FinderAnswers) -> FoundRules:
    """The rules that some answers lead to, and the questions that are left."""
    finding = find(body.answers)
    return FoundRules(
        rules=rules_info(finding.rules),
        question=_question(finding.telling) if finding.telling else None,
        details=[_question(question) for question in finding.open],
    )


def _question(question: Question) -> FinderQuestion:
    rows, takes, _ = question.picture
    return FinderQuestion(
        option=question.option,
        picture=[PictureRow(place=place, cards=cards.split()) for place, cards in rows.items()],
        choices=[
            FinderChoice(value=value, takes=takes.get(value, "").split())
            for value in question.choices
        ],
    )
