"""Find my family's game."""

from fastapi import APIRouter

from scopa.app.use_cases import finder
from scopa.app.wire.finder import FinderAnswers, FoundRules
from scopa.web.parameters import Application

router = APIRouter(tags=["rules"])


@router.post("/api/rules/find")
async def find_rules(app: Application, body: FinderAnswers) -> FoundRules:
    """The rules that some answers lead to, and the questions that are left."""
    return await finder.find_rules(app, body)
