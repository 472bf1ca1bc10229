"""What can be played, and house rules as files."""

import re
from typing import Literal, TypeAlias

from scopa import records
from scopa.app.core.context import App
from scopa.app.core.operations import operation
from scopa.app.core.wire import FileName
from scopa.app.rules.presenters import menu_info, rules_info
from scopa.app.rules.reading import read_named_rules
from scopa.app.rules.wire import Menu, NamedRules, RuleFile, RulesInfo
from scopa.i18n import LANGUAGES, PACKS, catalogue
from scopa.i18n.catalogue import Entry
from scopa.records.files import naming
from scopa.tables.names import LONGEST_NAME, read_name

Language: TypeAlias = Literal[LANGUAGES]  # type: ignore[valid-type]
Pack: TypeAlias = Literal[PACKS]  # type: ignore[valid-type]


@operation("GET /api/menu")
async def menu(app: App) -> Menu:
    """Everything that can be chosen."""
    return menu_info(app.bots.own)


@operation("GET /api/words/{language}")
async def words(language: Language) -> dict[str, Entry]:
    """Every sentence of one language, by key."""
    return catalogue(language)


@operation("POST /api/rules/check")
async def check_rules(body: NamedRules) -> RulesInfo:
    return rules_info(*read_named_rules(body))


@operation("POST /api/rules/write")
async def write_rule_file(
    body: NamedRules, language: Language = "en", pack: Pack = "french"
) -> RuleFile:
    """A rule file, with its comments in `language` and for `pack`."""
    rules, name = read_named_rules(body)
    stem = "-".join(re.findall(r"\w+", name.lower())) or "scopa"
    return RuleFile(
        filename=f"{stem}.toml", text=records.rules_to_text(rules, name, language, pack)
    )


@operation("POST /api/rules/read")
async def read_rule_file(app: App, body: bytes, name: FileName = "rules") -> RulesInfo:
    rules, called = await app.chores.run(lambda: records.rules_from_bytes(body, name))
    with naming(name):
        return rules_info(rules, read_name(called[:LONGEST_NAME]) if called.strip() else None)
