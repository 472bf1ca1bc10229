"""Gathers the page and Python, for `frontend/site` to make a site of."""

import json
import shutil
from pathlib import Path

import scopa
from scopa.engine.errors import FileError
from scopa.site import tools
from scopa.site.folder import check_writable, publish
from scopa.site.python import add_python, nets_by_game


def build_site(folder: Path, server: str | None = None) -> None:
    """Write the site into `folder`. `server` is where its players can meet their friends."""
    options = {"server": server, "release": scopa.__version__, "netsByGame": nets_by_game()}
    try:
        check_writable(folder)
        with tools.toolkit() as kit:
            site = kit.with_name("site")
            shutil.copytree(tools.PAGE / "assets", site / "assets")
            shutil.copyfile(tools.PAGE / "index.html", site / "index.html")
            add_python(kit, site)
            tools.node(kit, "build.mjs", site, json.dumps(options))
            publish(site, folder)
    except OSError as error:
        raise FileError("site.unwritable", folder=str(folder), cause=error.strerror) from None
