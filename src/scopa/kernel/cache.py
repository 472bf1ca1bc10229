"""Where compiled code is kept.

Numba does not notice a change in a function that another file calls, so the folder is named
after all of the kernel's sources.
"""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_SOURCES = Path(__file__).parent


@cache
def folder() -> Path:
    """Return the first place that can be written to, which may not be the install folder."""
    name = f"kernel-{_fingerprint()}"
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    for parent in (chosen or _SOURCES / "__pycache__", user_cache_path("scopa", appauthor=False)):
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
    checked = os.environ.get("NUMBA_BOUNDSCHECK")
    digest = hashlib.sha256(repr((sys.version, version("numba"), checked)).encode())
    for source in sorted(_SOURCES.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]
