"""Matches as lines of a list: a device's, and a table's with its running count."""

from collections import Counter
from collections.abc import Sequence

from scopa.app.devices import Listed
from scopa.app.presenters.players import match_players, shown_names
from scopa.app.presenters.rules import rules_info
from scopa.app.wire.state import PastMatch, TableSummary, WinCount
from scopa.tables.listings import Status
from scopa.tables.replay import shared_rules
from scopa.tables.table import Table, TableMatch


def table_summary(listed: Listed, status: Status | None) -> TableSummary:
    summary = listed.summary
    now = status if status and status.match_number <= listed.match_number else None
    awaited = now.awaited if now else []
    return TableSummary(
        id=listed.table_id,
        match_number=listed.match_number,
        phase=summary.phase,
        rules=rules_info(shared_rules(tuple(summary.rules.items())), summary.rules_name),
        teams=summary.teams,
        names=shown_names(summary.names, summary.bots),
        bots=summary.bots,
        seats=summary.seats,
        score=summary.score,
        winner=summary.winner,
        finished_deals=summary.finished_deals,
        practice=summary.practice,
        absentees=list(summary.absentees),
        updated_at=listed.updated_at,
        your_turn=any(seat in awaited for seat in summary.seats),
        awaited=awaited,
        rematch=now.rematch if now else [],
        due_at=now.due_at if now else None,
        slow=status is not None and status.slow,
        permanent=status is not None and status.permanent,
        name=status.name if status else "",
    )


def past_match(game: TableMatch) -> PastMatch:
    return PastMatch(
        number=game.number,
        players=match_players(game),
        score=list(game.match.score),
        winner=game.match.winner,
        finished_deals=len(game.match.results),
        played_at=game.played_at or None,
    )


def running_count(table: Table, seated: Sequence[str | None]) -> list[WinCount]:
    """Count wins by name, so that they follow players from seat to seat, and stay when they go."""

    def team(names: Sequence[str | None], side: int) -> tuple[str, ...]:
        return tuple(sorted(name for name in names[side :: table.seating.sides] if name))

    sides = {team(seated, side): side for side in range(table.seating.sides)}
    wins = Counter(dict.fromkeys(filter(None, sides), 0))
    for (side, names, bots), count in table.wins.items():
        wins[team(shown_names(names, bots), side)] += count
    return [
        WinCount(names=list(names), wins=count, side=sides.get(names))
        for names, count in wins.most_common()
    ]
