"""From a backup's table to the log of a new one, whose host is the player who opens it."""

import json
import zlib
from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from scopa import bots
from scopa.app.profile.backup_file import SavedMatch, SavedTable
from scopa.engine.deal import Deal
from scopa.engine.errors import FileError
from scopa.engine.fair_shuffle import Proof
from scopa.records.record import Player, Proxy, Record
from scopa.records.record_file import FORMAT, VERSION
from scopa.records.record_reader import read_record
from scopa.tables import events, listings, replay
from scopa.tables.erasure import ERASED_NAME
from scopa.tables.keys import NOBODY, digest, new_key, new_secret
from scopa.tables.names import read_name
from scopa.tables.store import Entry
from scopa.tables.table import Seat, Table

MOST_DEALS = 5000
_PAGE_LINES = 1000


class Restored(NamedTuple):
    pages: list[bytes]
    """Compressed: a million lines would stop a server as they came over from another process."""
    last: Entry
    """Its table has no id yet."""
    listed: dict[int, tuple[str, float]]
    """Each match's summary and time, by its number."""
    moves: str

    def lines(self) -> Iterator[str]:
        for page in self.pages:
            yield from zlib.decompress(page).decode().splitlines()


class _Played(NamedTuple):
    saved: SavedMatch
    record: Record
    deals: list[tuple[Deal, Proof | None]]


def restored(saved: SavedTable, token: str) -> Restored:
    """Play a table's records again, or raise what is wrong with them."""
    played = [_read(match) for match in saved.matches]
    first = played[0].record.match
    if len({(each.record.match.rules, each.record.match.seating) for each in played}) > 1:
        raise FileError("backup.damaged", field=saved.id)
    proofs = (proof for each in played for _, proof in each.deals)
    secrets = (proof.secret if proof else new_secret() for proof in chain(proofs, [None]))
    name, rules_name = (text and read_name(text) for text in (saved.name, saved.rules_name))
    opened = events.Opened(
        first.rules.options(),
        rules_name or None,
        [None] * first.seating.players,
        first.seating.teams,
        events.Settings(name=name, permanent=saved.permanent),
        new_key(token)[1],
        next(secrets),
        origin=saved.id,
    )
    log = _Log(opened, token)
    for match in played:
        # A match that was left unfinished cannot have another after it.
        if log.table.phase not in ("lobby", "over"):
            raise FileError("backup.damaged", field=saved.id)
        log.add_match(match, secrets)
    pages = [
        zlib.compress("\n".join(log.lines[start : start + _PAGE_LINES]).encode(), level=1)
        for start in range(0, len(log.lines), _PAGE_LINES)
    ]
    return Restored(pages, log.last, log.listed, str(log.moves))


class Moves:
    """The cards that stand played in a log, to tell which of two copies is further on."""

    def __init__(self) -> None:
        self._earlier: list[str] = []
        self._deal: list[str] = []

    def add(self, event: events.Event) -> None:
        match event:
            case events.Dealt():
                self._earlier.append("".join(self._deal))
                self._deal = []
            case events.Played(card, taken):
                self._deal.append(f"{card}{''.join(taken)} ")
            case events.TookBack(plays):
                del self._deal[plays:]

    def __str__(self) -> str:
        return "".join(self._earlier + self._deal)


class _Log:
    def __init__(self, opened: events.Opened, token: str) -> None:
        self.table: Table = replay.opened("", opened)
        self.last = listings.entry(self.table, opened)
        self.lines = [self.last.event]
        self.listed: dict[int, tuple[str, float]] = {}
        self.moves = Moves()
        self._token, self._at = token, 0.0

    def add_match(self, played: _Played, secrets: Iterator[str]) -> None:
        saved, record, deals = played
        self._at = saved.played_at
        for seat in range(record.match.seating.players):
            player = record.players[seat] if record.players else Player()
            self._seat(seat, player, seat in saved.seats)
        for index, (deal, proof) in enumerate(deals):
            self._go_on()
            dealt = events.Dealt(
                deal.setup.deck,
                proof.contributions if proof else (),
                next(secrets),
                first_leader=record.match.first_leader,
                at=int(self._at),
                unproven=proof is None,
            )
            self._add(dealt)
            if record.practice and not index:
                self._add(events.TookBack(0))
            self._play(deal, {p.play: p.by for p in record.proxy_plays if p.deal == index})
        if not deals:
            self._go_on()

    def _seat(self, number: int, player: Player, is_mine: bool) -> None:
        # A bot that this host lacks becomes a person who is not here.
        bot = player.bot if player.bot in bots.names() else None
        name = None if bot else read_name(player.name or ERASED_NAME)
        seat = self.table.seats[number]
        if (seat.name, seat.bot, self._is_mine(seat)) == (name, bot, is_mine and not bot):
            return
        self._add(events.SeatReset(number, bot, own=True))
        if name:
            key = new_key(self._token)[1] if is_mine else NOBODY
            self._add(events.SatDown(number, name, key, ""))

    def _go_on(self) -> None:
        for number, seat in enumerate(self.table.seats):
            if seat.unread_sheet:
                self._add(events.WentOn(number, ""))

    def _play(self, deal: Deal, proxies: dict[int, Proxy]) -> None:
        for index, (seat, (card, taken), _) in enumerate(deal.plays):
            by, sitter = proxies.get(index), self.table.seats[seat]
            if sitter.key and sitter.stand_in != (by == "stand_in"):
                self._add(events.StandInChanged(seat, not sitter.stand_in))
            self._add(events.Played(card, taken, bool(by or sitter.bot), int(self._at)))
        for number, sitter in enumerate(self.table.seats):
            if sitter.stand_in:
                self._add(events.StandInChanged(number, False))

    def _is_mine(self, seat: Seat) -> bool:
        return seat.key is not None and seat.key.device == digest(self._token)

    def _add(self, event: events.Event) -> None:
        self.table = replay.after(self.table, event)
        self.last = listings.entry(self.table, event)
        self.lines.append(self.last.event)
        self.moves.add(event)
        for listing in self.last.listings:
            self.listed[listing.match_number] = listing.summary, self._at


def _read(saved: SavedMatch) -> _Played:
    record = read_record(saved.record, FORMAT, VERSION, MOST_DEALS)
    record.verify_shuffles()
    # A match starts its next deal by itself, even where its record names no further deck.
    dealt = record.match.deals[: len(json.loads(saved.record)["deals"])]
    return _Played(
        saved, record, list(zip(dealt, chain(record.shuffles, repeat(None)), strict=False))
    )
