"""Python's share of a site: the application and its libraries, made into a snapshot."""

import hashlib
import shutil
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from filelock import FileLock

import scopa
from scopa.bots import weight_lookup
from scopa.engine.presets import PRESETS
from scopa.kernel.compiler import wasm, wasm_build
from scopa.kernel.compiler.cache import cache_folder
from scopa.site import tools
from scopa.site.networkx_part import copy_networkx

LIBRARIES = (
    "attrs",
    "beautifulsoup4",
    "cattrs",
    "platformdirs",
    "segno",
    "tomlkit",
    "typing-extensions",
)
"""What the application imports on a device. Each runs as pure Python."""
_OFF_A_DEVICE = frozenset({
    "arena", "cli", "env", "openspiel", "site", "storage", "terminal", "translation",
    "tunnel", "web",
})  # fmt: skip
_PACKAGE = Path(scopa.__file__).parent
_STEP = ("build-python.mjs", "assets.mjs", "delta.mjs", "snapshot.mjs", "trampoline.mjs")
_MOST_KEPT = 6


def add_python(kit: Path, site: Path) -> None:
    """Add the assets and `python.json`. Unchanged sources give the same files as the last time.

    No two snapshots are alike, so that also spares each device a download of megabytes.
    """
    packages = kit.with_name("packages")
    _copy_application(packages)
    _copy_libraries(packages)
    _add_licences(site / "assets/notices.txt")
    step = [kit / name for name in (*_STEP, "package-lock.json")]
    kept = cache_folder() / f"site-{_digest(kit.parent, [*step, *_files(packages)])}"
    with FileLock(kept.with_suffix(".lock")):
        if not (kept / "python.json").exists():  # It is written last.
            shutil.rmtree(kept, ignore_errors=True)
            tools.node(kit, _STEP[0], kept, packages)
        (kept / "python.json").touch()
        shutil.copytree(kept, site, dirs_exist_ok=True)
    _drop_oldest(kept.parent)


def nets_by_game() -> dict[str, list[str]]:
    """Name the net that a device fetches first for each game."""

    def net(game: str) -> list[str]:
        found = weight_lookup.shipped(PRESETS[game].rules, PRESETS[game].seating())
        return [Path(found.source).stem] if found else []

    return {game: net(game) for game in PRESETS}


def _copy_application(packages: Path) -> None:
    copy = packages / "scopa"
    for name in {init.parent.name for init in _PACKAGE.glob("*/__init__.py")} - _OFF_A_DEVICE:
        shutil.copytree(_PACKAGE / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(scopa.__file__, copy)
    wasm_build.build(copy / wasm.MODULE.relative_to(_PACKAGE))


def _copy_libraries(packages: Path) -> None:
    for library in map(metadata.distribution, LIBRARIES):
        for file in library.files or ():
            if file.suffix == ".py" and ".." not in file.parts:
                (packages / file).parent.mkdir(parents=True, exist_ok=True)
                (packages / file).write_bytes(file.read_binary())
    copy_networkx(packages)


def _add_licences(notices: Path) -> None:
    with notices.open("a", encoding="utf-8") as licences:
        for library in map(metadata.distribution, (*LIBRARIES, "networkx")):
            for file in library.files or ():
                if file.name.startswith("LICENSE"):
                    heading = f"{library.name} {library.version}\n{'=' * 72}"
                    licences.write(f"\n\n{heading}\n{file.read_text()}")


def _files(folder: Path) -> Iterator[Path]:
    return filter(Path.is_file, sorted(folder.rglob("*")))


def _digest(root: Path, files: list[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(f"{file.relative_to(root)}\0{file.stat().st_size}\0".encode())
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _drop_oldest(folder: Path) -> None:
    built = sorted(folder.glob("site-*/python.json"), key=lambda file: file.stat().st_mtime)
    for file in built[:-_MOST_KEPT]:
        file.unlink(missing_ok=True)
        shutil.rmtree(file.parent, ignore_errors=True)
