"""Rules, and the menu from which they are chosen."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from scopa.app.core.wire import MessageInfo, Reply, Request

Value: TypeAlias = bool | int | str
RuleSettings: TypeAlias = dict[str, Value]
"""An optional `base` preset, and the options that differ from it."""


@dataclass(kw_only=True)
class RulesInfo(Reply):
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
    warning: MessageInfo | None
    """What players should know before they choose these rules."""


@dataclass(kw_only=True)
class NamedRules(Request):
    rules: RuleSettings | str
    name: str | None = None


@dataclass(kw_only=True)
class KeptRules(Reply):
    id: str
    rules: RulesInfo


@dataclass(kw_only=True)
class RuleFile(Reply):
    filename: str
    text: str


@dataclass(kw_only=True)
class SeatingInfo(Reply):
    players: int
    teams: int


@dataclass(kw_only=True)
class PresetInfo(Reply):
    name: str
    rules: RulesInfo
    seatings: list[SeatingInfo]
    """The customary ones, the default first."""


@dataclass(kw_only=True)
class ConditionInfo(Reply):
    """That another option has this value or, without `equal`, any other."""

    option: str
    value: Value
    equal: bool


@dataclass(kw_only=True)
class OptionInfo(Reply):
    name: str
    kind: Literal["switch", "choice", "number", "ranks"]
    values: list[Value]
    """Every value; for a number, the lowest and the highest; for ranks, the customary ones."""
    section: str
    """Its heading."""
    matters_if: ConditionInfo | None
    goes_without_saying: Value | None
    """The value that written rules do not mention, if any."""


@dataclass(kw_only=True)
class BotInfo(Reply):
    level: str
    character: str
    companions: list[str]
    rating: int | None
    """At two-player `famiglia`. A host's own bot has none."""


@dataclass(kw_only=True)
class Menu(Reply):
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
