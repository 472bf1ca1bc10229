"""Before the draw: reading the list of entrants, and suggesting a format."""

import random
from collections import Counter

from scopa.app.contests import wire
from scopa.app.core.context import App
from scopa.app.core.operations import operation
from scopa.app.core.wire import FileName
from scopa.app.rules.reading import read_rules
from scopa.contests import entry_lists, suggestion
from scopa.contests.plan import check_count, most_rounds
from scopa.records import files

_MOST_MEGABYTES = 1


@operation("POST /api/contests/list", most_bytes=_MOST_MEGABYTES * 1_000_000)
async def read_contest_list(app: App, body: wire.TypedList) -> wire.EntryList:
    """Find the entrants in a list that was typed or pasted."""
    names = await app.chores.run(lambda: entry_lists.read_entrants(body.text, body.team_size))
    if body.draw_teams:
        names = entry_lists.draw_teams(names, body.team_size, random.SystemRandom())
    return entry_list(names, body.team_size)


@operation("POST /api/contests/file", most_bytes=_MOST_MEGABYTES * 1_000_000)
async def read_contest_file(
    app: App, body: bytes, team_size: wire.TeamSize = 1, name: FileName = "list"
) -> wire.EntryList:
    """Find the entrants in a spreadsheet's CSV."""
    with files.naming(name):
        text = await app.chores.run(lambda: files.decode(body, _MOST_MEGABYTES))
    return await read_contest_list(app, wire.TypedList(text=text, team_size=team_size))


@operation("POST /api/contests/forecast")
async def forecast_contest(body: wire.Hall) -> wire.Outlook:
    """For each format that so many can play, its matches and its length."""
    entrants, tables = body.entrants, body.tables
    check_count(entrants)
    each = body.minutes_a_match or suggestion.minutes_a_match(read_rules(body.rules), body.best_of)
    forecasts = []
    for found in suggestion.suggest(entrants, tables, body.minutes, each) if entrants > 1 else []:
        rounds = found.rounds and min(body.rounds or found.rounds, most_rounds(entrants))
        chosen = found.format, found.consolation, rounds, body.pool_size
        forecast = suggestion.forecast(entrants, tables, each, *chosen)
        forecasts.append(wire.Forecast(**forecast._asdict()))
    return wire.Outlook(forecasts=forecasts, minutes_a_match=each)


def entry_list(names: list[str], team_size: int) -> wire.EntryList:
    uses = Counter(name.casefold() for name in names)
    return wire.EntryList(
        names=names,
        text=entry_lists.write_entrants(names),
        alone=list(filter(entry_lists.is_alone, names)) if team_size > 1 else [],
        namesakes=list({n.casefold(): n for n in names if uses[n.casefold()] > 1}.values()),
    )
