"""What every request and reply is made of.

A server validates requests with Pydantic, which a device cannot afford to load. So these speak to
it through its hooks, and never import it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, TypeAlias


class Bounds:
    """Narrows a type inside `Annotated`, with Pydantic's words: `ge`, `max_length`, `pattern`…"""

    def __init__(self, **bounds: object) -> None:
        self.bounds = bounds

    def __get_pydantic_core_schema__(
        self, source: object, schema_of: Callable[[object], dict[str, object]]
    ) -> dict[str, object]:
        return schema_of(source) | self.bounds


StrictInt: TypeAlias = Annotated[int, Bounds(strict=True)]
Entropy: TypeAlias = Annotated[str, Bounds(pattern=r"^[0-9a-f]{0,64}$")]


class Reply:
    __pydantic_config__: ClassVar[dict[str, object]] = {"use_attribute_docstrings": True}


class Request:
    """A misspelt field is refused, never ignored."""

    __pydantic_config__: ClassVar = Reply.__pydantic_config__ | {"extra": "forbid"}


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
class Refusal(Reply):
    """The body of every reply that is not a 2xx."""

    error: MessageInfo
