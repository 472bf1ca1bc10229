"""Kept scores, the keeper's questions, and its rulings."""

from scopa.app.core.kinds import Kept
from scopa.app.core.wire import message_info
from scopa.app.keeper.kinds import Score
from scopa.app.keeper.wire import (
    AllowedMove,
    KeptDeal,
    KeptScore,
    QuestionInfo,
    RulingInfo,
    ScoredInfo,
)
from scopa.app.results.presenters import point_info
from scopa.app.rules.presenters import rules_info
from scopa.engine.captures import capture_kind
from scopa.engine.cards import SUITS, Cards
from scopa.engine.deal import is_sweep
from scopa.engine.rules import Rules
from scopa.i18n.voice import MOST_MOVES_LISTED
from scopa.keeper.book import Entered, add_up
from scopa.keeper.questions import Question
from scopa.keeper.rulings import Ruling
from scopa.keeper.working import Scored


def kept_score(kept: Kept[Score]) -> KeptScore:
    score = kept.value
    entered = [Entered(deal.totals, deal.outright_winner) for deal in score.deals]
    ledger = add_up(entered, len(score.sides), score.rules)
    running = dict(enumerate(map(list, ledger.running)))
    return KeptScore(
        id=kept.key,
        revision=score.revision,
        rules=rules_info(score.rules, score.rules_name),
        names=score.names,
        teams=score.teams,
        sides=score.sides,
        deals=[
            KeptDeal(entry=d.entry, totals=d.totals, dealer=score.dealer(n), score=running.get(n))
            for n, d in enumerate(score.deals)
        ],
        score=list(ledger.score),
        winner=ledger.winner,
        verdict=message_info(ledger.verdict) if ledger.verdict else None,
        dealer=score.dealer(len(score.deals)),
        updated_at=kept.updated_at,
    )


def question_info(question: Question, rules: Rules) -> QuestionInfo:
    most = rules.pack // (len(SUITS) if question.point == "coins" else 1)
    return QuestionInfo(
        kind=question.kind,
        point=question.point,
        sides=list(question.sides),
        cards=list(question.cards),
        numbers=list(range(most + 1)) if question.kind == "count" else [],
    )


def scored_info(scored: Scored) -> ScoredInfo:
    return ScoredInfo(
        totals=list(scored.totals),
        points=[point_info(point) for point in scored.points],
        why=message_info(scored.why),
        at_most=list(scored.at_most),
    )


def ruling_info(ruling: Ruling, table: Cards, rules: Rules, last_card: bool) -> RulingInfo:
    moves = [m for n, m in enumerate(ruling.moves) if n < MOST_MOVES_LISTED or not m.taken]
    return RulingInfo(
        card=ruling.card,
        moves=[
            AllowedMove(
                taken=list(move.taken),
                sweep=is_sweep(move, table, rules, last_card),
                kind=capture_kind(*move, table, rules) if move.taken else None,
            )
            for move in moves
        ],
        more=len(ruling.moves) - len(moves),
        why=[message_info(reason) for reason in ruling.why],
    )
