"""The deal of the day. Its deck and its opponent follow from the date, so it needs no server."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from scopa.bots import weight_lookup
from scopa.bots.expert import ChampionBot, ExpertBot
from scopa.engine.fair_shuffle import shuffle
from scopa.engine.match import Match
from scopa.engine.moves import Move
from scopa.engine.presets import preset, seating_for
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.engine.view import View

RULES = preset("famiglia")
"""Where no game is named."""
PLAYER = 0
_DAY = timedelta(days=1)


def seating_of(rules: Rules) -> Seating:
    return seating_for(rules, "customary")


def match_after(day: date, moves: Iterable[str] = (), rules: Rules = RULES) -> Match:
    """Return a match whose first deal is the day's. No other deal of it is ever played."""
    deck = shuffle(f"daily-{day}", (), rules, seating_of(rules).players)
    match = Match.start(rules, seed=0, decks=[deck])
    for move in moves:
        match = match.play(move)
    return match


def champions_move(day: date, view: View) -> Move:
    """Answer as on every other device: with no time limit, and never with a user's weights."""
    weights = weight_lookup.shipped(view.rules, view.seating)
    if weights is None:
        return ExpertBot(seed=day.toordinal()).choose(view)
    return ChampionBot(seed=day.toordinal(), candidate=weights).choose(view)


def streaks(known: Mapping[date, int]) -> dict[date, int]:
    """Return how many days in a row end on each day played.

    `known` gives what each day noted at the time, which stands for the days since forgotten.
    """
    found: dict[date, int] = {}
    for day in sorted(known):
        found[day] = max(known[day], found.get(day - _DAY, 0) + 1)
    return found


def streak_on(today: date, known: Mapping[date, int]) -> int:
    """Return the streak that is alive: today's, or else the one that today can still prolong."""
    found = streaks(known)
    return found.get(today) or found.get(today - _DAY, 0)
