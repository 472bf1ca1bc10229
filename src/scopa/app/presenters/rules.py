"""Rules, spelt out, and the menu of all that can be chosen."""

from functools import cache, lru_cache
from typing import get_args

import scopa
from scopa.app.wire.rules import BotInfo, Menu, OptionInfo, PresetInfo, RulesInfo, SeatingInfo
from scopa.bots import levels
from scopa.engine.cards import RANKS, Card
from scopa.engine.options import OPTIONS
from scopa.engine.presets import PRESETS, differences, nearest_preset
from scopa.engine.rules import Rules
from scopa.engine.seating import MAX_PLAYERS, MIN_PLAYERS
from scopa.tables.names import LONGEST_NAME
from scopa.tables.room import Phrase


@lru_cache(256)  # Every state carries them, and finding the nearest preset is slow.
def rules_info(rules: Rules, name: str | None = None) -> RulesInfo:
    base = nearest_preset(rules)
    cards = [Card(f"{rank}D") for rank in RANKS]
    return RulesInfo(
        name=name or None,
        base=base,
        changes=differences(rules, base),
        options=rules.options(),
        values={card.rank: rules.value(card) for card in cards if card in rules.cards},
    )


@cache
def menu_info() -> Menu:
    return Menu(
        version=scopa.__version__,
        presets=[
            PresetInfo(
                name=name,
                rules=rules_info(preset.rules),
                seatings=[SeatingInfo(players=s.players, teams=s.teams) for s in preset.seatings],
            )
            for name, preset in PRESETS.items()
        ],
        options=[
            OptionInfo(
                name=name,
                kind=each.kind,
                values=[each.values[0], each.values[-1]]
                if each.kind == "number"
                else [*each.values],
            )
            for name, each in OPTIONS.items()
        ],
        seatings=[
            SeatingInfo(players=players, teams=teams)
            for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
            for teams in (0, *(n for n in range(2, players) if players % n == 0))
        ],
        bots=[
            BotInfo(
                level=name,
                character=levels.CHARACTERS[name],
                companions=list(levels.COMPANIONS[name]),
            )
            for name in levels.levels()
        ],
        default_bot=levels.DEFAULT_LEVEL,
        reactions=list(get_args(Phrase)),
        longest_name=LONGEST_NAME,
    )
