"""Scopa for learners: `Batch`, and a PettingZoo AEC environment, which needs the `env` extra."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from scopa.engine.messages import message
from scopa.env.batch import Batch, Step
from scopa.env.policy import PolicyBot, encode

if TYPE_CHECKING:
    from scopa.env.environment import env

__all__ = ["Batch", "PolicyBot", "Step", "encode", "env"]


def __getattr__(name: str) -> object:
    if name != "env":
        raise AttributeError(f"module 'scopa.env' has no attribute {name!r}")
    if find_spec("pettingzoo") is None:
        raise ImportError(str(message("extra.missing", extra="env")), name="pettingzoo")
    from scopa.env.environment import env

    return env
