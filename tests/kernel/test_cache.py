import shutil

from scopa.kernel import cache


def test_a_change_in_any_source_changes_the_folder(tmp_path, monkeypatch):
    sources = shutil.copytree(
        cache._SOURCES, tmp_path / "kernel", ignore=lambda *_: ["__pycache__"]
    )
    monkeypatch.setattr(cache, "_SOURCES", sources)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    before = cache.folder.__wrapped__()
    assert before == cache.folder.__wrapped__()
    assert before.is_relative_to(sources)
    with (sources / "bits.py").open("a") as file:
        file.write("# A change.\n")
    assert cache.folder.__wrapped__() != before


def test_folders_that_cannot_be_written_are_passed_over(tmp_path, monkeypatch):
    (blocked := tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(blocked))
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "user")
    assert cache.folder.__wrapped__().parent == tmp_path / "user"
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: blocked)
    assert cache.folder.__wrapped__().is_dir()
