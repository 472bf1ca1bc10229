"""Run under Pyodide by `frontend/site/snapshot.mjs`, around the moment that memory is kept."""

import gc
import json
import random
import sys
import zipfile
from importlib import import_module, invalidate_caches

from scopa.app import load_features
from scopa.app.core.operations import OPERATIONS, RAW_BODIES
from scopa.app.rules.presenters import menu_info
from scopa.i18n import catalogue
from scopa.records.shapes import converter, to_json

# What the application imports only on first use, which would then keep a player waiting.
_LATE_IMPORTS = (
    "importlib.metadata",  # Or `invalidate_caches` imports it, and caches the whole library again.
    "scopa.device.host",
    "scopa.kernel.compiler.wasm",
    "scopa.records.home",
    "scopa.records.record_replay",
)
# The large parts of the standard library that a game has no use for.
_LEFT_OUT = (
    *("_pydatetime", "_pydecimal", "_pyrepl", "argparse", "concurrent", "dbm", "doctest", "email"),
    *("ftplib", "http", "imaplib", "mailbox", "multiprocessing", "optparse", "pdb", "pickletools"),
    *("pydoc", "pydoc_data", "smtplib", "sqlite3", "tarfile", "unittest", "wsgiref", "xml"),
    "xmlrpc",
)


def prepare() -> str:
    """Do what every start would do. Return the JSON list of the files that are now imported."""
    for name in _LATE_IMPORTS:
        import_module(name)
    load_features()
    for operation in OPERATIONS.values():
        for name, kind, _ in operation.parameters:
            if name == "body" and kind not in RAW_BODIES and not operation.server_only:
                converter.get_structure_hook(kind)
    catalogue("en")
    invalidate_caches()  # A browser has other files, and a shorter library.
    gc.collect()
    _wipe_freed_memory()
    gc.freeze()
    return json.dumps(sorted(_imported_files()))


def resume() -> None:
    """Undo what a snapshot freezes. Decks and tokens ask the browser anew each time."""
    random.seed()


def write_library(path: str) -> None:
    """Write what may still be imported from the standard library."""
    whole, imported = next(each for each in sys.path if each.endswith(".zip")), _imported_files()
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(path, "w") as library:
        for name in source.namelist():
            package = name.partition("/")[0].removesuffix(".py")
            if package not in _LEFT_OUT and f"{whole}/{name}" not in imported:
                library.writestr(zipfile.ZipInfo(name), source.read(name))


async def menu() -> str:
    return to_json(menu_info(()))


def _wipe_freed_memory() -> None:
    """Fill each gap with zeros, which compress to nothing. An object's id is its address."""
    top, held = max(map(id, gc.get_objects())), []
    for size in (2**power for power in range(16, 3, -1)):
        while id(zeros := bytes(size)) < top:
            held.append(zeros)


def _imported_files() -> set[str]:
    return {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
