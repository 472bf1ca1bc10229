import os
import sys
from concurrent.futures import BrokenExecutor

import pytest

from scopa import ScopaError
from scopa.arena.workers import pool
from tests.arena.cluster import cluster
from tests.arena.test_arena import ODD, arena
from tests.command_line import run


def test_a_cluster_that_loses_a_worker_gives_the_local_result(tmp_path):
    duel = (f"{ODD}:Martyr", "random", "--pairs", 60, "--seed", 8)
    with cluster(tmp_path, MARTYR_GRAVE=str(tmp_path / "grave")) as (address, (_, *workers)):
        remote = arena(*duel, "--scheduler", address)
        assert sorted(worker.poll() is None for worker in workers) == [False, True]
    assert remote == arena(*duel, "--workers", 1)


def test_a_cluster_that_dies_for_good_ends_the_run_quietly(tmp_path, monkeypatch, capfd):
    setting = {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "0"}
    with cluster(tmp_path, **setting) as (address, (scheduler, *workers)):

        def run_deadly_task(kill_first=None):
            with pool(scheduler=address) as executor:
                if kill_first:
                    kill_first.kill()
                executor.submit(os._exit, 1).result()

        for _ in workers:
            with pytest.raises(BrokenExecutor):  # Each command words this as for a local worker.
                run_deadly_task()
        monkeypatch.setattr("scopa.arena.cluster.PATIENCE_SECONDS", 0.3)
        with pytest.raises(ScopaError, match="has no worker left"):
            run_deadly_task()
        monkeypatch.setattr("scopa.arena.cluster.PATIENCE_SECONDS", 600)
        with pytest.raises(ScopaError, match=f"{address} no longer answers"):
            run_deadly_task(kill_first=scheduler)
    assert "Traceback" not in capfd.readouterr().err


def test_a_bad_address_is_named():
    ran = run("arena", "random", "random", "--scheduler", "smoke://127.0.0.1:1")
    assert (ran.code, "No Dask scheduler answers at smoke://" in ran.err) == (2, True)


def test_a_missing_extra_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[dask]"' in run("arena", "random", "random", "--scheduler", "x").err
