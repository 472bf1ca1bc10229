"""The coach's positions, hints and judgements."""

from scopa.app.presenters.messages import message_info
from scopa.app.presenters.replays import card_lists
from scopa.app.presenters.state import view_info
from scopa.app.wire.coach import DecisionInfo, HintInfo, StandingInfo
from scopa.app.wire.state import ViewInfo
from scopa.coach.advice import Hint, Judgement
from scopa.coach.keeper.rulings import why_barred
from scopa.coach.review import Turn
from scopa.coach.standing import standings
from scopa.engine.view import View


def position_info(view: View) -> ViewInfo:
    """Show a position to practise on."""
    stuck = set(view.hand) - {move.card for move in view.moves} if view.moves else ()
    blocked = {card: why_barred(card, view.hand, view.table, view.rules) for card in stuck}
    return view_info(view, view.moves, blocked)


def hint_info(hint: Hint) -> HintInfo:
    return HintInfo(move=str(hint.move), reason=message_info(hint.reason))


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
    view, move = turn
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
        reason=message_info(judgement.reason) if judgement.reason else None,
    )
