import shutil

import platformdirs
import pytest

from scopa.kernel.compiler import cache


@pytest.mark.parametrize("source", ["kernel/game/bits.py", "engine/scoring.py"])
def test_a_change_in_the_kernel_or_the_engine_changes_the_folder(source, tmp_path, monkeypatch):
    for package in ("engine", "kernel"):
        shutil.copytree(
            cache._PACKAGE / package, tmp_path / package, ignore=lambda *_: ["__pycache__"]
        )
    monkeypatch.setattr(cache, "_PACKAGE", tmp_path)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    before = cache.cache_folder.__wrapped__()
    assert before == cache.cache_folder.__wrapped__()
    assert before.is_relative_to(tmp_path)
    with (tmp_path / source).open("a") as file:
        file.write("# A change.\n")
    assert cache.cache_folder.__wrapped__() != before


def test_folders_that_cannot_be_written_are_passed_over(tmp_path, monkeypatch):
    (blocked := tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(blocked))
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "user")
    assert cache.cache_folder.__wrapped__().parent == tmp_path / "user"
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: blocked)
    assert cache.cache_folder.__wrapped__().is_dir()
