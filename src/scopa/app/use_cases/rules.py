"""What can be played, and house rules as files."""

import re

from scopa import records
from scopa.app.context import App
from scopa.app.presenters.rules import menu_info, rules_info
from scopa.app.reading import read_named_rules
from scopa.app.registry import use_case
from scopa.app.wire.rules import Menu, NamedRules, RuleFile, RulesInfo
from scopa.i18n import catalogue
from scopa.i18n.catalogue import Entry
from scopa.records.files import naming
from scopa.tables.names import LONGEST_NAME, read_name


@use_case
async def menu(app: App) -> Menu:
    return menu_info(app.bots.own)


@use_case
async def words(app: App, language: str) -> dict[str, Entry]:
    return catalogue(language)


@use_case
async def check_rules(app: App, body: NamedRules) -> RulesInfo:
    return rules_info(*read_named_rules(body))


@use_case
async def write_rule_file(
    app: App, body: NamedRules, language: str = "en", pack: str = "french"
) -> RuleFile:
    rules, name = read_named_rules(body)
    stem = "-".join(re.findall(r"\w+", name.lower())) or "scopa"
    return RuleFile(
        filename=f"{stem}.toml", text=records.rules_to_text(rules, name, language, pack)
    )


@use_case
async def read_rule_file(app: App, body: bytes, name: str = "rules") -> RulesInfo:
    rules, called = await app.chores.run(lambda: records.rules_from_bytes(body, name))
    with naming(name):
        return rules_info(rules, read_name(called[:LONGEST_NAME]) if called.strip() else None)
