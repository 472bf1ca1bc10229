"""Every way in which Scopa says no."""

from functools import partial

from scopa.engine.messages import Message


class ScopaError(Exception):
    """A refusal. `str()` gives it in English; `message` can be put into any language."""

    def __init__(self, key: str, /, **params: object) -> None:
        super().__init__(key)
        self.message = Message(key, params)

    def __str__(self) -> str:
        return str(self.message)

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self), self.message.key, **self.message.params), (), self.__dict__


class RulesError(ScopaError):
    """Rules, a seating or a deck that cannot be played."""


class UnreadableMoveError(ScopaError):
    """Text that is not a move, or not a card of the pack."""


class IllegalMoveError(ScopaError):
    """A move that the rules forbid here."""


class AmbiguousMoveError(ScopaError):
    """A card that was named alone, though it has several captures."""


class FileError(ScopaError):
    """A record or rule file that cannot be read or written."""
