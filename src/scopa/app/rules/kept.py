"""The rules that a player keeps under a name."""

from dataclasses import dataclass

from scopa.app.core.kinds import BOTH, Kind
from scopa.app.core.operations import operation
from scopa.app.players.player import Player
from scopa.app.rules.presenters import rules_info
from scopa.app.rules.reading import read_named_rules
from scopa.app.rules.wire import KeptRules, NamedRules, RulesInfo, Value
from scopa.engine.errors import ScopaError
from scopa.engine.rules import Rules
from scopa.tables.keys import digest
from scopa.tables.names import read_name


@dataclass
class OwnRules:
    name: str
    options: dict[str, Value]

    @property
    def info(self) -> RulesInfo:
        return rules_info(Rules().replace(**self.options), self.name)


RULES = Kind("rules", OwnRules, merge=BOTH, check=lambda key, own: (own.info, read_name(own.name)))


@operation("GET /api/device/rules")
async def list_rules(me: Player) -> list[KeptRules]:
    return [KeptRules(id=each.key, rules=each.value.info) for each in await me.shelf(RULES).all()]


@operation("POST /api/device/rules")
async def keep_rules(me: Player, body: NamedRules) -> KeptRules:
    """Keep rules under a name, in place of any with that name."""
    rules, name = read_named_rules(body)
    if not name:
        raise ScopaError("table.name_empty")
    own = OwnRules(name, rules.options())
    kept = await me.shelf(RULES).update(digest(name.casefold())[:16], lambda old: own)
    return KeptRules(id=kept.key, rules=own.info)


@operation("DELETE /api/device/rules/{id}")
async def discard_rules(me: Player, id: str) -> None:
    await me.shelf(RULES).remove(id)
