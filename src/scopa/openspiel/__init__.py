"""Scopa as an OpenSpiel game. Importing this registers `scopa`; it needs the `openspiel` extra."""

from importlib.util import find_spec

from scopa.engine.messages import message

if find_spec("pyspiel") is None:
    raise ImportError(str(message("extra.missing", extra="openspiel")), name="pyspiel")

from scopa.openspiel.bridge import SpielBot, ending, load, state_of

__all__ = ["SpielBot", "ending", "load", "state_of"]
