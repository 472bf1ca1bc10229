"""What the players at a table are called."""

from collections.abc import Sequence

from scopa.app.results.wire import PlayerInfo
from scopa.bots.levels import bot_names
from scopa.engine.deal import Deal
from scopa.engine.seating import Seating
from scopa.records import Player
from scopa.tables.namesakes import told_apart
from scopa.tables.proxies import absentees
from scopa.tables.table import Seat, TableMatch


def shown_names(names: Sequence[str | None], levels: Sequence[str | None]) -> list[str | None]:
    """Give each player a name of their own. People keep theirs, and a namesake gets a number."""
    given = [bot or name for name, bot in zip(names, bot_names(levels), strict=True)]
    shown: list[str | None] = [None] * len(given)
    for seat in sorted(range(len(given)), key=lambda seat: levels[seat] is not None):
        shown[seat] = (name := given[seat]) and told_apart(name, shown)
    return shown


def names_of(seats: Sequence[Seat]) -> list[str | None]:
    return shown_names([seat.name for seat in seats], [seat.bot for seat in seats])


def named_players(names: Sequence[str | None], bots: Sequence[str | None]) -> tuple[Player, ...]:
    named = zip(shown_names(names, bots), bots, strict=True)
    return tuple(Player(name or "", bot) for name, bot in named)


def against_bots(deal: Deal, level: str, seat: int | None = None) -> tuple[Player, ...]:
    """Seat a person, by default where it is to play, with bots all round."""
    own = deal.turn if seat is None else seat
    bots = [None if each == own else level for each in range(len(deal.hands))]
    return named_players([None] * len(bots), bots)


def player_infos(
    players: Sequence[Player], seating: Seating, absentees: Sequence[int] = ()
) -> list[PlayerInfo]:
    # A record's name may hold half a surrogate pair, which no reply can carry.
    return [
        PlayerInfo(
            name=name.encode(errors="replace").decode(),
            bot=bot,
            side=seating.side(seat),
            absent=seat in absentees,
        )
        for seat, (name, bot) in enumerate(players)
    ]


def match_players(game: TableMatch) -> list[PlayerInfo]:
    players = named_players([seat.name for seat in game.seats], [seat.bot for seat in game.seats])
    return player_infos(players, game.match.seating, absentees(game.match, game.proxy_plays))
