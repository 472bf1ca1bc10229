"""Finished deals. Nothing here looks at a deal in progress."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from scopa.app.core.wire import message_info
from scopa.app.results.names import player_infos
from scopa.app.results.wire import (
    DealReplay,
    DeclarationInfo,
    MatchReplay,
    PlayInfo,
    PointInfo,
    Position,
    ProofInfo,
    ResultInfo,
    Sheet,
    StepInfo,
)
from scopa.app.rules.presenters import rules_info
from scopa.engine.cards import Cards
from scopa.engine.deal import Deal
from scopa.engine.declarations import Declaration
from scopa.engine.fair_shuffle import Proof
from scopa.engine.match import Match
from scopa.engine.moves import Play
from scopa.engine.scoring import DealResult, match_winner, total_score, verdict
from scopa.engine.scoring.points import Point
from scopa.records import Player, Record
from scopa.records.record import Proxy
from scopa.tables import proxies


def play_infos(plays: Sequence[Play], marks: Mapping[int, Proxy]) -> list[PlayInfo]:
    return [_play_info(play, marks.get(index)) for index, play in enumerate(plays)]


@lru_cache(8192)  # Every state carries all the plays of its deal.
def _play_info(play: Play, by: Proxy | None) -> PlayInfo:
    seat, (card, taken), sweep = play
    return PlayInfo(seat=seat, card=card, taken=list(taken), sweep=sweep, by=by)


def card_lists(groups: Iterable[Cards]) -> list[list[str]]:
    return [list(cards) for cards in groups]


def declaration_infos(declarations: Iterable[Declaration]) -> list[DeclarationInfo]:
    return [DeclarationInfo(**each._asdict()) for each in declarations]


def point_info(point: Point) -> PointInfo:
    steps = [
        StepInfo(
            rank=step.rank,
            contenders=list(step.contenders),
            counts=list(step.counts),
            counted=card_lists(step.counted),
            cancelled=card_lists(step.cancelled),
            cancelled_by=card_lists(step.cancelled_by),
        )
        for step in point.steps
    ]
    return PointInfo(
        kind=point.kind,
        compared=point.compared,
        awards=list(point.awards),
        counts=list(point.counts),
        cards=card_lists(point.cards),
        steps=steps,
    )


def result_info(result: DealResult) -> ResultInfo:
    return ResultInfo(
        totals=list(result.totals),
        points=[point_info(point) for point in result.points],
        piles=card_lists(result.piles),
        sweeps=list(result.sweeps),
        leftovers=list(result.leftovers),
        last_capturer=result.last_capturer,
    )


def sheet(match: Match, proofs: Sequence[Proof | None], match_number: int, number: int) -> Sheet:
    """Return the score sheet of a finished deal, numbered from 1."""
    score = total_score(match.results[:number], match.seating)
    proof = proofs[number - 1] if number <= len(proofs) else None
    result = match.results[number - 1]
    why = verdict(score, match.rules, result.outright_winner)
    return Sheet(
        match_number=match_number,
        deal_number=number,
        result=result_info(result),
        score=list(score),
        winner=match_winner(score, match.rules, result.outright_winner),
        verdict=message_info(why) if why else None,
        deck=list(match.past.deals[number - 1].setup.deck),
        proof=_proof_info(proof) if proof else None,
    )


def match_replay(
    record: Record, match_number: int = 1, rules_name: str | None = None, only: int | None = None
) -> MatchReplay:
    """Lay out a match's finished deals, or `only` one of them, with all hands open."""
    match, seating = record.match, record.match.seating
    players = record.players or (Player(),) * seating.players
    deals = [
        DealReplay(
            sheet=sheet(match, record.shuffles, match_number, number),
            dealer=deal.setup.dealer,
            plays=play_infos(deal.plays, proxies.marks(record.proxy_plays, number - 1)),
            declarations=declaration_infos(deal.declarations),
            positions=[_position(position) for position in deal.positions()],
        )
        for number, deal in enumerate(match.past.deals, 1)
        if only in (None, number)
    ]
    return MatchReplay(
        rules=rules_info(match.rules, rules_name),
        teams=seating.teams,
        players=player_infos(players, seating, proxies.absentees(match, record.proxy_plays)),
        deals=deals,
        practice=record.practice,
        score=list(match.score),
        winner=match.winner,
    )


def _proof_info(proof: Proof) -> ProofInfo:
    commitment, secret, contributions = proof
    return ProofInfo(commitment=commitment, secret=secret, contributions=list(contributions))


def _position(deal: Deal) -> Position:
    piles, sweeps, _ = deal.takings()
    return Position(
        hands=card_lists(deal.hands),
        table=list(deal.table),
        turn=None if deal.is_over else deal.turn,
        pile_sizes=[len(pile) for pile in piles],
        sweeps=list(sweeps),
        stock=sum(deal.rounds_left) * len(deal.hands),
    )
