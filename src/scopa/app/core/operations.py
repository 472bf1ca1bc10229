"""An operation is declared once, beside its code: its route, its caller and its limits."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar, get_type_hints

from scopa.app.core.wire import Link
from scopa.tables.errors import NotFoundError

Function = TypeVar("Function", bound=Callable[..., Awaitable[Any]])
_Number: TypeAlias = float | str
"""A number, or the name of the server's limit that gives it."""
Upload: TypeAlias = bytes | Path
"""A body so large that a server keeps it on disk: handing it over in memory would stop play."""
RAW_BODIES = (bytes, Upload)
"""The kinds of body that an operation gets as they were sent."""

OPERATIONS: dict[str, "Operation"] = {}


class Limit(NamedTuple):
    """An allowance on a server: a burst, and then a steady rate. `refusal` is its message."""

    refusal: str
    burst: _Number
    per_second: _Number
    counts: Literal["all", "accepted", "refused"] = "all"
    by: Literal["address", "token"] = "address"


@dataclass
class Call:
    """One call, as a host received it."""

    arguments: Mapping[str, Any] = field(default_factory=dict)
    """From the path and the query."""
    body: Upload = b""
    token: str | None = None
    """A seat's or the host's."""
    device: str | None = None
    """The token that the caller's device made up."""
    browser: str = ""
    """What the device says that it is."""
    supplied: Mapping[type, object] = field(default_factory=dict)
    """What only this host has, for the operations that it declares itself."""

    async def link_to(self, screen: str) -> Link:
        """Return the link that leads another device to a screen of the page."""
        raise NotFoundError("device.needs_server")

    def remember(self, device: str | None) -> None:
        """Have the caller's browser keep its token, or forget it, where it needs help to."""


class Bearer(NamedTuple):
    """Whoever shows a token at a table, or none. The table decides what it opens."""

    id: str
    token: str | None


class Parameter(NamedTuple):
    name: str
    type: Any
    default: Any
    """`inspect.Parameter.empty` if it is required."""


@dataclass(frozen=True)
class Operation:
    method: str
    path: str
    function: Callable[..., Awaitable[Any]]
    server_only: bool
    limit: Limit | None
    most_bytes: int | None
    at_once: _Number | None
    """How many an address may have in hand, of all the operations at this path."""

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def types(self) -> dict[str, Any]:
        return get_type_hints(self.function, include_extras=True)

    @cached_property
    def parameters(self) -> list[Parameter]:
        declared = inspect.signature(self.function).parameters.values()
        return [Parameter(each.name, self.types[each.name], each.default) for each in declared]


def operation(
    route: str,
    *,
    server_only: bool = False,
    limit: Limit | None = None,
    most_bytes: int | None = None,
    at_once: _Number | None = None,
) -> Callable[[Function], Function]:
    """Offer a function at a route, to the worker, in OpenAPI and on the page's `Backend`.

    Its parameters go by type: the `App`, the `Call`, and the caller as a `Player` or a `Bearer`.
    `body` is a request or a file's bytes. The others come from the path or the query.
    """

    def declare(function: Function) -> Function:
        method, path = route.split()
        declared = Operation(method, path, function, server_only, limit, most_bytes, at_once)
        if OPERATIONS.setdefault(declared.name, declared) is not declared:
            raise ValueError(f"two operations are called {declared.name}")
        return function

    return declare
