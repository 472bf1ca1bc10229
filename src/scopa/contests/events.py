"""All that can happen in a contest. These are stored: add fields with a default, rename none.

An entrant is their place in the list of entrants, so a name can be mended.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Stage: TypeAlias = Literal["pools", "round-robin", "swiss", "knockout", "consolation"]
Game: TypeAlias = tuple[int, int]
Slots: TypeAlias = tuple[int | None, ...]
"""A bracket's first round, from top to bottom. An empty slot is its neighbour's bye."""


@dataclass(frozen=True, slots=True)
class Entered:
    """A late entrant."""

    name: str
    kind: Literal["entered"] = "entered"


@dataclass(frozen=True, slots=True)
class Renamed:
    entrant: int
    name: str
    kind: Literal["renamed"] = "renamed"


@dataclass(frozen=True, slots=True)
class Withdrew:
    entrant: int
    kind: Literal["withdrew"] = "withdrew"


@dataclass(frozen=True, slots=True)
class Returned:
    entrant: int
    kind: Literal["returned"] = "returned"


@dataclass(frozen=True, slots=True)
class TablesSet:
    tables: int | None
    kind: Literal["tables"] = "tables"


@dataclass(frozen=True, slots=True)
class ImpasseSettled:
    """The organiser's choice when a Swiss has no pairing left."""

    rematch: bool
    kind: Literal["impasse"] = "impasse"


@dataclass(frozen=True, slots=True)
class Decided:
    """A match's result. A later one for the same match corrects it."""

    number: int
    winner: int
    games: tuple[Game, ...] = ()
    """The points, in the order of the match's entrants. A forfeit has none."""
    by_withdrawal: bool = False
    kind: Literal["decided"] = "decided"


@dataclass(frozen=True, slots=True)
class Reopened:
    """A forfeit that is to be played after all."""

    number: int
    kind: Literal["reopened"] = "reopened"


@dataclass(frozen=True, slots=True)
class PoolsDrawn:
    pools: tuple[tuple[int, ...], ...]
    kind: Literal["pools"] = "pools"


@dataclass(frozen=True, slots=True)
class BracketDrawn:
    stage: Stage
    slots: Slots | None
    """None takes the draw back."""
    kind: Literal["bracket"] = "bracket"


@dataclass(frozen=True, slots=True)
class Paired:
    """A match, as it was announced."""

    number: int
    entrants: tuple[int, int]
    stage: Stage
    place: int
    """Its round. In a bracket: 1 for the final, and 2p and 2p + 1 for the matches that feed p."""
    kind: Literal["paired"] = "paired"


@dataclass(frozen=True, slots=True)
class Unpaired:
    """A match that a correction undid. Its number is not used again."""

    number: int
    kind: Literal["unpaired"] = "unpaired"


@dataclass(frozen=True, slots=True)
class ByeGiven:
    """In a Swiss. A bracket's byes are its empty slots."""

    entrant: int
    round: int
    kind: Literal["bye"] = "bye"


@dataclass(frozen=True, slots=True)
class Called:
    number: int
    table: int
    kind: Literal["called"] = "called"


Event: TypeAlias = (
    Entered
    | Renamed
    | Withdrew
    | Returned
    | TablesSet
    | ImpasseSettled
    | Decided
    | Reopened
    | PoolsDrawn
    | BracketDrawn
    | Paired
    | Unpaired
    | ByeGiven
    | Called
)
Step: TypeAlias = tuple[Event, ...]
"""What the organiser did, then all that followed from it. The first step is the draw."""
