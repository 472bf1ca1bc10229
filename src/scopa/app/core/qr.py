"""Links as QR codes."""

from dataclasses import dataclass
from typing import Annotated

from scopa.app.core.context import App
from scopa.app.core.operations import operation
from scopa.app.core.wire import Bounds, Reply, Request


@dataclass(kw_only=True)
class QrRequest(Request):
    url: Annotated[str, Bounds(pattern="^[ -~]{1,2900}$")]


@dataclass(kw_only=True)
class QrCode(Reply):
    image: str
    """An SVG image in a `data:` address."""


@operation("POST /api/qr")
async def draw_qr(app: App, body: QrRequest) -> QrCode:
    """Draw a link that the page has made itself."""
    return QrCode(image=await app.chores.run(lambda: qr_image(body.url, "l")))


def qr_image(url: str, correction: str = "m") -> str:
    import segno  # Late: a device fetches it after it has started.

    code = segno.make(url, error=correction, micro=False)
    return code.svg_data_uri(scale=6, light="#fff", encode_minimal=False)
