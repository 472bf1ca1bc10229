"""From a log to a table: what each event changes."""

from functools import lru_cache
from typing import assert_never

from scopa.engine.cards import Card
from scopa.engine.fair_shuffle import Proof, commit
from scopa.engine.match import Match
from scopa.engine.moves import Move
from scopa.engine.options import Value
from scopa.engine.rules import Rules, stored_rules
from scopa.engine.seating import Seating
from scopa.records.record import ProxyPlay
from scopa.tables import events
from scopa.tables.table import Departure, Seat, Table, TableMatch, Win


def opened(table_id: str, event: events.Opened) -> Table:
    """Return the table that the first event of a log describes."""
    return Table(
        id=table_id,
        rules=shared_rules(tuple(event.rules.items())),
        rules_name=event.rules_name,
        seating=Seating(len(event.bots), event.teams),
        seats=tuple(Seat(bot=bot) for bot in event.bots),
        settings=event.settings,
        host=event.host,
        next_secret=event.secret,
        lesson=event.lesson,
        origin=event.origin,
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
            return _with(table, seat, Seat(name, key, entropy=entropy, since=table.revision))
        case events.SeatReset(seat, bot, own):
            table = _departed(table, seat, None if own else "replaced" if bot else "freed")
            return _with(table, seat, Seat(bot=bot))
        case events.SeatsSwapped(first, second):
            return _with(_with(table, first, seats[second]), second, seats[first])
        case events.SeatClaimed():
            return _claimed(table, event)
        case events.StandInChanged(seat, stand_in):
            return _with(table, seat, seats[seat]._replace(stand_in=stand_in))
        case events.SettingsChanged():
            return _with_settings(table, event)
        case events.Erased():
            return table
        case events.Opened():
            raise ValueError("a table is opened only once")
    assert_never(event)


@lru_cache(maxsize=256)
def shared_rules(options: tuple[tuple[str, Value], ...]) -> Rules:
    """Read stored options once, for all the tables and listed matches that have them."""
    return stored_rules(dict(options))


def _with(table: Table, number: int, seat: Seat) -> Table:
    return table._replace(seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))


def _departed(table: Table, seat: int, how: Departure | None) -> Table:
    if not (key := table.seats[seat].key) or not key.device:
        return table
    others = {device: each for device, each in table.departures.items() if device != key.device}
    return table._replace(departures=others | {key.device: how} if how else others)


def _claimed(table: Table, event: events.SeatClaimed) -> Table:
    seat = table.seats[event.seat]._replace(key=event.key, stand_in=False)
    table = _departed(table, event.seat, "moved")._replace(host=event.host or table.host)
    if table.phase == "over":  # The match that they have just played follows them.
        game = table.game
        seats = tuple(seat if each.since == seat.since else each for each in game.seats)
        table = table._replace(latest=game._replace(seats=seats))
    return _with(table, event.seat, seat)


def _with_settings(table: Table, event: events.SettingsChanged) -> Table:
    settings = event.settings
    if settings.clock_days != table.settings.clock_days:
        table = table._replace(clock_began=event.at)
    if not settings.allows_stand_ins:
        table = table._replace(seats=tuple(seat._replace(stand_in=False) for seat in table.seats))
    return table._replace(settings=settings)


def _played(table: Table, event: events.Played) -> Table:
    game = table.game
    match, proxy_plays = game.match, game.proxy_plays
    seat = table.seats[match.turn]
    if event.by_bot and seat.key:
        place = len(match.results), len(match.deal.plays)
        proxy_plays += (ProxyPlay(*place, "stand_in" if seat.stand_in else "clock"),)
    elif seat.stand_in:
        table = _with(table, match.turn, seat._replace(stand_in=False))
    move = Move(Card(event.card), tuple(map(Card, event.taken)))
    game = game._replace(match=match.play(move), proxy_plays=proxy_plays, played_at=event.at)
    if not game.is_playing:
        table = _scored(table, game)
    return table._replace(latest=game, seq=table.seq + 1, clock_began=event.at)


def _scored(table: Table, game: TableMatch) -> Table:
    seats = tuple(seat._replace(unread_sheet=seat.key is not None) for seat in table.seats)
    if (side := game.match.winner) is None or game.absentees:
        return table._replace(seats=seats)
    win = Win(side, tuple(seat.name for seat in seats), tuple(seat.bot for seat in seats))
    return table._replace(seats=seats, wins={**table.wins, win: table.wins.get(win, 0) + 1})


def _taken_back(table: Table, event: events.TookBack) -> Table:
    game = table.game
    match = Match(game.deal.positions()[event.plays], game.match.past)
    kept = tuple(each for each in game.proxy_plays if each[:2] < (len(match.results), event.plays))
    game = game._replace(match=match, practice=True, proxy_plays=kept)
    return table._replace(latest=game, seq=table.seq + 1)


def _dealt(table: Table, event: events.Dealt) -> Table:
    secret = table.next_secret
    is_proved = not (table.lesson or event.unproven)
    proof = Proof(commit(secret), secret, tuple(event.contributions)) if is_proved else None
    if table.phase == "sheet":
        earlier, game = table.earlier, table.game
        game = game._replace(match=game.match.with_deck(event.deck), proofs=(*game.proofs, proof))
    else:
        earlier, seating = table.matches, table.seating
        match = Match.start(
            table.rules, seating.players, seating.teams, 0, [event.deck], event.first_leader
        )
        for move in event.prelude:
            match = match.play(move)
        game = TableMatch(len(earlier) + 1, match, (), (proof,))
    seats = tuple(seat._replace(entropy="") for seat in table.seats)
    return table._replace(
        earlier=earlier,
        latest=game._replace(seats=seats, played_at=event.at),
        seats=seats,
        clock_began=event.at,
        next_secret=event.next_secret,
        seq=table.seq + 1,
    )
