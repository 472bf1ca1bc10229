"""From what a request names to the rules and the players that it means."""

from collections.abc import Sequence

from scopa import bots
from scopa.app.rules.wire import NamedRules, RuleSettings
from scopa.bots.villagers import TOUR
from scopa.engine.options import slug, unknown
from scopa.engine.presets import preset, rules_from
from scopa.engine.rules import Rules
from scopa.tables.names import read_name

HUMAN = "human"


def read_rules(given: RuleSettings | str) -> Rules:
    return preset(given) if isinstance(given, str) else rules_from(given)


def read_named_rules(given: NamedRules) -> tuple[Rules, str]:
    return read_rules(given.rules), read_name(given.name) if given.name else ""


def read_player(given: str, own_bots: Sequence[str]) -> str | None:
    """Return a bot's level, or None for a person. A client never names code to import."""
    name = given if given in own_bots else slug(given)
    known = (HUMAN, *bots.names(), *own_bots)
    if name not in known and name not in TOUR:
        raise unknown("table.unknown_player", given[:60], known)
    return None if name == HUMAN else name
