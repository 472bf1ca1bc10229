"""The whole truth about a table, hidden cards and secrets included. It never changes."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

from scopa.engine.deal import Deal
from scopa.engine.fair_shuffle import Proof
from scopa.engine.match import Match
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.engine.view import View
from scopa.records.record import ProxyPlay
from scopa.tables import proxies
from scopa.tables.errors import NotAllowedError, NotFoundError, UnknownTokenError
from scopa.tables.events import Settings
from scopa.tables.keys import Key, digest

Phase: TypeAlias = Literal["lobby", "playing", "sheet", "over"]
Departure: TypeAlias = Literal["freed", "replaced", "moved"]
"""How a device lost its seat: the host freed it or gave it to a bot, or its player moved it."""
DAY_SECONDS = 24 * 60 * 60


class Seat(NamedTuple):
    """A person, a bot, or nobody yet."""

    name: str | None = None
    key: Key | None = None
    bot: str | None = None
    stand_in: bool = False
    entropy: str = ""
    """This person's share of the coming shuffle."""
    unread_sheet: bool = False
    since: int = 0
    """The line of the log at which this person sat down. It follows them from device to device."""

    @property
    def is_free(self) -> bool:
        return self.key is None and self.bot is None

    @property
    def is_automatic(self) -> bool:
        """Whether the server plays this seat's cards."""
        return self.bot is not None or self.stand_in


class Win(NamedTuple):
    """A side's win, among these players."""

    side: int
    names: tuple[str | None, ...]
    bots: tuple[str | None, ...]


class TableMatch(NamedTuple):
    """One match at a table."""

    number: int
    match: Match
    """Between deals it already holds a next deal, from a throwaway deck that is never played."""
    seats: tuple[Seat, ...]
    """Who sat where at its latest deal."""
    proofs: tuple[Proof | None, ...]
    """One for each deal that has really been dealt."""
    practice: bool = False
    """Whether a move has been taken back."""
    proxy_plays: tuple[ProxyPlay, ...] = ()
    played_at: int = 0
    """When its latest card was dealt or played; 0 if the log does not say."""

    @property
    def deal(self) -> Deal:
        """The deal in progress, or the one that has just ended."""
        return self.match.deal if self.is_playing else self.match.past.deals[-1]

    @property
    def is_playing(self) -> bool:
        return len(self.proofs) > len(self.match.results)

    @property
    def absentees(self) -> list[int]:
        return proxies.absentees(self.match, self.proxy_plays)

    def was_played_by(self, seat: Seat) -> bool:
        """Tell whether a person at the table now sat there at this match's latest deal."""
        return seat.key is not None and any(each.since == seat.since for each in self.seats)


class Table(NamedTuple):
    id: str
    rules: Rules
    rules_name: str | None
    seating: Seating
    seats: tuple[Seat, ...]
    settings: Settings
    host: Key
    next_secret: str
    lesson: bool
    earlier: tuple[TableMatch, ...] = ()
    latest: TableMatch | None = None
    """Kept apart, so that a move does not copy a long history. None in the lobby."""
    revision: int = 1
    """The length of the log."""
    seq: int = 0
    """How many deals and moves there have been, and moves taken back."""
    clock_began: int = 0
    """In seconds since 1970."""
    wins: Mapping[Win, int] = MappingProxyType({})
    """The running count. A match with an absentee is not in it."""
    departures: Mapping[str, Departure] = MappingProxyType({})
    """By device."""
    origin: str = ""

    def __repr__(self) -> str:
        return f"<Table {self.phase} seq={self.seq}>"  # No log line may show a card or a secret.

    @property
    def matches(self) -> tuple[TableMatch, ...]:
        return (*self.earlier, self.latest) if self.latest else ()

    @property
    def match_number(self) -> int:
        """Of the latest match; in the lobby, of the coming one."""
        return len(self.earlier) + 1

    @property
    def game(self) -> TableMatch:
        """The latest match, at a table that has left the lobby."""
        return self.match(self.match_number)

    @property
    def phase(self) -> Phase:
        if not self.latest:
            return "lobby"
        if self.latest.is_playing:
            return "playing"
        return "sheet" if self.winner is None else "over"

    @property
    def turn(self) -> int | None:
        """The seat to play, if a card is due."""
        return self.latest.match.turn if self.latest and self.latest.is_playing else None

    @property
    def winner(self) -> int | None:
        return self.latest.match.winner if self.latest else None

    @property
    def is_practice(self) -> bool:
        return self.latest is not None and self.latest.practice

    @property
    def tally(self) -> list[int]:
        """Matches won, by side."""
        tally = [0] * self.seating.sides
        for win, count in self.wins.items():
            tally[win.side] += count
        return tally

    @property
    def is_lasting(self) -> bool:
        """Whether it is usual here for the host to be away."""
        return self.settings.slow or self.settings.permanent

    @property
    def due_at(self) -> float | None:
        """When a slow game's clock runs out, in seconds since 1970."""
        days = self.settings.clock_days
        return self.clock_began + days * DAY_SECONDS if days and self.phase == "playing" else None

    @property
    def hosts_seats(self) -> list[int]:
        """The seats on the host's own device."""
        device = self.host.device
        seats = enumerate(self.seats) if device else ()
        return [number for number, seat in seats if seat.key and seat.key.device == device]

    @property
    def last_finished(self) -> tuple[TableMatch, int] | None:
        """The latest score sheet, as its match and its deal's number."""
        for game in (self.latest, *self.earlier[-1:]):
            if game and game.match.results:
                return game, len(game.match.results)
        return None

    @property
    def hints_allowed(self) -> bool:
        """Among people, only the host can allow hints."""
        return self.settings.hints or sum(seat.bot is None for seat in self.seats) <= 1

    @property
    def is_crowded(self) -> bool:
        """Whether so many cards lie on the table that a hand may have hundreds of moves."""
        return self.latest is not None and len(self.latest.deal.table) > 12

    def view(self, seat: int | None) -> View | None:
        """Return what `seat` knows of the latest deal; with None, what a spectator does."""
        if not (game := self.latest):
            return None
        return View.of(game.deal, seat, game.match.results)

    def match(self, number: int) -> TableMatch:
        """Return a match by its number, from 1."""
        if self.latest and number == self.latest.number:
            return self.latest
        if not 1 <= number <= len(self.earlier):
            raise NotFoundError("table.no_such_match", number=number)
        return self.earlier[number - 1]

    def seat(self, number: int) -> Seat:
        if number not in range(len(self.seats)):
            raise NotFoundError("table.no_such_seat", seat=number, last=len(self.seats) - 1)
        return self.seats[number]

    def seat_with(self, key_digest: str | None) -> int | None:
        """Return the seat that a token's hash opens, if any."""
        for number, seat in enumerate(self.seats):
            if seat.key and seat.key.digest == key_digest:
                return number
        return None

    def knows(self, key_digest: str) -> bool:
        """Tell whether a token's hash is a seat's or the host's."""
        return key_digest == self.host.digest or self.seat_with(key_digest) is not None

    def is_host(self, token: str | None) -> bool:
        return token is not None and digest(token) == self.host.digest

    def viewer(self, token: str | None) -> int | None:
        """Return whose view `token` gets. Without one, or with the host's, it is a spectator's."""
        if token is None:
            return None
        seat = self.seat_with(digest(token))
        if seat is None and not self.is_host(token):
            raise UnknownTokenError("table.unknown_token")
        return seat

    def owner(self, token: str | None) -> int:
        """Return the seat that `token` owns, or raise."""
        if token is None:
            raise UnknownTokenError("table.token_needed")
        if (seat := self.viewer(token)) is None:
            raise NotAllowedError("table.seat_token_needed")
        return seat
