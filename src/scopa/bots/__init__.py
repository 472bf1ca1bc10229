"""Players that choose a move from one seat's view, and nothing more."""

from scopa.bots.base import Bot
from scopa.bots.registry import create, names

__all__ = ["Bot", "create", "names"]
