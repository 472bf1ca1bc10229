"""The flags that type a position, and what they turn into."""

import re
from typing import Annotated, TypeAlias

import typer

from scopa.engine.errors import ScopaError

MOST_POINTS = 999
_PANEL = "A position with no record. You are seat 0 and side 0"


def _flag(help: str, metavar: str) -> object:
    return typer.Option(help=help, metavar=metavar, rich_help_panel=_PANEL, show_default=False)


Hand: TypeAlias = Annotated[str | None, _flag('Your cards, such as "7D 3H".', "CARDS")]
Table: TypeAlias = Annotated[str | None, _flag("The cards on the table.", "CARDS")]
Piles: TypeAlias = Annotated[
    list[str] | None,
    _flag("A side's captures, yours first. With one for each side, the piles are whole.", "CARDS"),
]
Sweeps: TypeAlias = Annotated[str | None, _flag("This deal's sweeps, by side.", "A,B")]
Score: TypeAlias = Annotated[str | None, _flag("The match's score before this deal.", "A,B")]
LastCapturer: TypeAlias = Annotated[int | None, _flag("The side that took last.", "SIDE")]
Stock: TypeAlias = Annotated[int | None, _flag("How many cards are still to be dealt.", "N")]
Shown: TypeAlias = Annotated[
    list[str] | None, _flag("A declared hand that lies face up: seat 1's, then 2's.", "CARDS")
]
Declared: TypeAlias = Annotated[str | None, _flag("Points from declared hands, by side.", "A,B")]
Wild: TypeAlias = Annotated[str | None, _flag("What the wild seven was declared as.", "RANK")]


def by_side(flag: str, given: str | None, sides: int) -> tuple[int, ...]:
    """Read a figure for each side: `1,0`, or `7-4` as a score is said."""
    if given is None:
        return (0,) * sides
    figures = re.split(r"\s*[,;:\u2013-]\s*|\s+", given.strip())
    if len(figures) != sides or not all(re.fullmatch(r"[0-9]{1,3}", each) for each in figures):
        raise ScopaError("position.figures", flag=flag, given=given, most=MOST_POINTS)
    return tuple(map(int, figures))
