"""Learn to play: the second half of a set deal, in which each of nine cards teaches one thing."""

from typing import NamedTuple

from scopa.engine.dealing import read_deck
from scopa.engine.moves import Move
from scopa.engine.presets import preset
from scopa.tables.table import Table

RULES = preset("famiglia").replace(target=1)
BOTS = (None, "novice")
DECK = read_deck(
    "4D 4H JS AH  6C QD 6D 5C 7S QH  3S AS AC 2S 2D JC  KH 5S 3D 2C AD KC "
    "5H 6H QS 4S 3C QC  KD 7H 5D 7D 2H 4C  JH 7C JD 3H 6S KS",
    RULES,
)
_FIRST_HALF = (
    "QDxAH+JS 5C 6D QHx4H+5C 6Cx6D 7S 3S 2S AC JCxAC+3S+4D AS 2Dx2S 5S ADxAS 3D KCx3D+7S KH 2C"
)
PRELUDE = tuple(_FIRST_HALF.split())


class Step(NamedTuple):
    topic: str
    """Its words are in the catalogues, under `lesson.<topic>`."""
    move: str
    answer: str


STEPS = (
    Step("equal", "5Hx5S", "4S"),
    Step("sum", "6Hx2C+4S", "3C"),
    Step("lay", "QS", "QCxQS"),
    Step("coins", "KDxKH", "7D"),
    Step("settebello", "7Hx7D", "2H"),
    Step("sweep", "5Dx2H+3C", "4C"),
    Step("guard", "JH", "3H"),
    Step("primiera", "7Cx3H+4C", "6S"),
    Step("cards", "JDxJH", "KS"),
)
_SCRIPT = tuple(move for step in STEPS for move in (step.move, step.answer))


def scripted_move(table: Table) -> Move | None:
    """Return the move that a lesson calls for now, from either seat; None at any other table."""
    if not table.lesson or table.phase != "playing":
        return None
    deal, at = table.game.deal, _progress(table)
    return next((move for move in deal.moves if (str(move),) == _SCRIPT[at : at + 1]), None)


def step(table: Table) -> tuple[int, str]:
    """Return the step that a lesson has reached, from 1, and the key of what to say there."""
    if table.phase == "over":
        return len(STEPS), "lesson.done"
    index = _progress(table) // 2
    return index + 1, f"lesson.{STEPS[index].topic}"


def _progress(table: Table) -> int:
    return max(0, len(table.game.deal.plays) - len(PRELUDE)) if table.latest else 0
