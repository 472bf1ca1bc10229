"""What every request and reply is made of."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Annotated, Any, ClassVar, Generic, Literal, TypeAlias, TypeVar

from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message
from scopa.i18n import to_json
from scopa.records.shapes import Bounds as Bounds
from scopa.tables import errors

T = TypeVar("T")
Reach: TypeAlias = Literal["loopback", "lan", "public"]
FileName: TypeAlias = Annotated[str, Bounds(max_length=255)]
"""Names an uploaded file in refusals."""

_STATUS: dict[type[ScopaError], int] = {
    errors.UnknownTokenError: 401,
    errors.NotAllowedError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.LimitError: 429,
    errors.StoreError: 503,
}
_UNPROCESSABLE = 422


class Reply:
    # Pydantic writes the OpenAPI document from these, on a server. A device never loads it.
    __pydantic_config__: ClassVar[dict[str, object]] = {"use_attribute_docstrings": True}


class Request:
    """A misspelt field is refused, never ignored."""

    __pydantic_config__: ClassVar = Reply.__pydantic_config__ | {"extra": "forbid"}


class Written(str, Generic[T]):
    """A reply of that type, already as JSON."""


@dataclass(kw_only=True)
class MessageInfo(Reply):
    """A sentence: its catalogue key and parameters for any language, and its English."""

    key: str
    params: dict[str, Any]
    text: str


@dataclass(kw_only=True)
class Download(Reply):
    """A file to save. A server sends it as an attachment."""

    filename: str
    text: str


@dataclass(kw_only=True)
class Link(Reply):
    url: str
    qr: str
    """The link as a QR code: an SVG image in a `data:` address."""
    reach: Reach
    """Who can follow it. With `loopback`, only this computer."""


@dataclass(kw_only=True)
class Refusal(Reply):
    """The body of every reply that is not a 2xx."""

    error: MessageInfo


def some_of(whole: Any) -> Callable[[type[T]], type[T]]:
    """Give a request the fields of a dataclass, each of which may be left out."""

    def declare(request: type[T]) -> type[T]:
        request.__annotations__ = {each.name: each.type | None for each in fields(whole)}  # type: ignore[operator]
        for name in request.__annotations__:
            setattr(request, name, None)
        return dataclass(kw_only=True)(request)

    return declare


def given(request: object) -> dict[str, Any]:
    """Return the fields that were not left out."""
    return {name: value for name, value in vars(request).items() if value is not None}


def message_info(message: Message) -> MessageInfo:
    return MessageInfo(**to_json(message), text=str(message))


def status_of(error: ScopaError) -> int:
    """Return the kind of a refusal, which every host numbers as HTTP does."""
    return _STATUS.get(type(error)) or getattr(error, "status", _UNPROCESSABLE)
