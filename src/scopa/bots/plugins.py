"""Other people's bots: installed under the entry point group `scopa.bots`, or `module:name`."""

import inspect
import sys
from collections.abc import Callable
from functools import cache, reduce
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any

from scopa.bots.base import Bot
from scopa.engine.errors import ScopaError
from scopa.engine.options import slug, unknown

GROUP = "scopa.bots"
PROGRAM = "exec:"


def names_a_program(name: str) -> bool:
    """Tell whether a name is `exec:COMMAND`, which only `scopa arena` runs."""
    return name.strip().lower().startswith(PROGRAM)


def create(name: str, seed: int, built_in: tuple[str, ...]) -> Bot:
    """Call a class or factory, with `seed=` if it accepts that."""
    if names_a_program(name):
        raise ScopaError("program.only_in_arena", bot=name)
    if ":" not in name and slug(name) not in _installed():
        raise unknown("bot.unknown", name, (*built_in, *_installed()))
    try:
        factory = _import(name) if ":" in name else _installed()[slug(name)].load()
        bot: Bot = factory(seed=seed) if _accepts_seed(factory) else factory()
    except (Exception, SystemExit) as error:
        cause = f"{type(error).__name__}: {error}"
        raise ScopaError("bot.cannot_load", bot=name, cause=cause) from error
    if not callable(getattr(bot, "choose", None)):
        raise ScopaError("bot.cannot_choose", bot=name)
    return bot


@cache
def _installed() -> dict[str, EntryPoint]:
    return {slug(point.name): point for point in entry_points(group=GROUP)}


def _import(name: str) -> Any:
    module, _, attributes = name.partition(":")
    # Unlike `python`, an installed command does not look in the current folder. Last is safest.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    found = import_module(module.strip().removesuffix(".py"))
    return reduce(getattr, attributes.strip().split("."), found)


def _accepts_seed(factory: Callable[..., Any]) -> bool:
    try:
        inspect.signature(factory).bind_partial(seed=0)
    except (TypeError, ValueError):
        return False
    return True
