"""For whoever runs the server."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import generate_latest

from scopa.web.parameters import Served

router = APIRouter(tags=["health"], default_response_class=PlainTextResponse)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def alive() -> str:
    """200 once the server can play."""
    return "ok"


@router.head("/readyz", include_in_schema=False)
@router.get("/readyz")
async def ready(server: Served) -> str:
    """200 while the database answers too, else 503."""
    await server.database.check()
    return "ok"


@router.get("/metrics")
async def metrics(server: Served) -> Response:
    """In Prometheus's text format."""
    text = generate_latest(server.metrics.registry)
    return Response(text, media_type="text/plain; version=0.0.4; charset=utf-8")
