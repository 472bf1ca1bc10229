"""Scopa as a PettingZoo AEC environment. It needs the `env` extra."""

from importlib.util import find_spec

from scopa.engine.messages import message

if find_spec("pettingzoo") is None:
    raise ImportError(str(message("extra.missing", extra="env")), name="pettingzoo")

from scopa.env.environment import env

__all__ = ["env"]
