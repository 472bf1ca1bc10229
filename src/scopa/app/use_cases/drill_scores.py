"""The memory drill's score. Each drill is a document, so merging two devices doubles nothing."""

from scopa.app.context import App
from scopa.app.registry import use_case
from scopa.app.wire.progress import DrillScore, DrillTotals
from scopa.engine.errors import ScopaError

KIND, VERSION = "drill", 1
MOST_KEPT = 100


@use_case
async def note_drill(app: App, body: DrillScore, device: str) -> DrillTotals:
    """Keep one drill's score so far, in place of what it was."""
    if body.right > body.total:
        raise ScopaError("request.field", field="right", cause="it should be at most total")
    mine, score = app.device(device), {"right": body.right, "total": body.total}
    await mine.update(KIND, str(body.seed), VERSION, lambda old: score)
    latest_first = await mine.documents(KIND)
    for old in latest_first[MOST_KEPT:]:
        await mine.discard(KIND, old.key)
    scores = [each.body for each in latest_first[:MOST_KEPT] if each.version <= VERSION]
    return DrillTotals(
        right=sum(each["right"] for each in scores), total=sum(each["total"] for each in scores)
    )
