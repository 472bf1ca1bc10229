"""Which move is best for one view, and by how much. Nothing here sees a hidden card."""

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from scopa.bots.analysis import Analysis, MoveValue, analyse
from scopa.engine.moves import Move
from scopa.engine.view import View

EFFORT = 600
"""How many deals are guessed for a choice."""
# More moves or cards share the work, so that a crowded table or a hand of ten is reviewed in time.
_MOVES_AT_FULL_EFFORT, _CARDS_AT_FULL_EFFORT = 5, 3
_GLANCE = 0.2  # The share of the guesses after which the clear losers are dropped.
SURE = 3
"""A gap is beyond noise from this many standard errors."""
_TRIFLE = 0.04
_CHANCE_THAT_MATTERS = 0.03


class Choice(NamedTuple):
    best: MoveValue
    richest: MoveValue
    """The move worth most points. It is not `best` when the match changes the choice."""
    others: list[MoveValue]
    exact: bool

    @property
    def next_worse(self) -> MoveValue | None:
        """The best of the moves that are clearly worse."""
        return min(filter(is_worse, self.others), key=lambda value: value.loss, default=None)

    @property
    def as_good(self) -> Move | None:
        """The best of those that are not."""
        return next((value.move for value in self.others if not is_worse(value)), None)


class Gap(NamedTuple):
    best: MoveValue
    played: MoveValue
    loss: float
    error: float


def choose(view: View) -> Choice:
    """Glance at every move, and spend the rest of the guesses on those that may be best."""
    shared = EFFORT * _MOVES_AT_FULL_EFFORT // len(view.moves)
    effort = min(effort_for(view), max(shared, EFFORT // 3))
    glance = analyse(view, seed_for(view, "glance"), round(_GLANCE * effort))
    dropped = [value for value in glance.values if is_worse(value) and value.win_loss > 0]
    if glance.exact or len(dropped) == len(view.moves) - 1:
        return choice_in(glance)
    out = {each.move for each in dropped}
    rest = replace(view, moves=tuple(move for move in view.moves if move not in out))
    choice = choice_in(analyse(rest, seed_for(view, "choose"), round((1 - _GLANCE) * effort)))
    return choice._replace(others=[*choice.others, *dropped])


def choice_in(analysis: Analysis) -> Choice:
    """Advise the move worth most points, unless another is clearly likelier to win the match."""
    best = richest = analysis.best
    if risks_the_match(richest):
        best = min(analysis.values, key=lambda value: value.win_loss)
    others = [value for value in analysis.values if value is not best]
    return Choice(best, richest, others, analysis.exact)


def measure(view: View, move: Move, choice: Choice) -> Gap:
    """Measure what `move` loses against the choice."""
    best = choice.best
    if move == best.move:
        return Gap(best, best, 0.0, 0.0)
    if choice.exact:
        played = next(value for value in choice.others if value.move == move)
    else:
        # The winner of a noisy race looks better than it is: measure the gap on fresh guesses.
        pair = replace(view, moves=(best.move, move))
        second = analyse(pair, seed_for(view, "measure"), effort_for(view))
        best, played = second.of(best.move), second.of(move)
    loss, error = best.points - played.points, max(best.loss_error, played.loss_error)
    if choice.best is not choice.richest:
        loss = max(0.0, loss)  # The hint gave up points for the match.
    return Gap(best, played, loss, error)


def is_worse(value: MoveValue) -> bool:
    return value.loss > max(_TRIFLE, SURE * value.loss_error)


def risks_the_match(value: MoveValue) -> bool:
    return value.win_loss > _CHANCE_THAT_MATTERS + SURE * value.win_loss_error


def effort_for(view: View) -> int:
    return EFFORT * _CARDS_AT_FULL_EFFORT // max(_CARDS_AT_FULL_EFFORT, len(view.hand))


def seed_for(view: View, purpose: str) -> int:
    """The same view always gets the same guesses."""
    known = (purpose, view.seat, view.hand, view.opening, [str(play.move) for play in view.plays])
    return int.from_bytes(sha256(repr(known).encode()).digest()[:7])
