"""The points of a deal, and the end of a match."""

from scopa.engine.scoring.ending import match_winner, total_score, verdict
from scopa.engine.scoring.sheet import (
    ENOUGH_COINS,
    FEW_CARDS,
    SHORTEST_NAPOLA,
    DealResult,
    margin,
    match_prize,
    match_prize_left,
    napola_run,
    prize_points,
    prizes,
    score_piles,
)

__all__ = [
    "ENOUGH_COINS",
    "FEW_CARDS",
    "SHORTEST_NAPOLA",
    "DealResult",
    "margin",
    "match_prize",
    "match_prize_left",
    "match_winner",
    "napola_run",
    "prize_points",
    "prizes",
    "score_piles",
    "total_score",
    "verdict",
]
