"""The best move for one view, and what another move costs. Nothing here sees a hidden card."""

from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from scopa.bots.analysis import Analysis, MoveValue, analyse
from scopa.coach.explanation import Explanation, Fault
from scopa.coach.forced import why_forced
from scopa.coach.match_score import by_the_score, outright
from scopa.coach.phrases import playing
from scopa.coach.sampled import Guesses
from scopa.coach.solved import explain_solved
from scopa.coach.swings import with_remainder
from scopa.engine.messages import Message, message
from scopa.engine.moves import Move, Play
from scopa.engine.scoring import prizes
from scopa.engine.view import View

EFFORT = 600
"""How many deals are guessed for a choice."""
# More moves or cards share the work, so that a crowded table or a hand of ten is reviewed in time.
_MOVES_AT_FULL_EFFORT, _CARDS_AT_FULL_EFFORT = 5, 3
_GLANCE = 0.2  # The share of the guesses after which the clear losers are dropped.
_TRACED, _FEWEST_TRACED = 1 / 3, 160  # The share of them that an explanation is read from.
_EFFORT_FOR_A_FORCED_MOVE = 150  # It only gives a point of the chart.
SURE = 3
"""A gap is beyond noise from this many standard errors."""
SMALLEST_MISTAKE = 0.1
_TRIFLE = 0.04
_CHANCE_THAT_MATTERS = 0.03


class Hint(NamedTuple):
    move: Move
    explanation: Explanation
    rival: Move | None = None
    """The move that the explanation sets it apart from."""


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
    explanation: Explanation | None = None


class _Choice(NamedTuple):
    best: MoveValue
    richest: MoveValue
    """The move worth most points. It is not `best` when the match changes the choice."""
    others: list[MoveValue]
    exact: bool


def hint(view: View) -> Hint:
    """Name the best move, with what sets it apart from the nearest move that is clearly worse."""
    if len(view.moves) == 1:
        return Hint(view.moves[0], Explanation(why_forced(view)))
    choice = _choose(view)
    best, guesses = choice.best.move, None if choice.exact else _guesses(view)
    risky = (
        value
        for value in filter(_risks_the_match, choice.others)
        if value is choice.richest or not _is_worse(value) or outright(view, best, value.move)
    )
    if other := next(risky, None):
        rival: Move | None = other.move
        loss = max(0.0, choice.best.points - other.points)
        explanation = _for_the_match(view, choice.best, other, choice.exact, loss)
    else:
        worse = next(filter(_is_worse, choice.others), None)
        rival, loss = (worse.move, worse.loss) if worse else (None, 0.0)
        if guesses is None:
            explanation = explain_solved(view, best, rival, loss, for_the_match=False)
        else:
            explanation = guesses.explain(best, rival, loss) if rival else Explanation(())
        if close := [value.move for value in choice.others if not _is_worse(value)]:
            explanation = explanation.adding(_too_close(best, close[0], choice.exact))
    return Hint(best, explanation.adding(*guesses.risk(best) if guesses else ()), rival)


def best_move(view: View) -> Move:
    """Return the move that `hint` would name, without the cost of explaining it."""
    return _choose(view).best.move if len(view.moves) > 1 else view.moves[0]


def loss_of(view: View, move: Move) -> float:
    """Return the loss that `judge` would find, without the cost of explaining it."""
    return _measure(view, move, _choose(view))[0].loss if len(view.moves) > 1 else 0.0


def judge(view: View, move: Move, reply: Play | None = None) -> Judgement:
    """Measure what `move` loses against the hint. `reply` is the next play, which all saw."""
    if len(view.moves) == 1:
        win = analyse(view, _seed(view, "forced"), _EFFORT_FOR_A_FORCED_MOVE).best.win
        return Judgement(move, 0.0, 0.0, win, None, Explanation(why_forced(view)))
    choice = _choose(view)
    judgement, best, played = _measure(view, move, choice)
    loss, explanation = judgement.loss, Explanation(())
    risks_the_match = best.win > played.win and _risks_the_match(played)
    if risks_the_match and outright(view, best.move, move):
        explanation = _for_the_match(view, best, played, choice.exact, loss)
        return judgement._replace(fault="coins", explanation=explanation)
    if loss >= max(SMALLEST_MISTAKE, SURE * judgement.error):
        explanation = _explain(view, best.move, move, loss, choice.exact, fully=True)
        return judgement._replace(fault=explanation.cause, explanation=explanation)
    if risks_the_match:
        explanation = _for_the_match(view, best, played, choice.exact, loss)
        return judgement._replace(explanation=explanation)
    if move != best.move:
        explanation = _explain(view, best.move, move, loss, choice.exact, fully=False)
        is_equal = choice.exact and best.points == played.points
        explanation = explanation._replace(sentences=(_too_close(best.move, move, is_equal),))
    if reply and not choice.exact and _took_a_point(view, reply):
        explanation = explanation.adding(*_guesses(view).bad_luck(move, reply))
    return judgement._replace(explanation=explanation if explanation.sentences else None)


def _measure(view: View, move: Move, choice: _Choice) -> tuple[Judgement, MoveValue, MoveValue]:
    """Return a judgement without words, and the values of the best move and of `move`."""
    best = choice.best
    if move == best.move:
        return Judgement(move, 0.0, 0.0, best.win), best, best
    if choice.exact:
        played = next(value for value in choice.others if value.move == move)
    else:
        # The winner of a noisy race looks better than it is: measure the gap on fresh guesses.
        pair = replace(view, moves=(best.move, move))
        second = analyse(pair, _seed(view, "measure"), _effort(view))
        best, played = second.of(best.move), second.of(move)
    loss, error = best.points - played.points, max(best.loss_error, played.loss_error)
    if choice.best is not choice.richest:
        loss = max(0.0, loss)  # The hint gave up points for the match.
    return Judgement(best.move, loss, error, played.win), best, played


def _choose(view: View) -> _Choice:
    """Glance at every move, and spend the rest of the guesses on those that may be best."""
    shared = EFFORT * _MOVES_AT_FULL_EFFORT // len(view.moves)
    effort = min(_effort(view), max(shared, EFFORT // 3))
    analysis = analyse(view, _seed(view, "glance"), round(_GLANCE * effort))
    dropped = [value for value in analysis.values if _is_worse(value) and value.win_loss > 0]
    if analysis.exact or len(dropped) == len(view.moves) - 1:
        dropped = []
    else:
        out = {each.move for each in dropped}
        moves = tuple(move for move in view.moves if move not in out)
        rest = round((1 - _GLANCE) * effort)
        analysis = analyse(replace(view, moves=moves), _seed(view, "choose"), rest)
    best = _advised(analysis)
    others = [value for value in (*analysis.values, *dropped) if value is not best]
    return _Choice(best, analysis.best, others, analysis.exact)


def _is_worse(value: MoveValue) -> bool:
    return value.loss > max(_TRIFLE, SURE * value.loss_error)


def _advised(analysis: Analysis) -> MoveValue:
    """Return the move worth most points, unless another is clearly likelier to win the match."""
    if _risks_the_match(analysis.best):
        return min(analysis.values, key=lambda value: value.win_loss)
    return analysis.best


def _risks_the_match(value: MoveValue) -> bool:
    return value.win_loss > _CHANCE_THAT_MATTERS + SURE * value.win_loss_error


def _explain(
    view: View, best: Move, move: Move, loss: float, exact: bool, fully: bool
) -> Explanation:
    if exact:
        return explain_solved(view, best, move, loss, for_the_match=False)
    guesses = _guesses(view)
    return (guesses.explain_fully if fully else guesses.explain)(best, move, loss)


def _for_the_match(
    view: View, best: MoveValue, other: MoveValue, exact: bool, loss: float
) -> Explanation:
    """Explain why a move that is worth no more points is the likelier to win."""
    if exact:
        found = explain_solved(view, best.move, other.move, loss, for_the_match=True)
    else:
        found = _guesses(view).explain(best.move, other.move, best.points - other.points)
        found = found._replace(swings=with_remainder(found.swings, loss))
    if words := outright(view, best.move, other.move):
        return found._replace(sentences=(words,))
    causes = () if found.cause == "unexplained" else found.sentences
    return found._replace(sentences=(*by_the_score(view, best, other), *causes))


def _too_close(best: Move, other: Move, is_equal: bool) -> Message:
    return message(
        "why.equal" if is_equal else "why.close", move=playing(best), other=playing(other)
    )


def _took_a_point(view: View, reply: Play) -> bool:
    return reply.sweep or any((card,) in prizes(view.rules).values() for card in reply.move.taken)


def _guesses(view: View) -> Guesses:
    return Guesses(
        view, _seed(view, "explain"), max(_FEWEST_TRACED, round(_TRACED * _effort(view)))
    )


def _effort(view: View) -> int:
    return EFFORT * _CARDS_AT_FULL_EFFORT // max(_CARDS_AT_FULL_EFFORT, len(view.hand))


def _seed(view: View, purpose: str) -> int:
    known = (purpose, view.seat, view.hand, view.opening, [str(play.move) for play in view.plays])
    return int.from_bytes(sha256(repr(known).encode()).digest()[:7])
