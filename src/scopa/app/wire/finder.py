"""Find my family's game: the answers so far, and what follows from them."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from scopa.app.wire.base import Bounds, Reply, Request
from scopa.app.wire.rules import RulesInfo, Value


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
