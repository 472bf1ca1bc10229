"""`scopa serve`, which is also what a bare `scopa` does."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from scopa.cli import options
from scopa.cli.hosting import DatabaseFlag, announce, open_browser, standing_by
from scopa.engine.errors import ScopaError
from scopa.engine.messages import message


def command(
    host: Annotated[str | None, typer.Option(help="The address to listen on (127.0.0.1).")] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    database: DatabaseFlag = None,
    lan: Annotated[bool, typer.Option("--lan", help="Serve the whole home network.")] = False,
    share: Annotated[
        bool, typer.Option("--share", help="Serve the internet too, through cloudflared.")
    ] = False,
    no_open: Annotated[bool, typer.Option("--no-open", help="Do not open a browser.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Where a proxy serves this to the world.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="IP", help="Believe its X-Forwarded-For (with --public-url: loopback)."
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name for this server.")
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit. Repeatable.")
    ] = None,
    log_requests: Annotated[
        bool, typer.Option("--log-requests", help="Log each request's route, status and time.")
    ] = False,
    site_folder: Annotated[
        Path | None,
        typer.Option("--site", metavar="FOLDER", help="Also serve this app, from `scopa site`."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:NAME", help="Offer your own bot at tables. Repeatable."),
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(metavar="URL", help="Another push service that notices may go through."),
    ] = None,
    lang: options.LangFlag = None,
) -> None:
    """Play in the browser, alone or with others."""
    from dataclasses import replace
    from functools import reduce

    from scopa.bots import warmup
    from scopa.bots.live import Roster
    from scopa.site.folder import checked_site
    from scopa.storage.database import Database
    from scopa.web import serving
    from scopa.web.config import Config, Limits, read_public_url
    from scopa.web.hosts import host_name
    from scopa.web.links import EVERYWHERE, lan_sites, site

    screen = options.screen_for(lang)
    if share and public_url:
        raise ScopaError("tunnel.already_public")
    config = Config(
        host=(host or "").strip("[] ") or ("0.0.0.0" if lan else "127.0.0.1"),
        public_url=read_public_url(public_url) if public_url else None,
        allowed_hosts=tuple(host_name(name) or name for name in allow_host or ()),
        log_requests=log_requests,
        push_services=tuple(
            read_public_url(each, "serve.bad_push_service") for each in push_service or ()
        ),
        limits=reduce(Limits.with_setting, limit or (), Limits()),
        site=checked_site(site_folder) if site_folder else None,
        own_bots=tuple(bot or ()),
    )
    Roster(config.own_bots).check()
    proxies = proxy or (["127.0.0.1", "::1"] if public_url else [])
    with ExitStack() as stack:
        listeners = [stack.enter_context(serving.listen_on(config.host, port))]
        port = listeners[0].getsockname()[1]
        if not public_url:
            listeners.append(stack.enter_context(serving.listen_on("127.0.0.1", 0)))
            tunnel = standing_by(screen, listeners[1].getsockname(), is_needed=share)
            stack.callback(tunnel.close)
            config = replace(config, tunnel=tunnel)
        here = site("127.0.0.1" if config.host in EVERYWHERE else config.host, port)

        def ready() -> None:
            url = config.public_url or here
            own_url = f"{here}/#/tunnel/{config.tunnel.secret}" if config.tunnel else url
            announce(screen, url, lan_sites(config, port), config.on_loopback, share)
            if config.tunnel:
                screen.tell_unbroken(message("tunnel.own_link", url=own_url))
            screen.say("serve.how_to_stop", style="dim")
            if lack := warmup.failure():
                screen.tell(lack, style="yellow")
            if not no_open:
                open_browser(own_url)
            if share and config.tunnel:
                config.tunnel.open()

        serving.serve(listeners, Database(database), config, proxies, ready)
