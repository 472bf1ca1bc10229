"""The public surface, a line for each name, argument, flag and route.

A release adds its lines to the fixture: python -m tests.surface > tests/fixtures/v1/surface.txt
"""

import inspect
import pkgutil
import re
from pathlib import Path

import typer

import scopa
from scopa import cli
from scopa.engine.options import OPTIONS
from scopa.engine.presets import PRESETS
from scopa.web.app import create_app

DOCS = Path(__file__).parents[1] / "docs"


def documented_python():
    """Yield each dotted name in the manual, and the attributes listed on a class's table rows."""
    page = (DOCS / "python-api.md").read_text(encoding="utf-8")
    yield from re.findall(r"`(scopa(?:\.\w+)+)", page)
    owners = re.findall(r"^\| `(scopa\.[A-Z]\w+)[^|]*\|(.*)", page, re.MULTILINE)
    owners += [("scopa.View", page.split("`scopa.View` has")[1].split("##")[0])]
    for owner, listed in owners:
        yield from (f"{owner}.{name}" for name in re.findall(r"`([a-z_]+)[`(]", listed))


def python_lines():
    for name in documented_python():
        thing = pkgutil.resolve_name(name)
        yield name
        if inspect.isfunction(thing) or inspect.ismethod(thing):
            arguments = [each for each in inspect.signature(thing).parameters if each != "self"]
            yield from (f"{name} argument {at} {each}" for at, each in enumerate(arguments))
    yield from (f"option {name}" for name in OPTIONS)
    yield from (f"preset {name}" for name in PRESETS)
    yield from (f"bot {name}" for name in scopa.bots.names())


def commands():
    return typer.main.get_command(cli.build_app()).commands


def command_lines():
    for name, command in commands().items():
        yield f"scopa {name}"
        flags = (flag for param in command.params for flag in param.opts if flag.startswith("-"))
        yield from (f"scopa {name} {flag}" for flag in flags)


def route_lines():
    for path, methods in create_app().openapi()["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)


def surface():
    return {*python_lines(), *command_lines(), *route_lines()}


if __name__ == "__main__":
    print("\n".join(sorted(surface())))
