"""The house rules, each declared once.

Files, menus, the command line and the written rules all follow from this declaration. A default
is never changed, because released presets and older files rest on it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import Field, dataclass, field, fields
from difflib import get_close_matches
from typing import Any, Literal, TypeVar, get_args

from scopa.engine.errors import RulesError
from scopa.engine.messages import Message
from scopa.engine.option_kinds import Condition, Option, OptionKind, Section, Value, slug

__all__ = [
    "OPTIONS",
    "SECTIONS",
    "HouseRules",
    "Option",
    "Value",
    "option_named",
    "slug",
    "unknown",
]

_Default = TypeVar("_Default")
_PRIMIERAS = ("points", "7-6-A", "7-6-5", "7-6", "7", "7-6-5-4-3-2-A", "7-6-A-5-4-3-2")
_WITH_SUMS = Condition("capture", "fifteen", equal=False)
_WITH_FIFTEENS = Condition("capture", "sum", equal=False)
_WITH_NAPOLA = Condition("napola", True)
_BY_POINTS = Condition("primiera", "points")
_BY_COUNT = Condition("primiera", "points", equal=False)


def option(
    default: _Default,
    section: Section,
    values: Sequence[Value] = (),
    *,
    matters_if: Condition | None = None,
    extra: bool = False,
    since: int = 1,
) -> _Default:
    """Declare a field as an `Option`. A `bool` or a `Literal` gives its own values."""
    about = {"section": section, "matters_if": matters_if, "extra": extra, "since": since}
    return field(default=default, metadata={"values": tuple(values), **about})


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """A value for every option, in a combination that can be played."""

    pack: Literal[40, 36] = option(40, "cards")
    courts: Literal["8-9-10", "9-8-10", "10-10-10"] = option("8-9-10", "cards")
    hand_size: int = option(3, "cards", range(1, 11))
    table_size: int = option(4, "cards", range(7))
    redeal: Literal["never", "three-kings", "three-alike", "two-aces"] = option(
        "three-kings", "cards"
    )

    capture: Literal["sum", "fifteen", "sum-or-fifteen"] = option("sum", "taking")
    equal_first: bool = option(True, "taking", matters_if=_WITH_SUMS, since=3)
    fewest_cards: bool = option(False, "taking", extra=True)
    must_capture: Literal["hand", "card", "never"] = option("card", "taking")
    ace_takes_all: Literal["no", "sweep", "no-sweep"] = option("no", "taking", extra=True)

    last_sweep: bool = option(False, "sweeps")
    opening_fifteen: bool = option(False, "sweeps", matters_if=_WITH_FIFTEENS, extra=True)

    primiera: str = option("points", "points", _PRIMIERAS)
    primiera_cancel: Literal["higher", "seven", "none"] = option(
        "higher", "points", matters_if=_BY_COUNT
    )
    primiera_all_suits: bool = option(True, "points", matters_if=_BY_POINTS)
    coins: Literal["most", "four"] = option("most", "points")
    napola: bool = option(False, "points", extra=True)
    napola_to: Literal["6", "7", "K"] = option(
        "K", "points", matters_if=_WITH_NAPOLA, extra=True, since=3
    )
    grande: bool = option(False, "points", extra=True, since=3)
    re_bello: bool = option(False, "points", extra=True)
    all_coins: Literal["no", "point", "match"] = option("no", "points", extra=True, since=2)
    all_sevens: bool = option(False, "points", extra=True, since=2)
    few_cards: bool = option(False, "points", extra=True, since=2)
    declarations: bool = option(False, "points", extra=True, since=3)
    wild_seven: bool = option(False, "points", extra=True, since=3)

    target: int = option(11, "match", range(1, 1000))
    lead: Literal[1, 2] = option(1, "match", extra=True, since=2)
    misere: bool = option(False, "match", extra=True)

    def __post_init__(self) -> None:
        for name, declared in OPTIONS.items():
            object.__setattr__(self, name, declared.read(getattr(self, name)))
        if self.all_coins == "match" and self.misere:
            raise RulesError(
                "rules.all_coins_in_misere", option=_named("all_coins"), other=_named("misere")
            )
        if self.napola and self.pack == 36:
            raise RulesError("rules.napola_needs_twos", option=_named("napola"))
        if self.opening_fifteen and self.capture == "sum":
            raise RulesError(
                "rules.opening_needs_fifteen",
                option=_named("opening_fifteen"),
                other=_named("capture"),
            )
        if "2" in self.primiera and self.pack == 36:
            raise RulesError("rules.primiera_needs_twos")


def _declared(each: Field[Any]) -> Option:
    kinds: dict[object, OptionKind] = {bool: "switch", int: "number", str: "ranks"}
    about = dict(each.metadata)
    values = about.pop("values") or get_args(each.type) or (True, False)
    default: Any = each.default
    return Option(each.name, kinds.get(each.type, "choice"), values, default, **about)


OPTIONS: dict[str, Option] = {each.name: _declared(each) for each in fields(HouseRules)}
SECTIONS: tuple[Section, ...] = get_args(Section)


def _named(option: str) -> Message:
    """Call an option what its control is called."""
    return Message(f"option.{option}")


def unknown(key: str, given: str, known: Iterable[str]) -> RulesError:
    """Return the refusal of a name that does not exist, with the nearest one that does."""
    names = list(known)
    if nearest := get_close_matches(slug(given)[:50], names, n=1):
        return RulesError(f"{key}_near", given=given, nearest=nearest[0])
    return RulesError(key, given=given, names=names)


def option_named(name: str) -> Option:
    """Find an option, however its name is cased or hyphenated."""
    if found := OPTIONS.get(slug(name).replace("-", "_")):
        return found
    raise unknown("rules.unknown_option", name, OPTIONS)
