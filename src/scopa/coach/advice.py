"""Hints, and judgements of a move against the hint. Nothing here sees a hidden card."""

from functools import partial
from typing import NamedTuple

from scopa.bots.analysis import MoveValue, analyse
from scopa.coach.choice import (
    SURE,
    Choice,
    choose,
    effort_for,
    is_worse,
    measure,
    risks_the_match,
    seed_for,
)
from scopa.coach.explanation import Explanation, Fault, Lead
from scopa.coach.forced import why_forced
from scopa.coach.leads.choosing import lead, reason_among_equals
from scopa.coach.leads.reason import Reason
from scopa.coach.match_score import by_the_score, outright, standing_score
from scopa.coach.phrases import joined, playing
from scopa.coach.replies import Replies
from scopa.coach.sampled import Guesses
from scopa.coach.solved import explain_solved, with_its_line
from scopa.coach.swings import with_remainder
from scopa.engine.messages import message
from scopa.engine.moves import Move, Play
from scopa.engine.scoring import prizes
from scopa.engine.view import View

SMALLEST_MISTAKE = 0.1
_TRACED, _FEWEST_TRACED = 1 / 3, 160  # The share of the guesses that an explanation is read from.
_EFFORT_FOR_A_FORCED_MOVE = 150  # It only gives a point of the chart.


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
    explanation: Explanation
    """Of the best move; but where the move is as good, of the move itself."""
    fault: Fault | None = None
    gain: float = 0.0
    """For the best move, the points by which it beats the next."""


def hint(view: View, choice: Choice | None = None) -> Hint:
    """Name the best move, with what sets it apart from the nearest move that is clearly worse."""
    if len(view.moves) == 1:
        return Hint(view.moves[0], _forced(view))
    choice = choice or choose(view)
    found = _hint(view, choice)
    risk = () if choice.exact else _guesses(view).risk(found.move)
    return found._replace(explanation=found.explanation.adding(*risk))


def best_move(view: View) -> Move:
    """Return the move that `hint` would name, without the cost of explaining it."""
    return choose(view).best.move if len(view.moves) > 1 else view.moves[0]


def loss_of(view: View, move: Move) -> float:
    """Return the loss that `judge` would find, without the cost of explaining it."""
    return measure(view, move, choose(view)).loss if len(view.moves) > 1 else 0.0


def judge(view: View, move: Move, reply: Play | None = None) -> Judgement:
    """Measure what `move` loses against the hint. `reply` is the next play, which all saw."""
    if len(view.moves) == 1:
        win = analyse(view, seed_for(view, "forced"), _EFFORT_FOR_A_FORCED_MOVE).best.win
        return Judgement(move, 0.0, 0.0, win, _forced(view))
    choice = choose(view)
    best, played, loss, error = measure(view, move, choice)
    judged = partial(Judgement, best.move, loss, error, played.win)
    is_risky = best.win > played.win and risks_the_match(played)
    if is_risky and outright(view, best.move, move):
        return judged(_for_the_match(view, best, played, choice.exact, loss), "match")
    if loss >= max(SMALLEST_MISTAKE, SURE * error):
        explain = partial(explain_solved, view) if choice.exact else _guesses(view).explain_fully
        explanation = explain(best.move, move, loss)
        return judged(explanation, explanation.lead.idea or "unexplained")
    if is_risky:
        explanation = _for_the_match(view, best, played, choice.exact, loss)
        return judged(explanation._replace(remark="match"))
    if move == best.move:
        explanation = _hint(view, choice).explanation._replace(swings={}, solution=None)
    else:
        explanation = _as_good(view, best.move, move, loss, choice.exact)
    may_be_unlucky = reply and not choice.exact and _took_a_point(view, reply)
    if unlucky := reply and may_be_unlucky and _guesses(view).bad_luck(move, reply):
        explanation = explanation._replace(details=unlucky, remark="bad_luck")
    is_alone = move == best.move and choice.as_good is None
    return judged(explanation, gain=min(each.loss for each in choice.others) if is_alone else 0.0)


def _hint(view: View, choice: Choice) -> Hint:
    best, worse, as_good = choice.best.move, choice.next_worse, choice.as_good
    for other in filter(risks_the_match, choice.others):
        if other is choice.richest or not is_worse(other) or outright(view, best, other.move):
            loss = max(0.0, choice.best.points - other.points)
            explanation = _for_the_match(view, choice.best, other, choice.exact, loss)
            return Hint(best, explanation, other.move)
    if worse is None:
        assert as_good, "of two moves, the second is as good or worse"
        return Hint(best, _among_equals(view, best, as_good, choice.exact))
    explain = partial(explain_solved, view) if choice.exact else _guesses(view).explain
    return Hint(best, explain(best, worse.move, worse.loss, as_good), worse.move)


def _forced(view: View) -> Explanation:
    return Explanation(Lead(joined(why_forced(view))))


def _among_equals(view: View, move: Move, other: Move, exact: bool) -> Explanation:
    after = Replies(view, move)
    told = lead(after, reason_among_equals(after, Replies(view, other)), other)
    if not exact:
        return Explanation(told, (message("why.close", move=playing(move), other=playing(other)),))
    if told.idea is None and view.unseen:
        same = message("lead.same", cards=view.unseen)
        told = told._replace(words=joined([told.words, same]), idea="counting")
    return with_its_line(Explanation(told), view, move)


def _as_good(view: View, best: Move, move: Move, loss: float, exact: bool) -> Explanation:
    """Tell the player what their own move does, and that the coach's would do as well."""
    explain = partial(explain_solved, view) if exact else _guesses(view).explain
    measured = explain(best, move, loss)
    told = _among_equals(view, move, best, exact)
    return told._replace(swings=measured.swings, solution=measured.solution)


def _for_the_match(
    view: View, best: MoveValue, other: MoveValue, exact: bool, loss: float
) -> Explanation:
    """Explain why a move that is worth no more points is the likelier to win."""
    if exact:
        found = explain_solved(view, best.move, other.move, loss, for_the_match=True)
    else:
        found = _guesses(view).explain(best.move, other.move, best.points - other.points)
    why = outright(view, best.move, other.move) or message("lead.match", score=standing_score(view))
    causes = (each for each in found.details if each.key != "why.played_out")
    return found._replace(
        lead=lead(Replies(view, best.move), Reason("match", why, {})),
        details=(*by_the_score(view, best, other), *causes),
        swings=with_remainder(found.swings, loss),
    )


def _took_a_point(view: View, reply: Play) -> bool:
    return reply.sweep or any((card,) in prizes(view.rules).values() for card in reply.move.taken)


def _guesses(view: View) -> Guesses:
    guesses = max(_FEWEST_TRACED, round(_TRACED * effort_for(view)))
    return Guesses(view, seed_for(view, "explain"), guesses)
