"""What the engine has to say, as a key with parameters that `scopa.i18n` puts into words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar


@dataclass(frozen=True)
class Message:
    """A sentence in no language yet."""

    key: str
    params: Mapping[str, object] = field(default_factory=dict)

    # The engine cannot import the catalogues, so the package hands it English on import.
    default_voice: ClassVar[Callable[["Message"], str]] = repr

    def __str__(self) -> str:
        return Message.default_voice(self)


def message(key: str, /, **params: object) -> Message:
    """Build a message from keyword parameters."""
    return Message(key, params)
