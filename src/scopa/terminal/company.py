"""The people at the table, and what they do, in words."""

from collections import Counter
from collections.abc import Sequence

from scopa.bots.levels import bot_names
from scopa.engine.declarations import Declaration
from scopa.engine.messages import Message, message
from scopa.engine.moves import Play
from scopa.engine.seating import Seating
from scopa.i18n import Voice
from scopa.records import Player


class Company:
    """Names for seats and sides. The seat `you`, if nobody named it, is spoken to directly."""

    def __init__(
        self, players: Sequence[Player], seating: Seating, voice: Voice, you: int | None = None
    ) -> None:
        players = players or [Player()] * seating.players
        self.seating = seating
        self._voice = voice
        self._you = you if you is not None and not players[you].name else None
        bots = bot_names([player.bot for player in players])
        wanted = [
            player.name or bots[seat] or self._unnamed(seat) for seat, player in enumerate(players)
        ]
        uses = Counter(wanted)
        self.names = [
            f"{name} {wanted[: seat + 1].count(name)}" if uses[name] > 1 else name
            for seat, name in enumerate(wanted)
        ]

    def _unnamed(self, seat: int) -> str:
        return self._voice.say("seat.you" if seat == self._you else "seat.number", number=seat + 1)

    def side(self, side: int) -> str:
        """Name a side by its players."""
        return " + ".join(self.names[seat] for seat in self.seating.seats(side))

    def sides(self) -> list[str]:
        """Name every side."""
        return [self.side(side) for side in range(self.seating.sides)]

    def did(self, play: Play) -> str:
        """Say what a player did."""
        card, taken = play.move
        key = f"play.{'you_' if play.seat == self._you else ''}{'take' if taken else 'lay'}"
        words = self._voice.say(key, name=self.names[play.seat], card=card, taken=taken)
        return f"{words} {self._voice.say('play.sweep')}" if play.sweep else words

    def declared(self, declaration: Declaration) -> Message:
        """Say what a player declared."""
        seat, kind = declaration.seat, declaration.kind
        what = f"{self._voice.say(f'declaration.{kind}')} ({self._voice.row(declaration.cards)})"
        key = "declaration.you_made" if seat == self._you else "declaration.made"
        return message(key, name=self.names[seat], what=what, count=declaration.points)

    def won(self, side: int) -> Message:
        """Say who won the match."""
        seats = self.seating.seats(side)
        if self._you in seats:
            return message("match.you_won")
        return message("match.won", name=self.side(side), count=len(seats))
