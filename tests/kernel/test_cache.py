import shutil

import platformdirs
import pytest

from scopa import ScopaError
from scopa.kernel.compiler import cache


@pytest.mark.parametrize("source", ["kernel/game/bits.py", "engine/scoring/sheet.py"])
def test_a_change_in_the_kernel_or_the_engine_changes_the_folder(source, tmp_path, monkeypatch):
    for package in ("engine", "kernel"):
        shutil.copytree(
            cache._PACKAGE / package, tmp_path / package, ignore=lambda *_: ["__pycache__"]
        )
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    before = cache.cache_folder.__wrapped__()
    assert before == cache.cache_folder.__wrapped__()
    with (tmp_path / source).open("a") as file:
        file.write("# A change.\n")
    assert cache.cache_folder.__wrapped__() != before


def test_the_folder_is_in_the_users_cache_unless_another_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "user")
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    assert cache.cache_folder.__wrapped__().parent == tmp_path / "user"
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "named"))
    assert cache.cache_folder.__wrapped__().parent == tmp_path / "named"


def test_a_folder_that_cannot_be_made_is_named(tmp_path, monkeypatch):
    (blocked := tmp_path / "blocked").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(blocked))
    with pytest.raises(ScopaError, match=r"blocked.*NUMBA_CACHE_DIR"):
        cache.cache_folder.__wrapped__()
