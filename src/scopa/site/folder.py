"""The folder that holds a site."""

import json
import shutil
from pathlib import Path

import scopa
from scopa.engine.errors import FileError

MARK = "scopa-site.json"
FORMAT = 1


def is_site(folder: Path) -> bool:
    return (folder / MARK).is_file()


def checked_site(folder: Path) -> Path:
    if not is_site(folder):
        raise FileError("site.not_a_site", folder=str(folder))
    return folder.resolve()


def check_writable(folder: Path) -> None:
    """Refuse a folder that holds anything but a site. Hidden files, such as `.git`, may stay."""
    if not folder.exists() or is_site(folder):
        return
    if folder.is_file() or any(not file.name.startswith(".") for file in folder.iterdir()):
        raise FileError("site.occupied", folder=str(folder))


def publish(built: Path, folder: Path) -> None:
    """Replace the site in `folder`, and nothing else there. It may be served meanwhile."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARK).write_text(json.dumps({"format": FORMAT, "scopa": scopa.__version__}) + "\n")
    # Assets are named by their content, so they go first and disturb nobody.
    shutil.copytree(built / "assets", folder / "assets", dirs_exist_ok=True)
    for file in sorted(built.glob("*.*")):
        shutil.copyfile(file, folder / file.name)
    for asset in (folder / "assets").iterdir():
        if asset.is_file() and not (built / "assets" / asset.name).exists():
            asset.unlink()
