"""The named games. A preset is only a set of options and its customary seatings."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

from scopa.engine.errors import RulesError
from scopa.engine.options import Value, slug, unknown
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating

DEFAULT_PRESET = "famiglia"

Players: TypeAlias = int | Literal["customary"]


@dataclass(frozen=True)
class Preset:
    """A named game."""

    rules: Rules
    seatings: tuple[Seating, ...]
    """The customary ones, the default first. Any other seating plays too."""

    def seating(self, players: int | None = None, teams: int | None = None) -> Seating:
        """Fill in what was not chosen from this game's customs."""
        if players is not None and teams is not None:
            return Seating(players, teams)
        for custom in self.seatings:
            if players in (None, custom.players) and teams in (None, custom.teams):
                return custom
        if players is None:
            return Seating(2 * teams if teams else self.seatings[0].players, teams or 0)
        return Seating(players)


_TWO, _THREE, _PAIRS = Seating(2), Seating(3), Seating(4, teams=2)
_ESCOBA = Rules(
    capture="fifteen", opening_fifteen=True, primiera="7-6-A-5-4-3-2", redeal="never", target=21
)

PRESETS: dict[str, Preset] = {
    "famiglia": Preset(
        Rules(
            must_capture="hand",
            last_sweep=True,
            primiera="7-6-A",
            primiera_cancel="seven",
            redeal="never",
        ),
        (_TWO, _THREE, Seating(4), _PAIRS, Seating(5), Seating(6)),
    ),
    "adecec": Preset(
        Rules(
            pack=36,
            courts="10-10-10",
            last_sweep=True,
            primiera="7-6-5",
            primiera_cancel="none",
            redeal="never",
            target=21,
        ),
        (_TWO, _PAIRS),
    ),
    "corsa": Preset(Rules(pack=36, must_capture="never", target=21), (_TWO, _PAIRS)),
    "italiana": Preset(Rules(), (_TWO, _THREE, _PAIRS, Seating(6, teams=2))),
    "scopone": Preset(Rules(hand_size=9), (_PAIRS,)),
    "scopone-10": Preset(Rules(hand_size=10, table_size=0), (_PAIRS,)),
    "scientifico": Preset(Rules(hand_size=10, table_size=0, target=21), (_PAIRS,)),
    "asso-pigliatutto": Preset(Rules(ace_takes_all="sweep"), (_TWO, _PAIRS)),
    "scopa-d-assi": Preset(Rules(ace_takes_all="no-sweep", napola=True, target=21), (_TWO, _PAIRS)),
    "quindici": Preset(Rules(capture="fifteen"), (_TWO, _THREE)),
    "escoba": Preset(_ESCOBA, (_TWO, _THREE, _PAIRS)),
    "escoba-espanola": Preset(
        _ESCOBA.replace(all_coins="point", all_sevens=True, few_cards=True), (_TWO, _THREE, _PAIRS)
    ),
    "cirulla": Preset(
        Rules(
            capture="sum-or-fifteen",
            equal_first=False,
            ace_takes_all="sweep",
            opening_fifteen=True,
            redeal="two-aces",
            declarations=True,
            wild_seven=True,
            napola=True,
            napola_to="7",
            grande=True,
            all_coins="match",
            target=51,
        ),
        (_TWO, _THREE, _PAIRS),
    ),
    "chkobba": Preset(
        Rules(
            courts="9-8-10",
            primiera="7-6",
            primiera_cancel="none",
            redeal="three-alike",
            target=21,
        ),
        (_TWO, _PAIRS),
    ),
    "a-perdere": Preset(Rules(misere=True, target=21), (_TWO,)),
}


def preset_name(given: str) -> str:
    """Return a preset's own name, however it was typed: `Scopa d'assi` is `scopa-d-assi`."""
    if isinstance(given, str) and given in PRESETS:
        return given
    name = "".join(
        letter
        for letter in unicodedata.normalize("NFKD", slug(given))
        if not unicodedata.combining(letter)
    )
    if name not in PRESETS:
        raise unknown("rules.unknown_preset", str(given), PRESETS)
    return name


def preset(name: str = DEFAULT_PRESET) -> Rules:
    """Return the rules of a named game."""
    return PRESETS[preset_name(name)].rules


def rules_from(settings: Mapping[str, object]) -> Rules:
    """Build rules from an optional `base` preset and the options that differ from it."""
    bases = [value for name, value in settings.items() if slug(name) == "base"]
    if len(bases) > 1:
        raise RulesError("rules.option_twice", option="base")
    options = {name: value for name, value in settings.items() if slug(name) != "base"}
    return preset(str(bases[0]) if bases else DEFAULT_PRESET).replace(**options)


def differences(rules: Rules, base: str) -> dict[str, Value]:
    """Return the options in which `rules` differ from a preset."""
    usual = preset(base).options()
    return {name: value for name, value in rules.options().items() if value != usual[name]}


@lru_cache
def nearest_preset(rules: Rules) -> str:
    """Name the preset that differs from `rules` in the fewest options."""
    return min(PRESETS, key=lambda name: len(differences(rules, name)))


def seating_for(rules: Rules, players: Players, teams: int = 0) -> Seating:
    """Seat `players`; `"customary"` seats as many, in as many teams, as the nearest preset does."""
    if players == "customary":
        return PRESETS[nearest_preset(rules)].seating(teams=teams or None)
    return Seating(players, teams)
