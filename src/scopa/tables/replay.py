"""From a log to a table: what each event changes."""

from functools import lru_cache
from typing import assert_never

from scopa.engine.cards import Card
from scopa.engine.fair_shuffle import Proof, commit
from scopa.engine.match import Match
from scopa.engine.moves import Move
from scopa.engine.options import Value
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.tables import events
from scopa.tables.table import Seat, Table, TableMatch


def opened(table_id: str, event: events.Opened) -> Table:
    """Return the table that the first event of a log describes."""
    return Table(
        id=table_id,
        rules=_shared_rules(tuple(event.rules.items())),
        rules_name=event.rules_name,
        seating=Seating(len(event.bots), event.teams),
        seats=tuple(Seat(bot=bot) for bot in event.bots),
        settings=event.settings,
        host=event.host,
        next_secret=event.secret,
        lesson=event.lesson,
    )


def after(table: Table, event: events.Event) -> Table:
    """Return the table once `event` has happened."""
    table, seats = table._replace(revision=table.revision + 1), table.seats
    match event:
        case events.Played():
            return _played(table, event)
        case events.TookBack():
            return _taken_back(table, event)
        case events.Dealt():
            return _dealt(table, event)
        case events.WentOn(seat, entropy):
            return _with(table, seat, seats[seat]._replace(unread_sheet=False, entropy=entropy))
        case events.SatDown(seat, name, key, entropy):
            return _with(table, seat, Seat(name, key, entropy=entropy))
        case events.SeatReset(seat, bot):
            return _with(table, seat, Seat(bot=bot))
        case events.SeatsSwapped(first, second):
            return _with(_with(table, first, seats[second]), second, seats[first])
        case events.SeatClaimed(seat, key, host):
            table = table._replace(host=host or table.host)
            return _with(table, seat, seats[seat]._replace(key=key, stand_in=False))
        case events.StandInChanged(seat, stand_in):
            return _with(table, seat, seats[seat]._replace(stand_in=stand_in))
        case events.SettingsChanged(settings):
            return table._replace(settings=settings)
        case events.Opened():
            raise ValueError("a table is opened only once")
    assert_never(event)


@lru_cache(maxsize=256)
def _shared_rules(options: tuple[tuple[str, Value], ...]) -> Rules:
    return Rules().replace(**dict(options))


def _with(table: Table, number: int, seat: Seat) -> Table:
    return table._replace(seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))


def _played(table: Table, event: events.Played) -> Table:
    game = table.matches[-1]
    turn = game.match.turn
    move = Move(Card(event.card), tuple(map(Card, event.taken)))
    game = game._replace(match=game.match.play(move))
    if table.seats[turn].stand_in and not event.by_bot:
        table = _with(table, turn, table.seats[turn]._replace(stand_in=False))
    if not game.is_playing:
        seats = tuple(seat._replace(unread_sheet=seat.key is not None) for seat in table.seats)
        table = table._replace(seats=seats)
    return table._replace(matches=(*table.matches[:-1], game), seq=table.seq + 1)


def _taken_back(table: Table, event: events.TookBack) -> Table:
    game = table.matches[-1]
    match = Match(game.deal.positions()[event.plays], game.match.past)
    game = game._replace(match=match, practice=True)
    return table._replace(matches=(*table.matches[:-1], game), seq=table.seq + 1)


def _dealt(table: Table, event: events.Dealt) -> Table:
    secret = table.next_secret
    proof = None if table.lesson else Proof(commit(secret), secret, tuple(event.contributions))
    if table.phase == "sheet":
        earlier, game = table.matches[:-1], table.matches[-1]
        game = game._replace(match=game.match.with_deck(event.deck), proofs=(*game.proofs, proof))
    else:
        earlier, seating = table.matches, table.seating
        match = Match.start(table.rules, seating.players, seating.teams, seed=0, decks=[event.deck])
        for move in event.prelude:
            match = match.play(move)
        game = TableMatch(len(earlier) + 1, match, (), (proof,))
    seats = tuple(seat._replace(entropy="") for seat in table.seats)
    return table._replace(
        matches=(*earlier, game._replace(seats=seats)),
        seats=seats,
        next_secret=event.next_secret,
        seq=table.seq + 1,
    )
