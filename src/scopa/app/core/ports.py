"""What a host supplies beside its store: its bots, and somewhere to do long work."""

import logging
import secrets
from collections.abc import Callable
from typing import Protocol, TypeVar

from scopa.bots.base import Bot
from scopa.engine.messages import Message
from scopa.engine.moves import Move
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating
from scopa.engine.view import View

T = TypeVar("T")

_log = logging.getLogger(__name__)


class Worker(Protocol):
    """Somewhere to do long work without holding up a table."""

    async def run(self, work: Callable[[], T]) -> T: ...


async def run_if(is_long: bool, worker: Worker, work: Callable[[], T]) -> T:
    """Do work that is nearly always short at once, since handing it over would cost more."""
    return await worker.run(work) if is_long else work()


class BotRunner(Protocol):
    stand_in: str
    """The level that plays for a person who is away or out of time."""
    own: tuple[str, ...]
    """The host's own bots, which it offers beside ours."""

    def warm_up(self, level: str, rules: Rules) -> None:
        """Start whatever `level` needs before it plays. It returns at once."""

    def note(self, level: str, rules: Rules, seating: Seating) -> Message | None:
        """Say so if a bot is playing below its level."""

    async def choose(self, level: str, view: View) -> Move:
        """Return a legal move, whatever the bot does."""


def legal_choice(
    make_bot: Callable[[int], Bot], level: str, view: View, failed: Callable[[str], object] = str
) -> Move:
    """Ask the bot that `make_bot` makes from a seed. If it fails, play the first legal move."""
    try:
        # A fresh seed each time: it has nothing to do with the deck.
        move = make_bot(secrets.randbits(32)).choose(view)
        return view.moves[view.moves.index(move)]
    except Exception as error:
        # Its message could name the cards in its hand.
        _log.error("The bot %s failed with %s", level, type(error.__cause__ or error).__name__)
        failed(level)
        return view.moves[0]
