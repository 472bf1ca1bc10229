"""From parsed JSON to typed values, strictly: the one validator of requests and stored data."""

import json
import math
import operator
import re
from collections.abc import Callable
from dataclasses import is_dataclass
from functools import partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, TypeVar, Union, get_args, get_origin

from cattrs import BaseValidationError, Converter, ForbiddenExtraKeysError, transform_error
from cattrs.cols import list_structure_factory, mapping_structure_factory
from cattrs.v import format_exception

from scopa.engine.errors import ScopaError

T = TypeVar("T")
_Hook: TypeAlias = Callable[[Any, Any], Any]

_LONGEST_FIELD = 80
_CALLED = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    list: "a list",
    dict: "an object",
}
_BOUNDS: dict[str, tuple[Callable[[Any, Any], object], str]] = {
    "ge": (operator.ge, "it should be at least {}"),
    "gt": (operator.gt, "it should be more than {}"),
    "le": (operator.le, "it should be at most {}"),
    "lt": (operator.lt, "it should be less than {}"),
    "min_length": (lambda value, least: len(value) >= least, "its length should be at least {}"),
    "max_length": (lambda value, most: len(value) <= most, "its length should be at most {}"),
    "pattern": (lambda value, pattern: re.fullmatch(pattern, value), "it should match '{}'"),
}


class Bounds:
    """Narrows a type inside `Annotated`: `ge`, `lt`, `max_length`, `pattern`…"""

    def __init__(self, **bounds: object) -> None:
        self.bounds = bounds

    def __get_pydantic_core_schema__(
        self, source: object, schema_of: Callable[[object], dict[str, object]]
    ) -> dict[str, object]:
        return schema_of(source) | self.bounds  # Pydantic writes the OpenAPI document.


class ShapeError(ScopaError):
    """A value of the wrong shape. Its message names the `field` and the `cause`."""


class _WrongError(ValueError):
    """Its text is the cause."""


def structure(data: object, kind: type[T] | Any, name: str = "") -> T:
    """Return `data` as a `kind`, or raise `ShapeError`. `name` is what the whole is called."""
    try:
        value: T = converter.structure(data, kind)
    except (BaseValidationError, ForbiddenExtraKeysError, _WrongError) as error:
        cause, _, path = transform_error(error, name, _cause)[0].rpartition(" @ ")
        field = re.sub(r"\['?(.*?)'?\]", r".\1", path).strip(".")
        if cause.startswith(" "):  # An unknown field, which `_cause` has named.
            field, cause = f"{field}.{cause[1:]}".strip("."), "there is no such field"
        raise ShapeError("request.field", field=field[:_LONGEST_FIELD], cause=cause) from None
    return value


def parse(text: str | bytes) -> Any:
    """Read JSON that can be written again, or raise `ValueError`."""
    return json.loads(text, parse_float=_finite, parse_constant=_finite)


to_json = json.JSONEncoder(default=vars, allow_nan=False, separators=(",", ":")).encode
"""Write dataclasses and all that they hold. In ASCII, so that half a surrogate pair survives."""


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(f"{text[:20]} is not a number")
    return number


def _cause(error: BaseException, kind: type | None) -> str:
    if isinstance(error, ForbiddenExtraKeysError):
        return f" {min(map(str, error.extra_fields))}"
    return str(error) if isinstance(error, _WrongError) else format_exception(error, kind)


def _fits(value: object, kind: Any) -> bool:
    """Tell whether `value` is the sort of JSON that a `kind` is written as."""
    while get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    if get_origin(kind) is Literal:
        return any(type(value) is type(each) and value == each for each in get_args(kind))
    sort = dict if is_dataclass(kind) else get_origin(kind) or kind
    if sort in (int, float) and type(value) in (int, float):
        return sort is float or value % 1 == 0  # type: ignore[operator]
    if sort is list:
        return isinstance(value, list | tuple)
    return (
        isinstance(value, sort)
        if sort is NoneType or sort in (bool, str, dict)
        else sort not in _CALLED
    )


def _called(kind: Any) -> str:
    if get_origin(kind) is Annotated:
        return _called(get_args(kind)[0])
    if get_origin(kind) is Literal:
        return " or ".join(map(json.dumps, get_args(kind)))
    return "null" if kind is NoneType else _CALLED.get(get_origin(kind) or kind, _CALLED[dict])


def _strict(kind: Any) -> _Hook:
    """By itself, cattrs would read "no" as true, and a text as a list of letters."""
    if kind in (bool, int, float, str) or get_origin(kind) is Literal:
        read: _Hook = lambda value, _: int(value) if kind is int else value  # noqa: E731
    elif is_dataclass(kind):
        read = converter.gen_structure_attrs_fromdict(kind)  # type: ignore[arg-type]
    else:
        read = _lenient[get_origin(kind)](kind)

    def hook(value: Any, _: Any) -> Any:
        if not _fits(value, kind):
            raise _WrongError(f"it should be {_called(kind)}")
        return read(value, kind)

    return hook


def _bounded(kind: Any) -> _Hook:
    inner, *notes = get_args(kind)
    read = converter.get_structure_hook(inner)
    bounds = [item for note in notes if isinstance(note, Bounds) for item in note.bounds.items()]

    def hook(value: Any, _: Any) -> Any:
        for name, bound in bounds if _fits(value, inner) else ():
            holds, cause = _BOUNDS[name]
            if not holds(value, bound):
                raise _WrongError(cause.format(bound))
        return read(value, inner)

    return hook


def _first_that_fits(value: Any, kinds: tuple[Any, ...]) -> Any:
    refusals = []
    for kind in filter(partial(_fits, value), kinds):
        try:
            return None if kind is NoneType else converter.structure(value, kind)
        except (BaseValidationError, _WrongError) as error:
            refusals.append(error)
    nearest = min(refusals, key=lambda error: len(getattr(error, "exceptions", ())), default=None)
    raise nearest or _WrongError(f"it should be {' or '.join(dict.fromkeys(map(_called, kinds)))}")


_origin: Callable[[Any], object] = get_origin
converter = Converter(forbid_extra_keys=True)
_lenient: dict[Any, Callable[[Any], _Hook]] = {
    list: lambda kind: list_structure_factory(kind, converter),
    dict: lambda kind: mapping_structure_factory(kind, converter),
}
for _kind in (bool, int, float, str):
    converter.register_structure_hook(_kind, _strict(_kind))
converter.register_structure_hook_factory(
    lambda kind: is_dataclass(kind) or get_origin(kind) in (Literal, *_lenient), _strict
)
converter.register_structure_hook_factory(lambda kind: _origin(kind) is Annotated, _bounded)
converter.register_structure_hook_func(
    lambda kind: _origin(kind) in (Union, UnionType),
    lambda value, kind: _first_that_fits(value, get_args(kind)),
)
