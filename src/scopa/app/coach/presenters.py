"""The coach's positions, hints and judgements."""

from scopa.app.coach.wire import DecisionInfo, HintInfo, LineInfo, SolutionInfo, StandingInfo
from scopa.app.core.wire import message_info
from scopa.app.results.presenters import card_lists, play_infos
from scopa.app.tables.views import ViewInfo, view_info
from scopa.coach.advice import Hint, Judgement
from scopa.coach.explanation import Explanation, Line
from scopa.coach.review import Turn
from scopa.coach.standing import standings
from scopa.engine.view import View
from scopa.keeper.rulings import why_barred


def position_info(view: View) -> ViewInfo:
    """Show a position to practise on."""
    stuck = set(view.hand) - {move.card for move in view.moves} if view.moves else ()
    blocked = {card: why_barred(card, view.hand, view.table, view.rules) for card in stuck}
    return view_info(view, view.moves, blocked)


def hint_info(view: View, hint: Hint) -> HintInfo:
    move, explanation, rival = hint
    return HintInfo(
        move=str(move),
        reason=message_info(explanation.reason),
        rival=str(rival) if rival else None,
        swings=_swings(explanation),
        solution=_solution_info(view, explanation),
    )


def standing_infos(view: View, seat: int) -> list[StandingInfo]:
    found = standings(view.piles, view.seating.side(seat), view.rules)
    return [
        StandingInfo(
            kind=kind,
            state=state,
            counts=list(point.counts),
            cards=card_lists(point.cards) if kind == "primiera" else [],
            left=left,
        )
        for kind, (state, point, left) in found.items()
    ]


def decision_info(turn: Turn, judgement: Judgement) -> DecisionInfo:
    view, move, _ = turn
    explanation = judgement.explanation or Explanation(())
    return DecisionInfo(
        play=len(view.plays),
        hand=list(view.hand),
        table=list(view.table),
        move=str(move),
        forced=len(view.moves) == 1,
        best=str(judgement.best),
        loss=round(judgement.loss, 4),
        error=round(judgement.error, 4),
        win=round(judgement.win, 4),
        fault=judgement.fault,
        reason=message_info(explanation.reason) if explanation.sentences else None,
        remark=explanation.remark,
        swings=_swings(explanation),
        solution=_solution_info(view, explanation),
    )


def _swings(explanation: Explanation) -> dict[str, float]:
    return {kind: round(swing, 4) + 0.0 for kind, swing in explanation.swings.items()}


def _solution_info(view: View, explanation: Explanation) -> SolutionInfo | None:
    if explanation.solution is None:
        return None
    other_hand, best, worse = explanation.solution
    return SolutionInfo(
        seat=view.turn,
        table=list(view.table),
        hands=[list(view.hand if seat == view.turn else other_hand) for seat in range(2)],
        best=_line_info(best),
        worse=_line_info(worse) if worse else None,
    )


def _line_info(line: Line) -> LineInfo:
    return LineInfo(
        plays=play_infos(line.plays, {}),
        totals=list(line.result.totals),
        last_capturer=line.result.last_capturer,
    )
