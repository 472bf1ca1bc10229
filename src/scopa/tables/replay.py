"""From a log to a table: what each event changes."""

from typing import assert_never

from scopa.engine.cards import Card
from scopa.engine.fair_shuffle import Proof, commit
from scopa.engine.match import Match
from scopa.engine.moves import Move
from scopa.records.record import ProxyPlay
from scopa.tables import events, proxies
from scopa.tables.table import Seat, Table, TableMatch, Win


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
            return table.with_seat(seat, seats[seat]._replace(unread_sheet=False, entropy=entropy))
        case events.StandInChanged(seat, stand_in):
            return table.with_seat(seat, seats[seat]._replace(stand_in=stand_in))
        case events.HostSeen(at):
            return table._replace(host_seen_at=at)
    assert_never(event)


def _played(table: Table, event: events.Played) -> Table:
    game = table.game
    match, proxy_plays = game.match, game.proxy_plays
    seat = table.seats[match.turn]
    if event.by_bot and seat.person:
        place = len(match.results), len(match.deal.plays)
        proxy_plays += (ProxyPlay(*place, "stand_in" if seat.is_automatic else "clock"),)
    elif seat.stand_in:
        table = table.with_seat(match.turn, seat._replace(stand_in=False))
    move = Move(Card(event.card), tuple(map(Card, event.taken)))
    game = game._replace(match=match.play(move), proxy_plays=proxy_plays, played_at=event.at)
    if not game.is_playing:
        table = _scored(table, game)
    return table._replace(latest=game, seq=table.seq + 1, clock_began=event.at, source=None)


def _scored(table: Table, game: TableMatch) -> Table:
    seats = table.seats
    stay = (Seat() if s.leaving else s._replace(unread_sheet=bool(s.person)) for s in seats)
    table = table._replace(seats=tuple(stay))
    if (side := game.match.winner) is None or proxies.absentees(game.match, game.proxy_plays):
        return table
    win = Win(side, tuple(seat.person for seat in seats), tuple(seat.bot for seat in seats))
    names = {seat.person: seat.name for seat in seats if seat.person and seat.name}
    wins = {**table.wins, win: table.wins.get(win, 0) + 1}
    return table._replace(wins=wins, names={**table.names, **names})


def _taken_back(table: Table, event: events.TookBack) -> Table:
    game = table.game
    match = Match(game.deal.positions()[event.plays], game.match.past)
    kept = tuple(each for each in game.proxy_plays if each[:2] < (len(match.results), event.plays))
    game = game._replace(match=match, practice=True, proxy_plays=kept)
    return table._replace(latest=game, seq=table.seq + 1, source=None)


def _dealt(table: Table, event: events.Dealt) -> Table:
    secret, seats = table.next_secret, tuple(seat._replace(entropy="") for seat in table.seats)
    is_proved = not (table.lesson or event.unproven)
    proof = Proof(commit(secret), secret, tuple(event.contributions)) if is_proved else None
    if table.phase == "sheet":
        game = table.game
        game = game._replace(match=game.match.with_deck(event.deck), proofs=(*game.proofs, proof))
    else:
        seating, seats = table.seating, tuple(seat._replace(unread_sheet=False) for seat in seats)
        # A lesson shows its game's own target, and ends with its one deal.
        rules = table.rules.replace(target=1, lead=1) if table.lesson else table.rules
        match = Match.start(
            rules, seating.players, seating.teams, 0, [event.deck], event.first_leader
        )
        for move in event.prelude:
            match = match.play(move)
        game = TableMatch(
            table.match_number + bool(table.latest), match, (), (proof,), table.lesson
        )
    dealt_in = tuple(Seat(seat.name, seat.person, bot=seat.bot) for seat in seats)
    players = game.players.union(seat.player for seat in seats if seat.player)
    return table._replace(
        latest=game._replace(seats=dealt_in, played_at=event.at, players=players),
        seats=seats,
        clock_began=event.at,
        next_secret=event.next_secret,
        seq=table.seq + 1,
        source=None,
    )
