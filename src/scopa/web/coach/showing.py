"""Views and judgements on the wire."""

from scopa.coach.advice import Judgement
from scopa.coach.keeper.rulings import why_barred
from scopa.coach.review import Turn
from scopa.engine.view import View
from scopa.web.coach.wire import DecisionInfo
from scopa.web.replays import play_info
from scopa.web.wire.base import Said
from scopa.web.wire.state import ViewInfo


def view_info(view: View) -> ViewInfo:
    stuck = set(view.hand) - {move.card for move in view.moves} if view.moves else ()
    blocked = {card: why_barred(card, view.hand, view.table, view.rules) for card in stuck}
    return ViewInfo(
        turn=view.turn if any(view.hand_sizes) else None,
        hand=list(view.hand),
        table=list(view.table),
        moves=[str(move) for move in view.moves],
        blocked={card: Said.of(why) for card, why in blocked.items()},
        dealer=view.dealer,
        hand_sizes=list(view.hand_sizes),
        stock=view.stock,
        opening=list(view.opening),
        opening_sweeps=view.opening_sweeps,
        plays=[play_info(play) for play in view.plays],
        pile_sizes=[len(pile) for pile in view.piles],
        sweeps=list(view.sweeps),
        score=list(view.score),
    )


def decision_info(turn: Turn, judgement: Judgement) -> DecisionInfo:
    view, move = turn
    return DecisionInfo(
        play=len(view.plays),
        hand=view.hand,
        table=view.table,
        move=str(move),
        forced=len(view.moves) == 1,
        best=str(judgement.best),
        loss=round(judgement.loss, 4),
        error=round(judgement.error, 4),
        win=round(judgement.win, 4),
        fault=judgement.fault,
        reason=Said.of(judgement.reason) if judgement.reason else None,
    )
