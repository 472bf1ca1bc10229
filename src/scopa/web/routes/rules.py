"""What can be played, and house rules as files."""

from typing import Literal, TypeAlias

from fastapi import APIRouter, Request

from scopa.app.use_cases import rules
from scopa.app.wire.rules import Menu, NamedRules, RuleFile, RulesInfo
from scopa.i18n import LANGUAGES, PACKS
from scopa.i18n.catalogue import Entry
from scopa.web.parameters import Application
from scopa.web.uploads import RAW_FILE, FileName

router = APIRouter(tags=["rules"])

Language: TypeAlias = Literal[LANGUAGES]  # type: ignore[valid-type]
Pack: TypeAlias = Literal[PACKS]  # type: ignore[valid-type]


@router.get("/api/menu")
async def menu(app: Application) -> Menu:
    return await rules.menu(app)


@router.get("/api/words/{language}")
async def words(app: Application, language: Language) -> dict[str, Entry]:
    """Every sentence of one language, by key."""
    return await rules.words(app, language)


@router.post("/api/rules/check")
async def check_rules(app: Application, body: NamedRules) -> RulesInfo:
    return await rules.check_rules(app, body)


@router.post("/api/rules/write")
async def write_rule_file(
    app: Application, body: NamedRules, language: Language = "en", pack: Pack = "french"
) -> RuleFile:
    """A rule file, with its comments in `language` and for `pack`."""
    return await rules.write_rule_file(app, body, language, pack)


@router.post("/api/rules/read", openapi_extra=RAW_FILE)
async def read_rule_file(app: Application, request: Request, name: FileName = "rules") -> RulesInfo:
    return await rules.read_rule_file(app, await request.body(), name)
