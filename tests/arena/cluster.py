"""A real Dask scheduler and two worker processes, on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from distributed import Client

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


@contextmanager
def cluster(folder, **worker_environment):
    """Yield the scheduler's address and the processes: its own, then the workers'."""
    file, processes = folder / "scheduler.json", []

    def start(program, *flags):
        command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *LOOPBACK, *flags]
        paths = filter(None, (str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")))
        environment = os.environ | worker_environment | {"PYTHONPATH": os.pathsep.join(paths)}
        with (folder / f"{program}{len(processes)}.log").open("w") as log:
            processes.append(
                subprocess.Popen(
                    [*command, "--scheduler-file", file], env=environment, cwd=folder, stderr=log
                )
            )

    try:
        start("scheduler", "--port", "0")
        for _ in range(2):
            start("worker", "--no-nanny", "--nthreads", "1")
        deadline = time.monotonic() + 120
        while not (file.exists() and file.read_text().rstrip().endswith("}")):
            assert time.monotonic() < deadline, "the scheduler did not start"
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, processes
    finally:
        for process in processes:
            process.kill()
            process.wait()
