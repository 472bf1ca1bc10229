"""What travels on a table's WebSocket, beside `TableState`."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from scopa.web.wire.base import Ask, Said, Wire
from scopa.web.wire.requests import Reaction
from scopa.web.wire.state import TableState


class Hello(Ask):
    """Says whose view to push. Send it again to change seats."""

    type: Literal["hello"]
    token: str | None = None
    also: list[str] = Field(default=[], max_length=6)
    """The tokens of other seats on this device, which then count as present."""


class Ping(Ask):
    type: Literal["ping"]


class Pong(Wire):
    type: Literal["pong"]


class Reacted(Wire):
    type: Literal["reaction"]
    seat: int
    reaction: Reaction


class Refused(Wire):
    type: Literal["error"]
    error: Said


class ClientMessage(RootModel[Annotated[Hello | Ping, Field(discriminator="type")]]):
    """Anything that a client sends."""


class ServerMessage(RootModel[TableState | Reacted | Pong | Refused]):
    """Anything that the server pushes."""
