"""Where compiled code is kept.

Numba does not notice a change in a function that another file calls, so the folder is named
after all the sources of the kernel and of the engine, whose constants it compiles in.
"""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from functools import cache
from pathlib import Path

from scopa.engine.errors import ScopaError

_PACKAGE = Path(__file__).parents[2]


@cache
def cache_folder() -> Path:
    """Return the first place that can be written to, which may not be the install folder."""
    from platformdirs import user_cache_path  # A browser has none, and compiles nothing.

    name = f"kernel-{_fingerprint()}"
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    beside = _PACKAGE / "kernel" / "__pycache__"
    for parent in (chosen or beside, user_cache_path("scopa", appauthor=False)):
        place = Path(parent, name)
        try:
            place.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=place).close()
        except OSError:
            continue
        return place
    private = tempfile.mkdtemp(prefix="scopa-")
    atexit.register(shutil.rmtree, private, ignore_errors=True)
    place = Path(private, name)
    place.mkdir()
    return place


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
