"""Finished deals on the wire. Nothing here looks at a deal in progress."""

from collections.abc import Sequence

from scopa.engine.deal import Deal
from scopa.engine.fair_shuffle import Proof
from scopa.engine.match import Match
from scopa.engine.moves import Play
from scopa.engine.scoring import DealResult, match_winner
from scopa.engine.view import total_score
from scopa.records import Player, Record
from scopa.tables.table import Game
from scopa.web.players import players_of
from scopa.web.wire.rules import RulesInfo
from scopa.web.wire.sheets import (
    DealReplay,
    MatchReplay,
    PlayerInfo,
    PlayInfo,
    PointInfo,
    Position,
    ProofInfo,
    ResultInfo,
    Sheet,
    StepInfo,
)


def record_of(game: Game) -> Record:
    """Return a match's record. Only its finished deals may be shown or written."""
    return Record(game.match, players_of(game.seats), game.proofs[: len(game.match.results)])


def play_info(play: Play) -> PlayInfo:
    seat, (card, taken), sweep = play
    return PlayInfo(seat=seat, card=card, taken=taken, sweep=sweep)


def result_info(result: DealResult) -> ResultInfo:
    points = [
        PointInfo(**point._asdict() | {"steps": [StepInfo(**s._asdict()) for s in point.steps]})
        for point in result.points
    ]
    return ResultInfo(
        totals=result.totals,
        points=points,
        piles=result.piles,
        sweeps=result.sweeps,
        leftovers=result.leftovers,
        last_capturer=result.last_capturer,
    )


def sheet(match: Match, proofs: Sequence[Proof | None], match_number: int, number: int) -> Sheet:
    """Return the score sheet of a finished deal, numbered from 1."""
    score = total_score(match.results[:number], match.seating)
    proof = proofs[number - 1] if number <= len(proofs) else None
    return Sheet(
        match_number=match_number,
        deal_number=number,
        result=result_info(match.results[number - 1]),
        score=score,
        winner=match_winner(score, match.rules),
        deck=match.past.deals[number - 1].setup.deck,
        proof=ProofInfo(**proof._asdict()) if proof else None,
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
            plays=[play_info(play) for play in deal.plays],
            positions=[_position(position) for position in deal.positions()],
        )
        for number, deal in enumerate(match.past.deals, 1)
        if only in (None, number)
    ]
    return MatchReplay(
        rules=RulesInfo.of(match.rules, rules_name),
        teams=seating.teams,
        players=[
            PlayerInfo(
                name=name.encode(errors="replace").decode(), bot=bot, side=seating.side(seat)
            )
            for seat, (name, bot) in enumerate(players)
        ],
        deals=deals,
        score=match.score,
        winner=match.winner,
    )


def _position(deal: Deal) -> Position:
    piles, sweeps, _ = deal.takings()
    return Position(
        hands=deal.hands,
        table=deal.table,
        turn=None if deal.is_over else deal.turn,
        pile_sizes=[len(pile) for pile in piles],
        sweeps=sweeps,
        stock=sum(deal.rounds_left) * len(deal.hands),
    )
