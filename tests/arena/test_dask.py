import sys

from tests.arena.cluster import cluster
from tests.arena.test_arena import ODD, arena
from tests.command_line import run


def test_a_cluster_that_loses_a_worker_gives_the_local_result(tmp_path):
    contest = (f"{ODD}:Martyr", "random", "--pairs", 60, "--seed", 8)
    with cluster(tmp_path, MARTYR_GRAVE=str(tmp_path / "grave")) as (address, workers):
        remote = arena(*contest, "--scheduler", address)
        assert sorted(worker.poll() is None for worker in workers) == [False, True]
    assert remote == arena(*contest, "--workers", 1)


def test_a_bad_address_is_named():
    ran = run("arena", "random", "random", "--scheduler", "smoke://127.0.0.1:1")
    assert (ran.code, "No Dask scheduler answers at smoke://" in ran.err) == (2, True)


def test_a_missing_extra_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[dask]"' in run("arena", "random", "random", "--scheduler", "x").err
