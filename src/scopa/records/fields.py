"""Parsed JSON, read field by field, with refusals that a catalogue can word.

Records are opened on a phone too, where importing a validation library takes a second.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeVar

from scopa.engine.errors import FileError
from scopa.engine.messages import message

_Type = TypeVar("_Type")
_WHOLE_NUMBER = re.compile(r"\s*([+-]?[0-9](?:_?[0-9]){0,3999})(?:\.0+)?\s*")


@dataclass(frozen=True)
class Field:
    """A value, and the way to it from the top of its file. A null counts as left out."""

    value: object
    path: tuple[str | int, ...] = ()

    def __contains__(self, name: str) -> bool:
        return self.of(dict).get(name) is not None

    def __getitem__(self, name: str) -> "Field":
        found = self.get(name, None)
        if name not in self:
            raise found.wrong("missing")
        return found

    def get(self, name: str, default: object) -> "Field":
        """Return an optional field of this object."""
        return Field(self.of(dict)[name] if name in self else default, (*self.path, name))

    def only(self, names: Collection[str]) -> "Field":
        """Refuse any other field in this object."""
        for name in self.of(dict):
            if name not in names:
                raise self.get(name, None).wrong("unknown")
        return self

    def of(self, kind: type[_Type]) -> _Type:
        """Return the value, which must be a `dict`, `list`, `str` or `bool`."""
        if not isinstance(self.value, kind):
            raise self.wrong(kind.__name__)
        return self.value

    def number(self) -> int:
        """Return a whole number, even one written as `"2"`, `2.0` or, for 0, `false`."""
        if isinstance(self.value, bool):
            return int(self.value)
        if not (found := _WHOLE_NUMBER.fullmatch(str(self.value))):
            raise self.wrong("int")
        return int(found[1])

    def items(self) -> list["Field"]:
        """Return the entries of this list."""
        return [Field(item, (*self.path, index)) for index, item in enumerate(self.of(list))]

    def texts(self) -> list[str]:
        """Return this list of texts."""
        return [item.of(str) for item in self.items()]

    def wrong(self, cause: str) -> FileError:
        """Return the refusal of this field."""
        field = ".".join(map(str, self.path))
        return FileError("file.field", field=field, cause=message(f"file.field.{cause}"))
