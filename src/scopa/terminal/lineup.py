"""Who takes which seat in a terminal match."""

from collections.abc import Sequence
from dataclasses import replace

from scopa.bots import Bot
from scopa.bots.levels import DEFAULT_LEVEL
from scopa.bots.live import Roster, warm_up
from scopa.engine.errors import ScopaError
from scopa.records import Player, Record
from scopa.tables.names import refuse_invisible

HUMAN = "human"


def seated(
    players: int, humans: int, names: Sequence[str], others: Sequence[str]
) -> tuple[Player, ...]:
    """Seat `humans` people first and then `others`, whose last one fills the table."""
    if humans > players or len(others) > max(1, players - humans):
        raise ScopaError("cli.too_many_seated", players=players)
    kinds = [HUMAN] * humans + _filled(others, players - humans)
    if len(names) > kinds.count(HUMAN):
        raise ScopaError("cli.too_many_names", count=kinds.count(HUMAN))
    for name in filter(None, names):
        refuse_invisible(name)
    unused = iter(names)
    return tuple(Player(next(unused, "")) if kind == HUMAN else Player(bot=kind) for kind in kinds)


def reseated(record: Record, names: Sequence[str], others: Sequence[str]) -> Record:
    """Give the bots' seats of a resumed match to `others`. A record without seats gets new ones."""
    players = record.match.seating.players
    if not record.players:
        return replace(record, players=seated(players, max(1, len(names)), names, others))
    if not others:
        return record
    new = (Player(bot=None if kind == HUMAN else kind) for kind in _filled(others, players))
    return replace(record, players=tuple(next(new) if old.bot else old for old in record.players))


def opponents(record: Record, roster: Roster) -> dict[int, Bot]:
    """Make the bots of a record, by seat. A record alone never names code to run."""
    kinds = {seat: player.bot for seat, player in enumerate(record.players) if player.bot}
    for kind in kinds.values():
        if not roster.has(kind):
            raise ScopaError("bot.name_it_again", bot=kind)
    # A bot is not given the match's seed, from which the decks follow.
    bots = {seat: roster.make(kind, seat) for seat, kind in kinds.items()}
    for kind in set(kinds.values()):
        warm_up(kind, record.match.rules)
    return bots


def _filled(kinds: Sequence[str], seats: int) -> list[str]:
    return [*kinds, *[kinds[-1] if kinds else DEFAULT_LEVEL] * seats][:seats]
