"""Rules, spelt out, and the menu of all that can be chosen."""

from functools import cache, lru_cache
from typing import get_args

import scopa
from scopa.app.core.wire import message_info
from scopa.app.rules.wire import (
    BotInfo,
    ConditionInfo,
    Menu,
    OptionInfo,
    PresetInfo,
    RulesInfo,
    SeatingInfo,
)
from scopa.app.tables.live.room import Phrase
from scopa.bots import levels
from scopa.coach.rating import bot_ratings
from scopa.engine.cards import RANKS, Card
from scopa.engine.options import OPTIONS, Option
from scopa.engine.presets import PRESETS, differences, nearest_preset
from scopa.engine.rules import Rules, warning
from scopa.engine.seating import MAX_PLAYERS, MIN_PLAYERS
from scopa.tables.names import LONGEST_NAME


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
        warning=message_info(caution) if (caution := warning(rules)) else None,
    )


@cache
def menu_info(own_bots: tuple[str, ...]) -> Menu:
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
        options=[_option_info(option) for option in OPTIONS.values()],
        seatings=[
            SeatingInfo(players=players, teams=teams)
            for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
            for teams in (0, *(n for n in range(2, players) if players % n == 0))
        ],
        bots=list(map(_bot_info, (*levels.levels(), *own_bots))),
        default_bot=levels.DEFAULT_LEVEL,
        reactions=list(get_args(Phrase)),
        longest_name=LONGEST_NAME,
    )


def _bot_info(level: str) -> BotInfo:
    character, *companions = levels.cast(level)
    return BotInfo(
        level=level, character=character, companions=companions, rating=bot_ratings().get(level)
    )


def _option_info(option: Option) -> OptionInfo:
    values, needed = option.values, option.matters_if
    return OptionInfo(
        name=option.name,
        kind=option.kind,
        values=[values[0], values[-1]] if option.kind == "number" else [*values],
        section=option.section,
        matters_if=ConditionInfo(**needed._asdict()) if needed else None,
        goes_without_saying=option.default if option.extra else None,
    )
