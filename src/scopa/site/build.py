"""Gathers the page, the Python packages and the kernel, for `frontend/site` to make a site of."""

import shutil
from importlib import metadata
from pathlib import Path

import scopa
from scopa.engine.errors import FileError
from scopa.kernel.compiler import wasm, wasm_build
from scopa.site import tools
from scopa.site.folder import check_writable, publish

LIBRARIES = ("attrs", "cattrs", "charset-normalizer", "dacite", "platformdirs", "typing-extensions")
"""What the application imports on a device. Each runs as pure Python."""
_OFF_A_DEVICE = frozenset({
    "arena", "cli", "env", "openspiel", "site", "storage", "terminal", "translation", "web",
})  # fmt: skip
_PACKAGE = Path(scopa.__file__).parent


def build_site(folder: Path, server: str | None = None) -> None:
    """Write the site into `folder`. `server` is where its players can meet their friends."""
    try:
        check_writable(folder)
        with tools.toolkit() as kit:
            site, packages = kit.with_name("site"), kit.with_name("packages")
            _copy_page(site)
            _copy_application(packages)
            _copy_libraries(packages, site / "assets/notices.txt")
            tools.node(kit, "build.mjs", site, packages, *filter(None, [server]))
            publish(site, folder)
    except OSError as error:
        raise FileError("site.unwritable", folder=str(folder), cause=error.strerror) from None


def _copy_page(site: Path) -> None:
    shutil.copytree(tools.PAGE / "assets", site / "assets")
    shutil.copyfile(tools.PAGE / "index.html", site / "index.html")


def _copy_application(packages: Path) -> None:
    copy = packages / "scopa"
    for name in {init.parent.name for init in _PACKAGE.glob("*/__init__.py")} - _OFF_A_DEVICE:
        shutil.copytree(_PACKAGE / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(scopa.__file__, copy)
    wasm_build.build(copy / wasm.MODULE.relative_to(_PACKAGE))


def _copy_libraries(packages: Path, notices: Path) -> None:
    with notices.open("a", encoding="utf-8") as licences:
        for library in map(metadata.distribution, LIBRARIES):
            for file in library.files or ():
                if file.suffix == ".py" and ".." not in file.parts:
                    (packages / file).parent.mkdir(parents=True, exist_ok=True)
                    (packages / file).write_bytes(file.read_binary())
                elif file.name.startswith("LICENSE"):
                    heading = f"{library.name} {library.version}\n{'=' * 72}"
                    licences.write(f"\n\n{heading}\n{file.read_text()}")
