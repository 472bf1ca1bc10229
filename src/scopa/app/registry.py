"""The use cases by name, for a host that is called by name instead of by route."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

UseCase: TypeAlias = Callable[..., Awaitable[Any]]
Function = TypeVar("Function", bound=UseCase)

USE_CASES: dict[str, UseCase] = {}


def use_case(function: Function) -> Function:
    """Offer a function on every host. Its route has the same name and the same parameters.

    It takes the `App` first. `body` is a request or a file's bytes, `token` a seat's or the
    host's token, and `device` the caller's device token. What needs a server is not marked.
    """
    USE_CASES[function.__name__] = function
    return function
