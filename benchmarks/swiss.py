"""How long the installed app takes to pair a Swiss: python -m benchmarks.swiss SITE

It times the organiser's calls in Chromium. A round's last result pairs the next round, and the
others are the baseline.
"""

import argparse
import random
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from tests.browser.sites import READY, SiteVisitor, StaticHost
from tests.browser.visitor import chromium


def measure(you: SiteVisitor, entrants: int, rounds: int) -> None:
    def timed(operation: str, **arguments: object) -> tuple[float, dict]:
        began, reply = perf_counter(), you.call(operation, **arguments)
        return perf_counter() - began, reply

    names, rng = [f"Entrant {number}" for number in range(entrants)], random.Random(1)
    plan = {"title": "Swiss", "names": names, "rules": "famiglia", "format": "swiss"}
    seconds, contest = timed("start_contest", body=plan | {"rounds": rounds})
    print(f"the draw: {seconds:.2f} s")
    for number in range(2, rounds + 1):
        times = []
        for match in [each for each in contest["matches"] if each["table"]]:
            games = [rng.sample([11, rng.randrange(10)], 2)]
            body = {"entrants": match["entrants"], "games": games}
            where = {"id": contest["id"], "number": match["number"]}
            times.append(timed("enter_contest_result", **where, body=body)[0])
        contest = you.call("show_contest", id=contest["id"])
        print(f"pairing round {number}: {times[-1]:.2f} s; other results {median(times):.2f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--entrants", type=int, default=128)
    parser.add_argument("--rounds", type=int, default=7)
    given = parser.parse_args()
    with chromium() as browser, closing(StaticHost(given.site)) as host:
        (visitor := SiteVisitor(browser, host.url)).seed_worker()
        visitor.start_worker()
        visitor.wait(READY)
        measure(visitor, given.entrants, given.rounds)
