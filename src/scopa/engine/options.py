"""The house rules, each declared once: its kind, its values and how to read one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal, TypeAlias

from scopa.engine.cards import RANKS
from scopa.engine.errors import RulesError

Value: TypeAlias = bool | int | str

_YES = frozenset({"true", "yes", "on", "1", "oui", "vrai", "si", "sì", "vero", "iè", "ie"})
_NO = frozenset({"false", "no", "off", "0", "non", "faux", "falso", "innò", "inno"})


@dataclass(frozen=True)
class Option:
    """One house rule. Its help is in the catalogues, under `option.<name>`."""

    name: str
    kind: Literal["switch", "choice", "number", "ranks"]
    values: tuple[Value, ...] = (True, False)
    """Every value it takes; for `ranks`, the customary ones."""

    def read(self, given: object) -> Value:
        """Return the value that a person means by `given`, such as 21 for `"21"`."""
        text = slug(given)
        if self.kind == "switch":
            if text in _YES or text in _NO:
                return text in _YES
        elif self.kind == "ranks":
            return self._read_ranks(given, text)
        else:
            text = re.sub(r"^\+?0*(\d+)(?:\.0+)?$", r"\1", text)
            for value in self.values:
                if text == str(value) or (value == "no" and text in _NO):
                    return value
        if self.kind == "number":
            low, high = self.values[0], self.values[-1]
            raise RulesError("rules.range", option=self.name, given=str(given), low=low, high=high)
        values = [str(value).lower() for value in self.values]
        raise RulesError("rules.value", option=self.name, given=str(given), values=values)

    def _read_ranks(self, given: object, text: str) -> str:
        if text == "points":
            return text
        ranks = list(text.upper().replace("-", ""))
        if not ranks or not set(ranks) <= set(RANKS):
            raise RulesError("rules.primiera", given=str(given))
        for rank in ranks:
            if ranks.count(rank) > 1:
                raise RulesError("rules.primiera_twice", rank=rank)
        return "-".join(ranks)


_PRIMIERAS = ("points", "7-6-A", "7-6-5", "7-6", "7", "7-6-5-4-3-2-A", "7-6-A-5-4-3-2")

OPTIONS: dict[str, Option] = {
    option.name: option
    for option in (
        Option("pack", "choice", (40, 36)),
        Option("courts", "choice", ("8-9-10", "9-8-10", "10-10-10")),
        Option("hand_size", "number", tuple(range(1, 11))),
        Option("table_size", "number", tuple(range(7))),
        Option("redeal", "choice", ("never", "three-kings", "three-alike")),
        Option("capture", "choice", ("sum", "fifteen")),
        Option("fewest_cards", "switch"),
        Option("must_capture", "choice", ("hand", "card", "never")),
        Option("ace_takes_all", "choice", ("no", "sweep", "no-sweep")),
        Option("last_sweep", "switch"),
        Option("opening_fifteen", "switch"),
        Option("primiera", "ranks", _PRIMIERAS),
        Option("primiera_cancel", "choice", ("higher", "seven", "none")),
        Option("primiera_all_suits", "switch"),
        Option("coins", "choice", ("most", "four")),
        Option("napola", "switch"),
        Option("re_bello", "switch"),
        Option("target", "number", tuple(range(1, 1000))),
        Option("misere", "switch"),
    )
}


def slug(given: object) -> str:
    """Spell a name or value in our one way: `Three Kings` and `three_kings` are `three-kings`."""
    if isinstance(given, list | tuple):
        return "-".join(map(slug, given))
    text = str(given).strip().strip("\"'“”‘’«» \N{NO-BREAK SPACE}").casefold()
    return re.sub(r"[\s_,/'’–—-]+", "-", text)


def unknown(key: str, given: str, known: Iterable[str]) -> RulesError:
    """Return the refusal of a name that does not exist, with the nearest one that does."""
    names = list(known)
    if nearest := get_close_matches(slug(given)[:50], names, n=1):
        return RulesError(f"{key}_near", given=given, nearest=nearest[0])
    return RulesError(key, given=given, names=names)


def option_named(name: str) -> Option:
    """Find an option, however its name is cased or hyphenated."""
    if option := OPTIONS.get(slug(name).replace("-", "_")):
        return option
    raise unknown("rules.unknown_option", name, OPTIONS)
