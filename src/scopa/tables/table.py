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
from scopa.tables.clock import DAY
from scopa.tables.errors import NotAllowedError, NotFoundError, UnknownTokenError
from scopa.tables.keys import Key, digest
from scopa.tables.persons import player_of
from scopa.tables.settings import Settings

Phase: TypeAlias = Literal["lobby", "playing", "sheet", "over"]
Departure: TypeAlias = Literal["freed", "replaced", "moved"]
"""How a player lost their seat: the host freed it or gave it to a bot, or it was moved."""


class Offer(NamedTuple):
    """A secret that moves a seat to another device, once."""

    digest: str
    until: float
    during_a_deal: bool
    """Whether it works then. One that the host made does not, or they could see the hand."""


class Seat(NamedTuple):
    """A person, a bot, or nobody yet."""

    name: str | None = None
    person: str | None = None
    keys: tuple[Key, ...] = ()
    """One for each of its player's devices that has come here."""
    bot: str | None = None
    stand_in: bool = False
    entropy: str = ""
    """This person's share of the coming shuffle."""
    unread_sheet: bool = False
    leaving: bool = False
    """Its person has gone for good. A bot finishes the deal, and then the seat is free."""
    offer: Offer | None = None

    @property
    def player(self) -> str | None:
        return self.person and player_of(self.person)

    @property
    def is_free(self) -> bool:
        return self.person is None and self.bot is None

    @property
    def is_automatic(self) -> bool:
        """Whether the server plays this seat's cards."""
        return self.bot is not None or self.stand_in or self.leaving


class Win(NamedTuple):
    """A side's win, among these people and bots."""

    side: int
    persons: tuple[str | None, ...]
    bots: tuple[str | None, ...]


class TableMatch(NamedTuple):
    """A table's match in progress, or the one that has just ended."""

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
    players: frozenset[str] = frozenset()
    """All who were dealt in, also those who have since left."""

    @property
    def deal(self) -> Deal:
        """The deal in progress, or the one that has just ended."""
        return self.match.deal if self.is_playing else self.match.past.deals[-1]

    @property
    def is_playing(self) -> bool:
        return len(self.proofs) > len(self.match.results)

    def was_played_by(self, seat: Seat) -> bool:
        """Tell whether a person at the table now sat there at this match's latest deal."""
        return seat.person is not None and any(each.person == seat.person for each in self.seats)


class Table(NamedTuple):
    id: str
    origin: str
    """Its own id, or that of the table where its match began, if a backup brought it."""
    rules: Rules
    rules_name: str | None
    seating: Seating
    seats: tuple[Seat, ...]
    settings: Settings
    host: str
    """A player."""
    host_keys: tuple[Key, ...]
    next_secret: str
    lesson: bool = False
    latest: TableMatch | None = None
    """None in the lobby. Earlier matches are results, which a table does not hold."""
    revision: int = 0
    """How many changes have been stored."""
    seq: int = 0
    """How many deals and moves there have been, and moves taken back."""
    clock_began: int = 0
    host_seen_at: int = 0
    """Both in seconds since 1970."""
    wins: Mapping[Win, int] = MappingProxyType({})
    """The running count. A match with an absentee is not in it."""
    names: Mapping[str, str] = MappingProxyType({})
    """Of the people in that count."""
    departures: Mapping[str, Departure] = MappingProxyType({})
    """By player."""
    source: tuple[str, int] | None = None
    """The id and `seq` of the table that this is a copy of, until it is played on."""

    def __repr__(self) -> str:
        return f"<Table {self.phase} seq={self.seq}>"  # No log line may show a card or a secret.

    @property
    def match_number(self) -> int:
        """Of the latest match; in the lobby, of the coming one."""
        return self.latest.number if self.latest else 1

    @property
    def game(self) -> TableMatch:
        """The latest match, at a table that has left the lobby."""
        if self.latest is None:
            raise NotFoundError("table.no_such_match", number=1)
        return self.latest

    @property
    def phase(self) -> Phase:
        if not self.latest:
            return "lobby"
        if self.latest.is_playing:
            return "playing"
        return "sheet" if self.winner is None else "over"

    @property
    def is_between_matches(self) -> bool:
        return self.phase in ("lobby", "over")

    @property
    def turn(self) -> int | None:
        """The seat to play, if a card is due."""
        return self.latest.match.turn if self.latest and self.latest.is_playing else None

    @property
    def winner(self) -> int | None:
        return self.latest.match.winner if self.latest else None

    @property
    def due_at(self) -> float | None:
        """When a slow game's clock runs out, in seconds since 1970."""
        days = self.settings.clock_days
        return self.clock_began + days * DAY if days and self.phase == "playing" else None

    @property
    def hints_allowed(self) -> bool:
        """Among people, only the host can allow hints."""
        return self.settings.hints or sum(seat.bot is None for seat in self.seats) <= 1

    def view(self, seat: int | None) -> View | None:
        """Return what `seat` knows of the latest deal; with None, what a spectator does."""
        if not (game := self.latest):
            return None
        return View.of(game.deal, seat, game.match.results)

    def seat(self, number: int) -> Seat:
        if number not in range(len(self.seats)):
            raise NotFoundError("table.no_such_seat", seat=number, last=len(self.seats) - 1)
        return self.seats[number]

    def with_seat(self, number: int, seat: Seat) -> "Table":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def seats_of(self, player: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == player]

    def seat_with(self, key_digest: str | None) -> int | None:
        """Return the seat that a token's hash opens, if any."""
        for number, seat in enumerate(self.seats):
            for key in seat.keys:
                if key.digest == key_digest:
                    return number
        return None

    def knows(self, key_digest: str) -> bool:
        """Tell whether a token's hash is a seat's or the host's."""
        is_hosts = any(key.digest == key_digest for key in self.host_keys)
        return is_hosts or self.seat_with(key_digest) is not None

    def is_host(self, token: str | None) -> bool:
        return token is not None and any(key.digest == digest(token) for key in self.host_keys)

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
