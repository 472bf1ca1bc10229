"""Bots that misbehave."""

import os
import signal
from contextlib import suppress
from pathlib import Path


class Crasher:
    def choose(self, view):
        return view.moves[0] if len(view.plays) < 7 else 1 / 0


class Cheat:
    def choose(self, view):
        return view.unseen[0]


class Interrupter:
    """Presses Ctrl-C after a few decks."""

    moves = 0

    def choose(self, view):
        Interrupter.moves += 1
        if Interrupter.moves == 500:
            signal.raise_signal(signal.SIGINT)
        return view.moves[0]


class Martyr:
    """Kills the first worker that has played it for a while, if workers are told to let it."""

    moves = 0

    def choose(self, view):
        Martyr.moves += 1
        if Martyr.moves == 300 and (grave := os.environ.get("MARTYR_GRAVE")):
            with suppress(FileExistsError):
                Path(grave).mkdir()
                os._exit(1)
        return view.moves[0]
