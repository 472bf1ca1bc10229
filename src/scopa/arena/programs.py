"""A bot that is any program: it reads a line of JSON for each move, and answers with one."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from scopa.bots.plugins import PROGRAM
from scopa.engine.errors import ScopaError
from scopa.engine.view import View

VERSION = 1
CLOCK_SECONDS = 5.0
STARTING_SECONDS = 10.0
"""Added to the clock for a program's first answer."""
_ENDING_SECONDS = 1.0
_LONGEST_ANSWER, _QUOTED = 4096, 80
_PLAIN_FIELDS = (
    *("seat", "leader", "dealer", "hand", "table", "hand_sizes", "rounds_left", "opening"),
    *("piles", "sweeps", "last_capturer", "score", "shown", "wild_rank"),
)


class ProgramError(ScopaError):
    """Why a program gave no move."""


@dataclass(frozen=True)
class Program:
    """A command to run, with no shell. Only the command line makes one from a name."""

    name: str
    words: tuple[str, ...]
    seconds: float

    @classmethod
    def named(cls, name: str, seconds: float) -> "Program":
        """Read `exec:COMMAND`, and check that there is such a command."""
        try:
            words = shlex.split(name.strip()[len(PROGRAM) :], posix=sys.platform != "win32")
        except ValueError:
            raise ScopaError("program.open_quote", bot=name) from None
        if sys.platform == "win32":  # There the backslashes stay, and with them the quotes.
            words = [word.strip('"') for word in words]
        command, *arguments = map(os.path.expanduser, words or [""])
        if not shutil.which(command):
            raise ScopaError("program.not_found", bot=name, command=command)
        return cls(name, (command, *arguments), seconds)


def question(view: View, seed: int, seconds: float) -> dict[str, object]:
    """Return what a program is told: one seat's view, with cards and moves in notation."""
    return {
        "version": VERSION,
        "seed": seed,
        "seconds": seconds,
        "rules": view.rules.options(),
        "players": view.seating.players,
        "teams": view.seating.teams,
        **{name: getattr(view, name) for name in _PLAIN_FIELDS},
        "plays": [{**play._asdict(), "move": str(play.move)} for play in view.plays],
        "moves": list(map(str, view.moves)),
    }


class Process:
    """A program in one seat. It starts when first asked."""

    def __init__(self, program: Program) -> None:
        self._program, self._waited = program, 0.0
        self._running: subprocess.Popen[bytes] | None = None

    def waited(self) -> float:
        """Return the seconds spent on its answers, but for the first, which includes its start."""
        return self._waited

    def ask(self, view: View, seed: int) -> str:
        """Return the move that it names, legal or not."""
        seconds, is_first = self._program.seconds, self._running is None
        running = self._running = self._running or self._start()
        asked = json.dumps(question(view, seed, seconds)).encode() + b"\n"
        started = time.monotonic()
        line = _within(seconds + STARTING_SECONDS * is_first, lambda: _exchange(running, asked))
        self._waited += 0 if is_first else time.monotonic() - started
        if line is None:
            raise ProgramError("program.too_slow", seconds=f"{seconds:g}")
        if not line:
            self.stop()
            raise ProgramError("program.ended", code=running.returncode)
        with suppress(ValueError, TypeError, KeyError, RecursionError):
            if isinstance(move := json.loads(line)["move"], str):
                return move
        quoted = repr(line.decode(errors="replace").strip()[:_QUOTED])
        raise ProgramError("program.no_move", line=quoted, example='{"move": "7Dx3H+4S"}')

    def stop(self) -> None:
        """End its input, and soon after, it and whatever it started."""
        running, self._running = self._running, None
        if running is None:
            return
        assert running.stdin
        with running:
            try:
                running.stdin.close()
                with suppress(subprocess.TimeoutExpired):
                    running.wait(_ENDING_SECONDS)
            finally:
                if sys.platform != "win32":
                    with suppress(ProcessLookupError, PermissionError):
                        os.killpg(running.pid, signal.SIGKILL)
                running.kill()

    def _start(self) -> "subprocess.Popen[bytes]":
        try:
            # In a session of its own, Ctrl-C is not taken for its crash.
            pipe = subprocess.PIPE
            return subprocess.Popen(
                self._program.words, bufsize=0, stdin=pipe, stdout=pipe, start_new_session=True
            )
        except OSError as error:
            raise ProgramError("program.cannot_start", cause=error.strerror) from None


def _exchange(running: "subprocess.Popen[bytes]", asked: bytes) -> bytes:
    """Return a line, or nothing if the program has gone."""
    assert running.stdin and running.stdout
    with suppress(OSError, ValueError):
        running.stdin.write(asked)
    with suppress(OSError, ValueError):
        return running.stdout.readline(_LONGEST_ANSWER)
    return b""


def _within(seconds: float, work: Callable[[], bytes]) -> bytes | None:
    """Wait in a thread, since a pipe has no timeout on Windows, and a full one blocks a write."""
    results: list[bytes] = []
    thread = threading.Thread(target=lambda: results.append(work()), daemon=True)
    thread.start()
    thread.join(seconds)
    return results[0] if results else None
