"""What travels on a table's feed, beside `TableState`."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from scopa.app.core.wire import Bounds, MessageInfo, Reply, Request
from scopa.app.tables.live.room import Phrase
from scopa.app.tables.state_wire import TableState


@dataclass(kw_only=True)
class Hello(Request):
    """Says whose view to push. Send it again to change seats."""

    type: Literal["hello"]
    token: str | None = None
    also: Annotated[list[str], Bounds(max_length=7)] = field(default_factory=list)
    """This device's other tokens, the host's included, which then count as present."""
    idle: bool = False
    """Nobody has touched the page while the table waited for it, so its people count as away."""

    def tokens(self) -> list[str]:
        return [token for token in (self.token, *self.also) if token]


@dataclass(kw_only=True)
class Ping(Request):
    type: Literal["ping"]


@dataclass(kw_only=True)
class Pong(Reply):
    type: Literal["pong"]


@dataclass(kw_only=True)
class Reacted(Reply):
    type: Literal["reaction"]
    seat: int
    reaction: Phrase


@dataclass(kw_only=True)
class Refused(Reply):
    type: Literal["error"]
    error: MessageInfo


@dataclass(kw_only=True)
class Poll(Request):
    hello: Hello
    since: float | None = None
    """The `time` of the last answer. Without it, no reaction is sent."""


@dataclass(kw_only=True)
class Polled(Reply):
    state: TableState
    """A spectator's, if the token opens no seat."""
    reactions: list[Reacted]
    time: float


ClientMessage: TypeAlias = Hello | Ping
ServerMessage: TypeAlias = TableState | Reacted | Pong | Refused
