"""A player's profile: its cookie, its link, its backup file and its notices."""

from functools import partial

from fastapi import APIRouter, Request, Response

from scopa.app.use_cases import backups, profile
from scopa.app.wire.profile import (
    BackupRequest,
    FollowedLink,
    LinkedProfile,
    OpenedBackup,
    ProfileInfo,
    ProfileLink,
    PushEndpoint,
    PushKey,
    PushSubscription,
)
from scopa.web.links import link
from scopa.web.parameters import COOKIE, Application, DeviceToken, RequiredDevice, Served
from scopa.web.rates import address_of
from scopa.web.uploads import RAW_FILE, FileName, attachment

router = APIRouter(tags=["profile"])

_COOKIE_SECONDS = 400 * 24 * 60 * 60
"""The most that browsers allow."""


@router.post("/api/profile")
async def remember_profile(
    server: Served, request: Request, response: Response, device: DeviceToken = None
) -> ProfileInfo:
    """Put `X-Device` in the cookie, or renew the cookie. Any route then takes either."""
    if device:
        _set_cookie(server, request, response, device)
    return ProfileInfo(known=device is not None)


@router.delete("/api/profile", status_code=204)
async def erase_profile(app: Application, response: Response, device: RequiredDevice) -> None:
    """Erase all of this player's. Tables shared with others stay, without their name."""
    await profile.erase_profile(app, device)
    response.delete_cookie(COOKIE, "/api", httponly=True, samesite="strict")


@router.post("/api/profile/backup")
async def make_backup(app: Application, body: BackupRequest, device: RequiredDevice) -> Response:
    """All of this player's data, as one file."""
    return attachment(await backups.make_backup(app, body, device))


@router.put("/api/profile/backup", openapi_extra=RAW_FILE)
async def open_backup(
    server: Served,
    app: Application,
    request: Request,
    device: RequiredDevice,
    name: FileName = "backup",
) -> OpenedBackup:
    """Add what a backup holds, and this profile lacks."""
    server.backups.spend(address_of(request.scope))
    return await backups.open_backup(app, await request.body(), device, name)


@router.get("/api/profile/link")
async def profile_link(server: Served, request: Request, device: RequiredDevice) -> ProfileLink:
    return await profile.profile_link(server.app, device, partial(link, request, server.config))


@router.put("/api/profile/link")
async def make_profile_link(
    server: Served, request: Request, device: RequiredDevice
) -> ProfileLink:
    """A private link that gives this profile to whoever follows it, until it is revoked."""
    link_to = partial(link, request, server.config)
    return await profile.make_profile_link(server.app, device, link_to)


@router.delete("/api/profile/link", status_code=204)
async def revoke_profile_link(app: Application, device: RequiredDevice) -> None:
    await profile.revoke_profile_link(app, device)


@router.post("/api/profile/follow")
async def follow_profile_link(
    server: Served, request: Request, response: Response, body: FollowedLink
) -> LinkedProfile:
    """Take up the profile of a link, in the cookie too."""
    linked = await profile.follow_profile_link(server.app, body)
    _set_cookie(server, request, response, linked.device)
    return linked


@router.get("/api/push/key")
async def push_key(server: Served) -> PushKey:
    return PushKey(key=await server.notifier.public_key())


@router.put("/api/push/subscription", status_code=204)
async def subscribe(server: Served, body: PushSubscription, device: RequiredDevice) -> None:
    """Have this browser called, once a turn, to the tables that wait for this player."""
    await server.notifier.subscribe(device, body)


@router.post("/api/push/unsubscribe", status_code=204)
async def unsubscribe(server: Served, body: PushEndpoint, device: RequiredDevice) -> None:
    await server.notifier.unsubscribe(device, body.endpoint)


def _set_cookie(server: Served, request: Request, response: Response, device: str) -> None:
    site = request.headers.get("origin") or server.config.public_url or str(request.url)
    response.set_cookie(
        COOKIE,
        device,
        _COOKIE_SECONDS,
        path="/api",
        secure=site.startswith("https:"),
        httponly=True,
        samesite="strict",
    )
