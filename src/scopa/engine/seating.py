"""Who sits where, and who plays with whom."""

from dataclasses import dataclass

from scopa.engine.errors import RulesError

MIN_PLAYERS, MAX_PLAYERS = 2, 6


@dataclass(frozen=True, slots=True)
class Seating:
    """Seats numbered clockwise from 0, each alone (`teams=0`) or in equal teams."""

    players: int = 2
    teams: int = 0

    def __post_init__(self) -> None:
        if type(self.players) is not int or not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise RulesError("seating.players", given=str(self.players))
        divisors = [n for n in range(2, self.players + 1) if self.players % n == 0]
        if type(self.teams) is not int or self.teams not in (0, *divisors):
            raise RulesError("seating.teams", players=self.players, teams=str(self.teams))
        if self.teams == self.players:
            object.__setattr__(self, "teams", 0)

    @property
    def sides(self) -> int:
        """How many sides keep a pile and a score."""
        return self.teams or self.players

    def side(self, seat: int) -> int:
        """Return the side that `seat` plays for."""
        return seat % self.sides

    def seats(self, side: int) -> range:
        """Return the seats that play for `side`."""
        return range(side, self.players, self.sides)

    def check_seat(self, seat: int) -> None:
        """Raise unless there is such a seat."""
        if not hasattr(seat, "__index__"):
            raise RulesError("seating.seat_not_number", given=repr(seat))
        if seat not in range(self.players):
            raise RulesError("seating.seat", given=str(seat), last=self.players - 1)
