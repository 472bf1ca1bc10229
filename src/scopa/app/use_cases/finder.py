"""Find my family's game."""

from scopa.app.context import App
from scopa.app.presenters.finder import found_rules
from scopa.app.registry import use_case
from scopa.app.wire.finder import FinderAnswers, FoundRules
from scopa.finder.interview import find


@use_case
async def find_rules(app: App, body: FinderAnswers) -> FoundRules:
    return found_rules(find(body.answers))
