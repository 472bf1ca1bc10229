"""What a record holds: a match, and who played it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from scopa.engine.errors import FileError, ScopaError
from scopa.engine.fair_shuffle import Proof, verify
from scopa.engine.match import Match

Proxy: TypeAlias = Literal["stand_in", "clock"]


class Player(NamedTuple):
    """Who sat in a seat."""

    name: str = ""
    bot: str | None = None
    """None for a person."""


class ProxyPlay(NamedTuple):
    """A play that was made for a person, by a bot that stood in or because their time ran out."""

    deal: int
    """An index into `match.deals`."""
    play: int
    """An index into that deal's `plays`."""
    by: Proxy


@dataclass(frozen=True)
class Record:
    """A match with what the engine does not know about it."""

    match: Match
    players: tuple[Player, ...] = ()
    """By seat; empty if nobody was named."""
    shuffles: tuple[Proof | None, ...] = ()
    """By deal, for deals that a server shuffled."""
    proxy_plays: tuple[ProxyPlay, ...] = ()
    """In the order played."""
    practice: bool = False
    """Whether the match is left out of its players' figures."""

    def verify_shuffles(self) -> int:
        """Check each deck against its proof, and return how many had one."""
        proved = 0
        for number, (deal, proof) in enumerate(zip(self.match.deals, self.shuffles, strict=False)):
            if proof is None:
                continue
            try:
                verify(proof, deal.setup.deck, self.match.rules, self.match.seating.players)
            except ScopaError as error:
                raise FileError("record.in_deal", deal=number + 1, problem=error.message) from None
            proved += 1
        return proved
