"""The fields of a record's JSON, and refusals of a wrong shape that a catalogue can word."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, is_dataclass
from functools import cache
from typing import Any, TypeAlias, get_origin

from cattrs import (
    AttributeValidationNote,
    BaseValidationError,
    Converter,
    ForbiddenExtraKeysError,
    IterableValidationNote,
)
from cattrs.cols import list_structure_factory

from scopa.engine.errors import FileError
from scopa.engine.messages import message

_Hook: TypeAlias = Callable[[Any, Any], Any]
_WHOLE_NUMBER = re.compile(r"\s*([+-]?[0-9]{1,4000})(?:\.0+)?\s*")


@dataclass
class SeatShape:
    name: str = ""
    bot: str | None = None


@dataclass
class ShuffleShape:
    commitment: str
    secret: str
    contributions: list[str]


@dataclass
class DealShape:
    deck: list[str] | str | None = None
    moves: list[str] = field(default_factory=list)
    shuffle: ShuffleShape | None = None
    stand_in: list[int] = field(default_factory=list)
    clock: list[int] = field(default_factory=list)


@dataclass
class RecordShape:
    rules: dict[str, Any]
    deals: list[DealShape]
    players: int | None = None
    teams: int | None = None
    seats: list[SeatShape] = field(default_factory=list)
    first_leader: int = 0
    practice: bool = False
    seed: int | None = None


class _WrongKindError(Exception):
    """Its argument ends the key of the cause."""


def read_shape(fields: dict[str, Any]) -> RecordShape:
    """Check the kind of every field, or raise about the first that is wrong."""
    try:
        return _converter().structure(fields, RecordShape)
    except BaseValidationError as error:
        raise _refusal(error, ()) from None


def wrong_field(cause: str, *path: object) -> FileError:
    """Return the refusal of the field at the end of `path`."""
    name = ".".join(map(str, path))
    return FileError("file.field", field=name, cause=message(f"file.field.{cause}"))


def _refusal(error: Exception, path: tuple[object, ...]) -> FileError:
    for note in getattr(error, "__notes__", ()):
        if isinstance(note, AttributeValidationNote | IterableValidationNote):
            path += (note.name if isinstance(note, AttributeValidationNote) else note.index,)
    if isinstance(error, BaseValidationError):
        return _refusal(error.exceptions[0], path)
    if isinstance(error, ForbiddenExtraKeysError):
        return wrong_field("unknown", *path, min(error.extra_fields))
    return wrong_field("missing" if isinstance(error, KeyError) else error.args[0], *path)


@cache
def _converter() -> Converter:
    """By itself, cattrs would read "no" as true, and a text as a list of letters."""
    converter = Converter(forbid_extra_keys=True)

    def an_object(kind: Any) -> _Hook:
        read: _Hook = converter.gen_structure_attrs_fromdict(kind)
        return lambda value, _: read(_without_nulls(_checked(value, dict)), kind)

    def a_list(kind: Any) -> _Hook:
        read: _Hook = list_structure_factory(kind, converter)
        return lambda value, _: read(_checked(value, list), kind)

    def a_deck(value: Any, _: Any) -> Any:
        return value if isinstance(value, str) else converter.structure(value, list[str])

    converter.register_structure_hook(bool, _checked)
    converter.register_structure_hook(str, _checked)
    converter.register_structure_hook(int, _whole_number)
    converter.register_structure_hook(list[str] | str | None, a_deck)
    converter.register_structure_hook_factory(is_dataclass, an_object)
    converter.register_structure_hook_factory(lambda kind: _is(kind, list), a_list)
    converter.register_structure_hook_func(
        lambda kind: _is(kind, dict), lambda value, _: _checked(value, dict)
    )
    return converter


def _is(kind: object, sort: type) -> bool:
    return get_origin(kind) is sort


def _checked(value: Any, kind: type) -> Any:
    if not isinstance(value, kind):
        raise _WrongKindError(kind.__name__)
    return value


def _whole_number(value: object, _: type) -> int:
    """Read one even if it is written as `"2"` or `2.0`."""
    if not (found := _WHOLE_NUMBER.fullmatch(str(value))):
        raise _WrongKindError("int")
    return int(found[1])


def _without_nulls(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
