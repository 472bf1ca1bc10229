"""A player's wins and losses against each level."""

from dataclasses import dataclass

from scopa.app.core.operations import operation
from scopa.app.core.wire import Reply
from scopa.app.players.player import Player
from scopa.app.results.history import results_of
from scopa.app.results.kinds import Result
from scopa.bots.levels import CHARACTERS, DEFAULT_LEVEL, levels
from scopa.coach.ladder import Outcome, Reason, suggest
from scopa.engine.seating import Seating


@dataclass(kw_only=True)
class LevelRecord(Reply):
    level: str
    character: str
    won: list[bool]
    """For each match against this level, the oldest first."""


@dataclass(kw_only=True)
class RecordInfo(Reply):
    levels: list[LevelRecord]
    """The weakest first."""
    suggested: str
    reason: Reason


@operation("GET /api/device/record")
async def record_by_level(me: Player) -> RecordInfo:
    """Wins and losses against each level, and the level to play next."""
    results = reversed(await results_of(me))
    counted = [(each, outcome) for each in results if (outcome := _outcome(each))]
    # Among three sides or more, losing most matches is no sign of too hard a level.
    even = [outcome for each, outcome in counted if len(each.score) == 2]
    suggested, reason = suggest(even, levels(), DEFAULT_LEVEL)
    return RecordInfo(
        levels=[
            LevelRecord(
                level=level,
                character=CHARACTERS[level],
                won=[outcome.won for _, outcome in counted if outcome.level == level],
            )
            for level in levels()
        ],
        suggested=suggested,
        reason=reason,
    )


def _outcome(match: Result) -> Outcome | None:
    """Count a match against its strongest opponent, if one person played it all among bots."""
    if match.winner is None or match.practice or match.absentees:
        return None
    if len(match.seats) != 1 or match.bots.count(None) != 1:
        return None
    seating = Seating(len(match.bots), match.teams)
    side = seating.side(match.seats[0])
    met = {bot for seat, bot in enumerate(match.bots) if seating.side(seat) != side}
    strongest = next((level for level in reversed(levels()) if level in met), None)
    return Outcome(strongest, match.winner == side) if strongest else None
