"""Bots against bots, on the same decks from every seat."""

from pathlib import Path

from scopa.arena.league import League, Standing
from scopa.arena.outcomes import BotFaultError
from scopa.bots.base import Bot
from scopa.engine.errors import ScopaError
from scopa.engine.match import Match
from scopa.engine.presets import DEFAULT_PRESET, Players
from scopa.engine.rules import Rules

__all__ = ["BotFaultError", "Standing", "compare"]


def compare(
    first: str | Bot,
    second: str | Bot,
    *more: str | Bot,
    rules: Rules | str = DEFAULT_PRESET,
    players: Players = "customary",
    teams: int = 0,
    pairs: int = 200,
    seed: int = 0,
    matches: bool = False,
    workers: int | None = 1,
    scheduler: str | None = None,
    save: str | Path | None = None,
) -> list[Standing]:
    """Play as `scopa arena` does, and return the table. A bot is a name, or the object itself."""
    for option, given in (("pairs", pairs), ("workers", 1 if workers is None else workers)):
        if not (hasattr(given, "__index__") and given >= 1):
            raise ScopaError("arena.not_positive", option=option, given=given)
    game = Match.start(rules, players, teams)
    folder = None if save is None else Path(save)
    league = League((first, second, *more), game.rules, game.seating, int(seed), matches, folder)
    for _ in league.play(pairs, workers, scheduler):
        pass
    return league.table()
