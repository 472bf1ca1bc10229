"""Where compiled code is kept.

Numba does not notice a change in a function that another file calls, so the folder is named
after all the sources of the kernel and of the engine, whose constants it compiles in.
"""

import hashlib
import os
import sys
from functools import cache
from pathlib import Path

from scopa.engine.errors import ScopaError

_PACKAGE = Path(__file__).parents[2]


@cache
def cache_folder() -> Path:
    """Return the folder, under `NUMBA_CACHE_DIR` or else the user's cache, and make it."""
    from platformdirs import user_cache_path  # A browser has none, and compiles nothing.

    parent = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("scopa", appauthor=False)
    folder = Path(parent, f"kernel-{_fingerprint()}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ScopaError("kernel.no_cache", folder=str(folder), cause=error.strerror) from None
    return folder


def _fingerprint() -> str:
    from importlib.metadata import PackageNotFoundError, version  # Slow to import.

    try:
        compiler = version("numba")
    except PackageNotFoundError:
        raise ScopaError("kernel.no_numba") from None
    checked = os.environ.get("NUMBA_BOUNDSCHECK")
    digest = hashlib.sha256(repr((sys.version, compiler, checked)).encode())
    for package in ("engine", "kernel"):
        for source in sorted((_PACKAGE / package).rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
