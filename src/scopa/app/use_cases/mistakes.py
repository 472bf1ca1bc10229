"""A player's own mistakes, which return as puzzles. `practise` plays them."""

from scopa.app import kept_mistakes
from scopa.app.context import App
from scopa.app.reading import read_day
from scopa.app.registry import use_case
from scopa.app.wire.progress import MistakesInfo


@use_case
async def list_mistakes(app: App, today: str, device: str) -> MistakesInfo:
    day, kept = read_day(today), await kept_mistakes.listed(app.device(device))
    unlearnt = [each for each in kept if not each.schedule.is_learnt]
    due = [each for each in unlearnt if each.schedule.is_due(day)]
    due.sort(key=lambda each: (each.schedule.due is None, -each.loss))
    later = [returns for each in unlearnt if (returns := each.schedule.due) and returns > day]
    return MistakesInfo(
        due=[each.key for each in due],
        later=len(later),
        next_day=str(min(later)) if later else None,
        learnt=len(kept) - len(unlearnt),
    )
