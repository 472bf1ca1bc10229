"""What can be played, and house rules as files."""

import re
from functools import cache
from typing import Literal, get_args

from fastapi import APIRouter, Request

import scopa
from scopa import records
from scopa.bots import levels
from scopa.engine.options import OPTIONS
from scopa.engine.presets import PRESETS
from scopa.engine.seating import MAX_PLAYERS, MIN_PLAYERS
from scopa.i18n import catalogue
from scopa.i18n.catalogue import Entry
from scopa.records.files import naming
from scopa.tables.names import LONGEST_NAME, read_name
from scopa.web.services import Served
from scopa.web.uploads import RAW_FILE, FileName
from scopa.web.wire.requests import Reaction
from scopa.web.wire.rules import (
    BotInfo,
    Menu,
    NamedRules,
    OptionInfo,
    PresetInfo,
    RuleFile,
    RulesInfo,
    SeatingInfo,
)

router = APIRouter(tags=["rules"])
Language = Literal["co", "fr", "it", "en"]


@router.get("/api/menu")
async def menu() -> Menu:
    return _menu()


@router.get("/api/words/{language}")
async def words(language: Language) -> dict[str, Entry]:
    """Every sentence of one language, by key."""
    return catalogue(language)


@router.post("/api/rules/check")
async def check_rules(asked: NamedRules) -> RulesInfo:
    return RulesInfo.of(*asked.read())


@router.post("/api/rules/write")
async def write_rule_file(asked: NamedRules, language: Language = "en") -> RuleFile:
    """A rule file, with its comments in `language`."""
    rules, name = asked.read()
    stem = "-".join(re.findall(r"\w+", name.lower())) or "scopa"
    return RuleFile(filename=f"{stem}.toml", text=records.rules_to_text(rules, name, language))


@router.post("/api/rules/read", openapi_extra=RAW_FILE)
async def read_rule_file(request: Request, services: Served, name: FileName = "rules") -> RulesInfo:
    data = await request.body()
    rules, called = await services.chores.do(lambda: records.rules_from_bytes(data, name))
    with naming(name):
        return RulesInfo.of(rules, read_name(called[:LONGEST_NAME]) if called.strip() else None)


@cache
def _menu() -> Menu:
    return Menu(
        version=scopa.__version__,
        presets=[
            PresetInfo(
                name=name,
                rules=RulesInfo.of(preset.rules),
                seatings=[SeatingInfo(players=s.players, teams=s.teams) for s in preset.seatings],
            )
            for name, preset in PRESETS.items()
        ],
        options=[
            OptionInfo(
                name=name,
                kind=each.kind,
                values=(each.values[0], each.values[-1]) if each.kind == "number" else each.values,
            )
            for name, each in OPTIONS.items()
        ],
        seatings=[
            SeatingInfo(players=players, teams=teams)
            for players in range(MIN_PLAYERS, MAX_PLAYERS + 1)
            for teams in (0, *(n for n in range(2, players) if players % n == 0))
        ],
        bots=[BotInfo(level=name, character=levels.CHARACTERS[name]) for name in levels.levels()],
        default_bot=levels.DEFAULT_LEVEL,
        reactions=get_args(Reaction),
        longest_name=LONGEST_NAME,
    )
