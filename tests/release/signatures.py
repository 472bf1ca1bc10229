"""How each public function and command is called: its parameters, in order, with their defaults."""

import inspect
import pkgutil

from tests import surface

UNLISTED = ("scopa.env.env", "scopa.bots.create", "scopa.Voice.tell", "scopa.Voice")
"""Public, but named outside the tables of the Python API's page."""


def python_signatures():
    things = {
        name: pkgutil.resolve_name(name) for name in (*surface.documented_python(), *UNLISTED)
    }
    return {
        name: [_parameter(each) for each in inspect.signature(thing).parameters.values()]
        for name, thing in sorted(things.items())
        if callable(thing) and (not inspect.isclass(thing) or _is_constructed(thing))
    }


def command_signatures():
    return {
        f"scopa {name}": [
            {
                "name": param.opts[0] if param.opts[0].startswith("-") else "argument",
                "spellings": [opt for opt in param.opts + param.secondary_opts if opt[0] == "-"],
                "required": param.required,
                "switch": bool(getattr(param, "is_flag", False)),
                "default": repr(param.default),
            }
            for param in command.params
        ]
        for name, command in surface.commands().items()
    }


def _is_constructed(kind):
    return not issubclass(kind, Exception) and not getattr(kind, "_is_protocol", False)


def _parameter(parameter):
    required = parameter.default is parameter.empty
    is_plain = isinstance(parameter.default, str | int | float | tuple | None)
    return {
        "name": parameter.name,
        "kind": parameter.kind.name,
        "required": required and "VAR" not in parameter.kind.name,
        "default": repr(parameter.default) if is_plain else None,
    }
