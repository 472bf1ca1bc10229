"""The deal of the day, the record against each level, and mistakes to try again."""

from fastapi import APIRouter

from scopa.app.use_cases import daily, drill_scores, mistakes, record
from scopa.app.wire.progress import (
    DailyDeal,
    DailyInfo,
    DailyMove,
    DrillScore,
    DrillTotals,
    MistakesInfo,
    RecordInfo,
)
from scopa.web.parameters import Application, RequiredDevice

router = APIRouter(tags=["progress"])


@router.get("/api/daily/{day}")
async def look_at_day(app: Application, day: str, device: RequiredDevice) -> DailyInfo:
    """A day's result and the streak. `day` is the player's date, such as 2026-12-31."""
    return await daily.look_at_day(app, day, device)


@router.post("/api/daily/{day}/next")
async def go_on_with_day(app: Application, day: str, device: RequiredDevice) -> DailyDeal:
    """The day's deal as it stands, once the champion has played if it was its turn."""
    return await daily.go_on_with_day(app, day, device)


@router.post("/api/daily/{day}/moves")
async def move_in_day(
    app: Application, day: str, body: DailyMove, device: RequiredDevice
) -> DailyDeal:
    """Play a card; 409 if the deal has moved on."""
    return await daily.move_in_day(app, day, body, device)


@router.post("/api/daily/{day}/again", status_code=204)
async def try_day_again(app: Application, day: str, device: RequiredDevice) -> None:
    """Start a day's deal again, as practice. Its first result stays."""
    await daily.try_day_again(app, day, device)


@router.get("/api/device/record")
async def record_by_level(app: Application, device: RequiredDevice) -> RecordInfo:
    """Wins and losses against each level, and the level to play next."""
    return await record.record_by_level(app, device)


@router.get("/api/coach/mistakes")
async def list_mistakes(app: Application, today: str, device: RequiredDevice) -> MistakesInfo:
    """Which of this device's mistakes are due as puzzles. Reviewing a deal adds to them."""
    return await mistakes.list_mistakes(app, today, device)


@router.post("/api/coach/memory/score")
async def note_drill(app: Application, body: DrillScore, device: RequiredDevice) -> DrillTotals:
    """Keep a memory drill's score so far, and add up the latest drills."""
    return await drill_scores.note_drill(app, body, device)
