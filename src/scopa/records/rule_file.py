"""Rule files: TOML with a `base` preset and the options that a family changes."""

import json
import re
import tomllib
from typing import NamedTuple

from scopa.engine.errors import FileError
from scopa.engine.options import OPTIONS, Option, slug
from scopa.engine.presets import nearest_preset, rules_from
from scopa.engine.rules import Rules
from scopa.i18n import Voice
from scopa.i18n.rule_words import option_sentence
from scopa.records import files

VERSION = max(option.since for option in OPTIONS.values())
_MOST_NESTING_MARKS = 200

# What people write for TOML: `must capture: never`, `last_sweep = True`, `base = “adecec”`.
_LOOSE_LINE = re.compile(
    r"""(?P<name>[A-Za-z][\w -]{0,40}?)\s*[=:]\s*
        (?: (?P<bare>\w[\w,' -]{0,200}?) | [“”«‘„"](?P<quoted>[^“”«»"\\]{0,200})[“”»’"] )
        \s*(?:\#.*)?""",
    re.VERBOSE,
)


class NamedRules(NamedTuple):
    """Rules, and what a family calls them."""

    rules: Rules
    name: str = ""


def load_rules(path: files.FilePath) -> Rules:
    """Read a rule file."""
    return rules_from_bytes(files.read_bytes(path), path).rules


def save_rules(
    rules: Rules, path: files.FilePath, name: str = "", language: str = "en", pack: str = "french"
) -> None:
    """Write a rule file to edit, with every option explained in `language` and for `pack`."""
    files.write_atomically(path, rules_to_text(rules, name, language, pack))


def rules_from_bytes(data: bytes, file: files.FilePath) -> NamedRules:
    """Read the content of a rule file. `file` names it in refusals."""
    with files.naming(file):
        settings = _parse(files.decode(data))
        about = {slug(key): settings.pop(key) for key in list(settings) if _is_about_file(key)}
        files.check_version(about.get("version", VERSION), VERSION)
        return NamedRules(rules_from(settings), str(about.get("name", "")))


def rules_to_text(rules: Rules, name: str = "", language: str = "en", pack: str = "french") -> str:
    """Write out every option, so that each one is there to be changed."""
    import tomlkit  # Late, since most games write no rules.

    voice = Voice(language, pack=pack, courts=rules.courts)
    file = tomlkit.document().add(tomlkit.comment(voice.say("rules.file.header")))
    file.update({"version": VERSION, **({"name": name} if name else {})})
    file["base"] = nearest_preset(rules)
    for option, value in rules.options().items():
        file.add(tomlkit.nl())
        for line in _comments(OPTIONS[option], voice):
            file.add(tomlkit.comment(line))
        file[option] = value
    return file.as_string()


def _is_about_file(key: str) -> bool:
    return slug(key) in ("version", "name")


def _comments(option: Option, voice: Voice) -> list[str]:
    title = voice.say(f"option.{option.name}")
    if option.kind == "number":
        return [f"{title} ({option.values[0]}-{option.values[-1]})"]
    values = option.values[:2] if option.kind == "ranks" else option.values
    meanings = [f"  {json.dumps(v)}: {voice.tell(option_sentence(option.name, v))}" for v in values]
    return [title, *meanings]


def _parse(text: str) -> dict[str, object]:
    lines = [line.strip() for line in text.replace("\N{NO-BREAK SPACE}", " ").split("\n")]
    # Dotted keys nest without recursion, and cost the parser quadratic time.
    for line in lines:
        if not line.startswith("#") and sum(map(line.count, ".[{")) > _MOST_NESTING_MARKS:
            raise FileError("file.too_deep")
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads("\n".join(map(_tidied, lines)))
    except ValueError as error:
        raise files.syntax_error("TOML", error) from None


def _tidied(line: str) -> str:
    found = _LOOSE_LINE.fullmatch(line) if len(line) < 500 else None
    if found is None:
        return line
    return f'"{found["name"]}" = "{found["bare"] or found["quoted"].strip()}"'
