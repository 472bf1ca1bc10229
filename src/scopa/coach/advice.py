"""The best move for one view, and what another move costs. Nothing here sees a hidden card."""

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from scopa.bots.analysis import Analysis, MoveValue, analyse
from scopa.coach.reasons import Fault, why_better, why_outright
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move
from scopa.engine.view import View

EFFORT = 600
"""How many deals are guessed for a choice."""
# More moves or cards share the work, so that a crowded table or a hand of ten is reviewed in time.
_MOVES_AT_FULL_EFFORT, _CARDS_AT_FULL_EFFORT = 5, 3
_EFFORT_FOR_A_FORCED_MOVE = 150  # It only gives a point of the chart.
SURE = 3
"""A gap is beyond noise from this many standard errors."""
SMALLEST_MISTAKE = 0.1
_TRIFLE = 0.04
_CHANCE_THAT_MATTERS = 0.03


class Hint(NamedTuple):
    move: Move
    reason: Message
    rival: Move | None = None
    """The move that the reason sets it apart from."""


class Judgement(NamedTuple):
    """One move against the best. The move is flagged when it has a `fault`."""

    best: Move
    loss: float
    """Expected points. An estimate without bias, so noise can take it below 0."""
    error: float
    """Its standard error; 0 where the position was solved."""
    win: float
    """The chance of winning the match after the move."""
    fault: Fault | None = None
    reason: Message | None = None
    """Why `best` is better."""


def hint(view: View) -> Hint:
    """Name the best move, with the fact that sets it apart from the nearest real alternative."""
    if len(view.moves) == 1:
        return Hint(view.moves[0], message("why.forced"))
    analysis = _first_look(view)
    best = _advised(analysis)
    for other in filter(_risks_the_match, analysis.values):
        if outright := why_outright(view, best.move, other.move):
            return Hint(best.move, outright.words, other.move)
    if best is not analysis.best:
        return Hint(best.move, message("why.match"), analysis.best.move)
    worse = [value for value in analysis.values if value.loss > _TRIFLE]
    if not worse:
        return Hint(best.move, message("why.no_matter"))
    rival = next((value for value in worse if value.loss > SURE * value.loss_error), worse[0])
    reason = why_better(view, best.move, rival.move, rival.loss, analysis.exact)
    return Hint(best.move, reason.words, rival.move)


def judge(view: View, move: Move) -> Judgement:
    """Measure what `move` loses against the hint."""
    if len(view.moves) == 1:
        win = analyse(view, _seed(view, "forced"), _EFFORT_FOR_A_FORCED_MOVE).best.win
        return Judgement(move, 0.0, 0.0, win)
    first = _first_look(view)
    best = _advised(first).move
    if move == best:
        return Judgement(best, 0.0, 0.0, first.of(move).win)
    # The winner of a noisy race looks better than it is, so the gap is measured on fresh guesses.
    pair = replace(view, moves=(best, move))
    second = first if first.exact else analyse(pair, _seed(view, "measure"), _effort(view))
    ours, theirs = second.of(move), second.of(best)
    loss, error = theirs.points - ours.points, max(ours.loss_error, theirs.loss_error)
    if best != first.best.move:
        loss = max(0.0, loss)  # The hint gave up points for the match.
    if _risks_the_match(ours) and (outright := why_outright(view, best, move)):
        return Judgement(best, loss, error, ours.win, outright.fault, outright.words)
    if loss < max(SMALLEST_MISTAKE, SURE * error):
        return Judgement(best, loss, error, ours.win)
    _, fault, reason = why_better(view, best, move, loss, second.exact)
    return Judgement(best, loss, error, ours.win, fault, reason)


def _first_look(view: View) -> Analysis:
    shared = EFFORT * _MOVES_AT_FULL_EFFORT // len(view.moves)
    return analyse(view, _seed(view, "choose"), min(_effort(view), max(shared, EFFORT // 3)))


def _effort(view: View) -> int:
    return EFFORT * _CARDS_AT_FULL_EFFORT // max(_CARDS_AT_FULL_EFFORT, len(view.hand))


def _advised(analysis: Analysis) -> MoveValue:
    """Return the move worth most points, unless another is clearly likelier to win the match."""
    if _risks_the_match(analysis.best):
        return min(analysis.values, key=lambda value: value.win_loss)
    return analysis.best


def _risks_the_match(value: MoveValue) -> bool:
    return value.win_loss > _CHANCE_THAT_MATTERS + SURE * value.win_loss_error


def _seed(view: View, purpose: str) -> int:
    known = (purpose, view.seat, view.hand, view.opening, [str(play.move) for play in view.plays])
    return int.from_bytes(sha256(repr(known).encode()).digest()[:7])
