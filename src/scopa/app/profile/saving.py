"""From a table to what a backup holds of it, which is no card that its player cannot see."""

import random
from collections.abc import Sequence
from dataclasses import replace

from scopa import records
from scopa.app.presenters.replays import record_of
from scopa.app.profile.backup_file import SavedMatch, SavedTable
from scopa.engine.match import Match
from scopa.engine.sampling import sample_deal
from scopa.engine.view import View
from scopa.tables.table import Table, TableMatch


def saved_table(table: Table, matches: Sequence[SavedMatch]) -> SavedTable:
    settings = table.settings
    return SavedTable(
        table.origin or table.id, settings.name, table.rules_name or "", settings.permanent, matches
    )


def saved_matches(
    games: Sequence[TableMatch], device: str, played_at: dict[int, float]
) -> list[SavedMatch]:
    """`played_at` holds the numbers of the matches that are on the device's list."""
    return [
        saved
        for played in games
        if played.number in played_at
        if (saved := _saved_match(played, device, played_at[played.number]))
    ]


def _saved_match(played: TableMatch, device: str, at: float) -> SavedMatch | None:
    people = [number for number, seat in enumerate(played.seats) if seat.key]
    mine = [seat for seat in people if (key := played.seats[seat].key) and key.device == device]
    record = record_of(played)
    if played.is_playing and len(people) == 1 and mine:
        # The deal goes on from where it stands, with the unseen cards shuffled again.
        view = View.of(played.deal, mine[0], played.match.results)
        deal = sample_deal(view, random.SystemRandom())
        match = Match(deal, replace(played.match.past, seed=0, decks_to_come=()))
        record = replace(record, match=match, proxy_plays=played.proxy_plays)
        return SavedMatch(records.to_text(record), mine, at)
    if not played.match.results and mine != people:
        return None
    return SavedMatch(records.to_text(record, finished_only=True), mine, at)
