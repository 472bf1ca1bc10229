"""The `scopa` command."""

import pkgutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import typer

import scopa
from scopa.cli import commands, options
from scopa.engine.errors import ScopaError
from scopa.engine.messages import Message, message
from scopa.i18n.locales import language_of, system_language
from scopa.terminal.screen import Screen, tolerate_any_encoding

BAD_INPUT = 2
DEFAULT_COMMAND = "serve"


def main() -> NoReturn:
    """Run the command line, and exit."""
    code = run(sys.argv[1:])
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (OSError, AttributeError):  # Python would try again as it exits, with a traceback.
            with suppress(OSError, AttributeError):
                stream.close()
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    """Run one command and return its exit code. Bad input is one line on standard error."""
    tolerate_any_encoding(sys.stdout)
    tolerate_any_encoding(sys.stderr)
    arguments = _completed(list(arguments))
    options.OPEN_SCREEN.set(Screen(_language_asked(arguments)))
    try:
        code = _call(arguments)
        print(end="", flush=True)  # A full disk must show before success is reported.
    except ScopaError as error:
        _complain(error.message)
    except BrokenPipeError:  # Whoever was reading has had enough.
        return 1
    except OSError as error:
        cause = error.strerror if error.strerror and not error.filename else str(error)
        _complain(message("cli.system_error", cause=cause))
    except typer.TyperException as error:
        _complain(f"{error.format_message()} (scopa --help)")
    except typer.Abort:
        return 1
    else:
        return code
    return BAD_INPUT


def _call(arguments: list[str]) -> int:
    if arguments[0] == "--version":
        print(f"scopa {scopa.__version__}")
        return 0
    code = build_app(arguments[0])(args=arguments, prog_name="scopa", standalone_mode=False)
    return code if isinstance(code, int) else 0


def _complain(problem: Message | str) -> None:
    with suppress(OSError):  # Standard error may be on the same full disk.
        options.OPEN_SCREEN.get().on_stderr().tell(problem)


def build_app(called: str = "") -> typer.Typer:
    """Gather the commands. If `called` is one of them, the others are not even imported."""
    app = typer.Typer(
        help="A Scopa: the card game as Corsica plays it. With no command, it opens the table.",
        callback=lambda: None,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    names = _command_names()
    for name in [called] if called in names else names:
        module = import_module(f"{commands.__name__}.{name.replace('-', '_')}")
        app.command(name)(module.command)
    return app


def _command_names() -> list[str]:
    return [module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__)]


def _completed(arguments: list[str]) -> list[str]:
    """Fill in what may be left out: the command, and the file after `--resume`."""
    first = arguments[0] if arguments else "-"
    if first == "help":
        return [*arguments[1:], "--help"]
    if first.startswith("-") and first not in ("-h", "--help", "--version"):
        return [DEFAULT_COMMAND, *arguments]
    if first == "play" and "--resume" in arguments:
        after = arguments.index("--resume") + 1
        if after == len(arguments) or arguments[after].startswith("--"):
            arguments.insert(after, "last")
    return arguments


def _language_asked(arguments: list[str]) -> str:
    words = [word for argument in arguments for word in argument.split("=", 1)]
    asked = words[words.index("--lang") + 1 :] if "--lang" in words else []
    return (asked and language_of(asked[0])) or system_language()
