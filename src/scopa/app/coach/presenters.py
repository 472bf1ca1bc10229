"""The coach's positions, hints and judgements."""

from scopa.app.coach.wire import (
    DecisionInfo,
    Explained,
    HintInfo,
    LineInfo,
    RiskInfo,
    SolutionInfo,
    StandingInfo,
)
from scopa.app.core.wire import message_info
from scopa.app.results.presenters import card_lists, play_infos
from scopa.app.tables.views import ViewInfo, view_info
from scopa.coach.advice import Hint, Judgement
from scopa.coach.explanation import Explanation, Line, Risk
from scopa.coach.phrases import joined
from scopa.coach.review import Turn
from scopa.coach.standing import standings
from scopa.engine.view import View
from scopa.keeper.rulings import why_barred


def position_info(view: View) -> ViewInfo:
    """Show a position to practise on."""
    stuck = set(view.hand) - {move.card for move in view.moves} if view.moves else ()
    blocked = {card: why_barred(card, view.hand, view.table, view.rules_now) for card in stuck}
    return view_info(view, view.moves, blocked)


def hint_info(view: View, hint: Hint) -> HintInfo:
    move, explanation, rival = hint
    return HintInfo(
        move=str(move), rival=str(rival) if rival else None, **vars(_explained(view, explanation))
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
    explanation = judgement.explanation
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
        remark=explanation.remark,
        **vars(_explained(view, explanation)),
    )


def _explained(view: View, explanation: Explanation) -> Explained:
    words, idea, risk, kept = explanation.lead
    details = explanation.details
    return Explained(
        reason=message_info(words),
        details=message_info(joined(details)) if details else None,
        idea=idea,
        risk=_risk_info(risk) if risk else None,
        kept=list(kept),
        swings={kind: round(swing, 4) + 0.0 for kind, swing in explanation.swings.items()},
        solution=_solution_info(view, explanation),
    )


def _risk_info(risk: Risk) -> RiskInfo:
    move, cards, ranks, sweep = risk
    return RiskInfo(move=str(move), cards=list(cards), ranks=list(ranks), sweep=sweep)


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
