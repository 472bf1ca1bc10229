"""A Scopa: the card game as Corsica plays it, under any house rules."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from scopa import notebook
from scopa.engine.cards import Card
from scopa.engine.errors import (
    AmbiguousMoveError,
    FileError,
    IllegalMoveError,
    RulesError,
    ScopaError,
    UnreadableMoveError,
)
from scopa.engine.match import Match
from scopa.engine.messages import Message
from scopa.engine.moves import Move
from scopa.engine.presets import preset
from scopa.engine.rules import Rules
from scopa.engine.scoring import DealResult
from scopa.engine.view import View
from scopa.i18n import Voice

if TYPE_CHECKING:
    from scopa import bots, records

__version__ = "2.0.0"
__all__ = [
    "AmbiguousMoveError",
    "Card",
    "DealResult",
    "FileError",
    "IllegalMoveError",
    "Match",
    "Move",
    "Rules",
    "RulesError",
    "ScopaError",
    "UnreadableMoveError",
    "View",
    "Voice",
    "bots",
    "preset",
    "records",
]

Message.default_voice = Voice("en").tell
notebook.register()


def __getattr__(name: str) -> ModuleType:
    # Loaded on first use, so that `import scopa` stays quick.
    if name in ("bots", "records"):
        return import_module(f"scopa.{name}")
    raise AttributeError(f"module 'scopa' has no attribute {name!r}")
