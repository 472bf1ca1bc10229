"""From a call's JSON to a use case's arguments, held to the declarations that a server checks."""

import operator
import re
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, cast, get_args, get_origin, get_type_hints

from dacite import (
    Config,
    DaciteFieldError,
    MissingValueError,
    UnexpectedDataError,
    from_dict,
)

from scopa.app.wire.base import Bounds
from scopa.engine.errors import ScopaError

_STRICT = Config(strict=True, cast=[tuple])
_BOUNDS: dict[str, tuple[Callable[[Any, Any], object], str]] = {
    "ge": (operator.ge, "input should be greater than or equal to {}"),
    "gt": (operator.gt, "input should be greater than {}"),
    "le": (operator.le, "input should be less than or equal to {}"),
    "lt": (operator.lt, "input should be less than {}"),
    "min_length": (lambda value, least: len(value) >= least, "its length should be at least {}"),
    "max_length": (lambda value, most: len(value) <= most, "its length should be at most {}"),
    "pattern": (lambda value, pattern: re.search(pattern, value), "it should match '{}'"),
    "strict": (lambda value, _: not isinstance(value, bool), "input should be a valid integer"),
}


@cache
def declared(owner: Any) -> dict[str, Any]:
    """Return the types of a function's parameters or of a request's fields, with their bounds."""
    return get_type_hints(owner, include_extras=True)


def read_argument(kind: Any, given: Any, name: str) -> Any:
    """Return a path or query parameter. One taken from the page's address may be anything."""
    if int in (kind, *get_args(kind)) and not isinstance(given, kind):
        raise _refusal(name, "input should be a valid integer")
    return given


def read_request(kind: Any, given: Any) -> Any:
    if not isinstance(given, dict):
        raise ScopaError("request.not_json")
    try:
        request = from_dict(kind, given, _STRICT)
    except UnexpectedDataError as error:
        raise _refusal(min(error.keys), "extra inputs are not permitted") from None
    except MissingValueError as error:
        raise _refusal(error.field_path, "field required") from None
    except DaciteFieldError as error:
        raise _refusal(error.field_path, "input is of the wrong type") from None
    except (TypeError, ValueError):  # Dacite names no field for this.
        raise _refusal("body", "a list is given as something else") from None
    _check_bounds(kind, request, ())
    return request


def _check_bounds(kind: Any, value: Any, path: tuple[object, ...]) -> None:
    origin, parts = get_origin(kind), get_args(kind)
    if value is None:
        return
    if origin is Annotated:
        for bounds in (each.bounds for each in parts[1:] if isinstance(each, Bounds)):
            for name, bound in bounds.items():
                holds, cause = _BOUNDS[name]
                if not holds(value, bound):
                    raise _refusal(".".join(map(str, path)), cause.format(bound))
        _check_bounds(parts[0], value, path)
    elif origin in (Union, UnionType):
        for part in parts:
            _check_bounds(part, value, path)
    elif origin is list and isinstance(value, list):
        for index, item in enumerate(value):
            _check_bounds(parts[0], item, (*path, index))
    elif type(value) is kind and is_dataclass(value):
        for name, item in vars(value).items():
            _check_bounds(declared(cast(Any, kind))[name], item, (*path, name))


def _refusal(field: str | None, cause: str) -> ScopaError:
    return ScopaError("request.field", field=field or "", cause=cause)
