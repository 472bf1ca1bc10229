"""The kinds of option, and how to read what a person gives for one."""

import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from scopa.engine.cards import RANKS
from scopa.engine.errors import RulesError

Value: TypeAlias = bool | int | str
OptionKind: TypeAlias = Literal["switch", "choice", "number", "ranks"]
Section: TypeAlias = Literal["cards", "taking", "sweeps", "points", "match"]

_YES = frozenset({"true", "yes", "on", "1", "oui", "vrai", "si", "sì", "sí", "vero", "iè", "ie"})
_NO = frozenset({"false", "no", "off", "0", "non", "faux", "falso", "innò", "inno"})


class Condition(NamedTuple):
    """That another option has this value or, without `equal`, any other."""

    option: str
    value: Value
    equal: bool = True


@dataclass(frozen=True)
class Option:
    """One house rule. Its help is in the catalogues, under `option.<name>`."""

    name: str
    kind: OptionKind
    values: tuple[Value, ...]
    """Every value it takes; for `ranks`, the customary ones."""
    default: Value
    """Its value in `italiana`, and what a file from before the option means by leaving it out."""
    section: Section
    matters_if: Condition | None = None
    """Without this, the option has no effect."""
    extra: bool = False
    """Its default goes without saying, so written rules mention only its other values."""
    since: int = 1
    """The version of records and rule files that brought it."""

    def read(self, given: object) -> Value:
        """Return the value that a person means by `given`, such as 21 for `"21"`."""
        if type(given) is type(self.default) and given in self.values:
            return given
        text = slug(given)
        if self.kind == "switch":
            if text in _YES or text in _NO:
                return text in _YES
        elif self.kind == "ranks":
            return self._read_ranks(given, text)
        else:
            text = re.sub(r"^\+?0*(\d+)(?:\.0+)?$", r"\1", text)
            for value in self.values:
                if text == slug(value) or (value == "no" and text in _NO):
                    return value
        if self.kind == "number":
            low, high = self.values[0], self.values[-1]
            raise RulesError("rules.range", option=self.name, given=str(given), low=low, high=high)
        values = [str(v).lower() if isinstance(v, bool) else str(v) for v in self.values]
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


def slug(given: object) -> str:
    """Spell a name or value in our one way: `Three Kings` and `three_kings` are `three-kings`."""
    if isinstance(given, list | tuple):
        return "-".join(map(slug, given))
    text = str(given).strip().strip("\"'“”‘’«» \N{NO-BREAK SPACE}").casefold()
    return re.sub(r"[\s_,/'’–—-]+", "-", text)
