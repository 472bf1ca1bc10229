"""A device's record against each level."""

from scopa.app.context import App
from scopa.app.registry import use_case
from scopa.app.wire.progress import LevelRecord, RecordInfo
from scopa.bots.levels import CHARACTERS, DEFAULT_LEVEL, levels
from scopa.coach.ladder import Outcome, suggest
from scopa.engine.seating import Seating
from scopa.tables.listings import Summary


@use_case
async def record_by_level(app: App, device: str) -> RecordInfo:
    summaries = [listed.summary for listed in reversed(await app.device(device).matches())]
    counted = [(each, outcome) for each in summaries if (outcome := _outcome(each))]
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


def _outcome(match: Summary) -> Outcome | None:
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
