"""Running `scopa` inside the test's process, or as a process of its own."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from scopa import cli

SCOPA = [sys.executable, "-m", "scopa"]


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


class Keyboard(io.TextIOWrapper):
    def isatty(self):
        return True


def run(*arguments, typed="", at_keyboard=False):
    data = io.BytesIO(typed if isinstance(typed, bytes) else typed.encode())
    stdin = (Keyboard if at_keyboard else io.TextIOWrapper)(data, encoding="utf-8")
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), patch.object(sys, "stdin", stdin):
        code = cli.run([str(argument) for argument in arguments])
    return Ran(code, out.getvalue(), err.getvalue())
