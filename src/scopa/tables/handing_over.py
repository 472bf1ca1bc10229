"""Seats from device to device: a player's own devices, and a link that moves a seat for good."""

from scopa.tables.clock import DAY, HOUR, clock
from scopa.tables.errors import ConflictError, NotAllowedError
from scopa.tables.identities import merged
from scopa.tables.keys import Device, Key, digest, new_key
from scopa.tables.persons import guest
from scopa.tables.seats import departed
from scopa.tables.table import Offer, Table


def let_in(table: Table, device: Device) -> Table | None:
    """Give a device keys of its own to all that its player holds here."""

    def with_one(keys: tuple[Key, ...]) -> tuple[Key, ...]:
        return keys if any(key.device == device.id for key in keys) else (*keys, new_key(device)[1])

    seats = (
        s._replace(keys=with_one(s.keys)) if s.player == device.player else s for s in table.seats
    )
    host_keys = with_one(table.host_keys) if table.host == device.player else table.host_keys
    changed = table._replace(seats=tuple(seats), host_keys=host_keys)
    return None if changed == table else changed


def put_out(table: Table, player: str, device_id: str) -> Table | None:
    """Withdraw a device's keys, and any link that it may have made."""

    def others(keys: tuple[Key, ...]) -> tuple[Key, ...]:
        return tuple(key for key in keys if key.device != device_id)

    seats = (
        s._replace(keys=others(s.keys), offer=None if player in (s.player, table.host) else s.offer)
        for s in table.seats
    )
    changed = table._replace(seats=tuple(seats), host_keys=others(table.host_keys))
    return None if changed == table else changed


def offer(table: Table, token: str | None, seat: int | None, secret: str) -> Table:
    """Let `secret` move the token's own seat. The host can offer another's, to give it back."""
    if seat is None or seat == table.viewer(token):
        return offered(table, table.owner(token), secret, HOUR, during_a_deal=True)
    if not table.is_host(token):
        table.owner(token)
        raise NotAllowedError("table.host_only")
    return offered(table, seat, secret, DAY, during_a_deal=False)


def offered(table: Table, number: int, secret: str, seconds: float, during_a_deal: bool) -> Table:
    if not (seat := table.seat(number)).person or seat.leaving:
        raise ConflictError("table.nobody_there")
    link = Offer(digest(secret), clock.now() + seconds, during_a_deal)
    return table.with_seat(number, seat._replace(offer=link))


def claim(table: Table, token: str | None, player: str, key: Key, host_key: Key) -> Table:
    """Move a seat, by its link or its token. A host with no other seat takes that role along."""
    links = {seat.offer: n for n, seat in enumerate(table.seats) if seat.offer}
    link = next((each for each in links if each.digest == digest(token or "")), None)
    if link is None or link.until <= clock.now():
        number = table.owner(token)
    elif table.phase == "playing" and not link.during_a_deal:
        raise ConflictError("table.not_during_a_deal")
    else:
        number = links[link]
    is_host = table.seats_of(table.host) == [number]
    return moved(table, number, player, key, host_key if is_host else None)


def moved(table: Table, number: int, player: str, key: Key, host_key: Key | None) -> Table:
    """Its wins follow the seat, and so does the match in hand."""
    seat = table.seats[number]
    table = departed(table, number, "moved")
    if player != seat.player:
        person = guest(player, str(seat.name)) if table.seats_of(player) else player
        table = merged(table, str(seat.person), person)
    claimed = table.seats[number]._replace(keys=(key,), stand_in=False, offer=None)
    table = table.with_seat(number, claimed)
    if host_key:
        return table._replace(host=player, host_keys=(host_key,))
    return table._replace(
        host_keys=tuple(each for each in table.host_keys if each not in seat.keys)
    )
