"""Rules, and the menu from which they are chosen."""

from typing import Literal, TypeAlias

from scopa.engine.cards import RANKS, Card
from scopa.engine.presets import differences, nearest_preset, preset, rules_from
from scopa.engine.rules import Rules
from scopa.tables.names import read_name
from scopa.web.wire.base import Ask, Wire

Value: TypeAlias = bool | int | str
RuleSettings: TypeAlias = dict[str, Value]
"""An optional `base` preset, and the options that differ from it."""


class RulesInfo(Wire):
    """Checked rules, spelt out."""

    name: str | None
    """What a family calls them."""
    base: str
    """The nearest preset."""
    changes: dict[str, Value]
    """The options that differ from `base`."""
    options: dict[str, Value]
    values: dict[str, int]
    """What each rank in the pack counts for."""

    @classmethod
    def of(cls, rules: Rules, name: str | None = None) -> "RulesInfo":
        base = nearest_preset(rules)
        cards = [Card(f"{rank}D") for rank in RANKS]
        return cls(
            name=name or None,
            base=base,
            changes=differences(rules, base),
            options=rules.options(),
            values={card.rank: rules.value(card) for card in cards if card in rules.cards},
        )


class NamedRules(Ask):
    rules: RuleSettings
    name: str | None = None

    def read(self) -> tuple[Rules, str]:
        return read_rules(self.rules), read_name(self.name) if self.name else ""


def read_rules(given: RuleSettings | str) -> Rules:
    return preset(given) if isinstance(given, str) else rules_from(given)


class KeptRules(Wire):
    id: str
    rules: RulesInfo


class RuleFile(Wire):
    filename: str
    text: str


class SeatingInfo(Wire):
    players: int
    teams: int


class PresetInfo(Wire):
    name: str
    rules: RulesInfo
    seatings: list[SeatingInfo]
    """The customary ones, the default first."""


class OptionInfo(Wire):
    name: str
    kind: Literal["switch", "choice", "number", "ranks"]
    values: list[Value]
    """Every value; for a number, the lowest and the highest; for ranks, the customary ones."""


class BotInfo(Wire):
    level: str
    character: str


class Menu(Wire):
    """Everything that can be chosen."""

    version: str
    presets: list[PresetInfo]
    options: list[OptionInfo]
    seatings: list[SeatingInfo]
    """Every seating that plays."""
    bots: list[BotInfo]
    """Weakest first."""
    default_bot: str
    reactions: list[str]
    longest_name: int
