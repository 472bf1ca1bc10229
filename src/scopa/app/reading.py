"""From what a request names to the rules, the players and the day that it means."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from scopa import bots
from scopa.app.wire.rules import NamedRules, RuleSettings
from scopa.engine.errors import ScopaError
from scopa.engine.options import slug, unknown
from scopa.engine.presets import preset, rules_from
from scopa.engine.rules import Rules
from scopa.tables.names import read_name

HUMAN = "human"
_YEARS = range(2000, 3000)


def read_rules(given: RuleSettings | str) -> Rules:
    return preset(given) if isinstance(given, str) else rules_from(given)


def read_named_rules(given: NamedRules) -> tuple[Rules, str]:
    return read_rules(given.rules), read_name(given.name) if given.name else ""


def read_player(given: str, own_bots: Sequence[str]) -> str | None:
    """Return a bot's level, or None for a person. A client never names code to import."""
    name = given if given in own_bots else slug(given)
    known = (HUMAN, *bots.names(), *own_bots)
    if name not in known:
        raise unknown("table.unknown_player", given[:60], known)
    return None if name == HUMAN else name


def read_day(given: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(given.strip())).year in _YEARS:
            return day
    raise ScopaError("daily.bad_date", given=given[:60])
