"""Hints, reviews and practice."""

from fastapi import APIRouter

from scopa.app import use_cases
from scopa.app.wire.coach import (
    DealAddress,
    DrillRequest,
    HintInfo,
    MemoryDrill,
    MemoryRequest,
    PortraitInfo,
    Practice,
    PracticeRequest,
    PuzzleAddress,
    ReviewStep,
    StandingInfo,
)
from scopa.web.parameters import Application, DeviceToken, RequiredDevice, Token

router = APIRouter(tags=["coach"])


@router.get("/api/tables/{id}/hint")
async def hint(app: Application, id: str, token: Token) -> HintInfo:
    """The best move for the token's seat, on its turn, and why."""
    return await use_cases.hints.hint(app, id, token)


@router.get("/api/tables/{id}/standing")
async def standing(app: Application, id: str, token: Token) -> list[StandingInfo]:
    """How each point of the deal stands for the token's side."""
    return await use_cases.hints.standing(app, id, token)


@router.post("/api/coach/review")
async def review(app: Application, body: DealAddress, device: RequiredDevice) -> ReviewStep:
    """Go on with the review of one seat's finished deal."""
    return await use_cases.reviews.review(app, body, device)


@router.get("/api/coach/portrait")
async def portrait(app: Application, device: RequiredDevice) -> PortraitInfo:
    """Sum up the reviewed deals. Matches in which people shared the device are left out."""
    return await use_cases.portrait.portrait(app, device)


@router.post("/api/coach/practice")
async def practise(app: Application, body: PracticeRequest, device: DeviceToken) -> Practice:
    """Play on from a position of a finished deal, a puzzle or an own mistake, against the coach."""
    return await use_cases.practice.practise(app, body, device)


@router.post("/api/coach/puzzle")
async def find_puzzle(app: Application, body: DrillRequest) -> PuzzleAddress:
    """Find a last round with one best move, for `practice` to start from."""
    return await use_cases.practice.find_puzzle(app, body)


@router.post("/api/coach/memory")
async def memory_drill(app: Application, body: MemoryRequest) -> MemoryDrill:
    """Part of a made-up deal, and questions on what is still out."""
    return await use_cases.practice.memory_drill(app, body)
