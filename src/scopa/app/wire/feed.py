"""What travels on a table's feed, beside `TableState`."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, TypeAlias

from scopa.app.wire.base import Bounds, MessageInfo, Reply, Request
from scopa.app.wire.state import TableState
from scopa.tables.room import Phrase


@dataclass(kw_only=True)
class Hello(Request):
    """Says whose view to push. Send it again to change seats."""

    type: Literal["hello"]
    token: str | None = None
    also: Annotated[list[str], Bounds(max_length=6)] = field(default_factory=list)
    """The tokens of other seats on this device, which then count as present."""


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


ClientMessage: TypeAlias = Hello | Ping
ServerMessage: TypeAlias = TableState | Reacted | Pong | Refused
