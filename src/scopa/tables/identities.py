"""Changing who someone is, wherever a table mentions them: to rename, move or erase them."""

from collections import Counter

from scopa.tables.host import hosted_by
from scopa.tables.keys import stranger
from scopa.tables.namesakes import told_apart
from scopa.tables.persons import ERASED_NAME, belongs, player_of
from scopa.tables.table import Seat, Table, Win


def renamed(table: Table, person: str, name: str) -> Table:
    others = [seat.name for seat in table.seats if seat.person != person]
    return _replaced(table, person, person, told_apart(name, others))


def merged(table: Table, old: str, new: str) -> Table:
    """Give one person's seat, match and wins to another."""
    table = _replaced(table, old, new, None)
    if (game := table.latest) and any(seat.person == new for seat in game.seats):
        players = game.players - {player_of(old)} | {s.player for s in game.seats if s.player}
        table = table._replace(latest=game._replace(players=players))
    return table


def erased(table: Table, who: str) -> Table:
    """Take out a player and their guests, or one guest. Their cards stay, for the others."""
    game = table.latest
    for number, seat in enumerate(table.seats):
        if belongs(seat.person, who):
            leaving = Seat(seat.name, seat.person, leaving=True)
            table = table.with_seat(number, leaving if table.phase == "playing" else Seat())
    persons = {seat.person for seat in (game.seats if game else ())}.union(table.names)
    for person in persons.union(seat.person for seat in table.seats):
        if person and belongs(person, who):
            table = _replaced(table, person, stranger(), ERASED_NAME)
    if game := table.latest:
        table = table._replace(latest=game._replace(players=game.players - {who}))
    if table.host == who:
        heir = next((number for number, seat in enumerate(table.seats) if seat.keys), None)
        table = table._replace(host=stranger(), host_keys=())
        table = table if heir is None else hosted_by(table, heir)
    return table._replace(departures={p: why for p, why in table.departures.items() if p != who})


def _replaced(table: Table, old: str, new: str, name: str | None) -> Table:
    def changed(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        return tuple(
            seat._replace(person=new, name=name or seat.name) if seat.person == old else seat
            for seat in seats
        )

    wins = Counter[Win]()
    for win, count in table.wins.items():
        wins[win._replace(persons=tuple(new if p == old else p for p in win.persons))] += count
    names = dict(table.names)
    if old in names:
        was = names.pop(old)
        names[new] = name or was
    latest = table.latest and table.latest._replace(seats=changed(table.latest.seats))
    return table._replace(seats=changed(table.seats), latest=latest, wins=dict(wins), names=names)
