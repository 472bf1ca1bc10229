"""How fast the coach is, and whether its review ranks the bots in their true order.

python benchmarks/coach.py times     a hint and a deal's review, in CPU seconds on one core
python benchmarks/coach.py ranking   points lost a deal by four bots, over 200 deals each
python benchmarks/coach.py table     a live table's replies, with and without reviews running
"""

import argparse
import itertools
import secrets
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from pathlib import Path

from scopa import Match, bots
from scopa.bots import warmup
from scopa.coach.advice import hint, judge
from scopa.coach.review import review

GAMES = [
    ("famiglia", 2, 0),
    ("italiana", 2, 0),
    ("adecec", 4, 2),
    ("corsa", 2, 0),
    ("escoba", 3, 0),
    ("scopone", 4, 2),
    ("scopone-10", 4, 2),
    ("famiglia", 6, 0),
]
LEVELS = ("random", "novice", "greedy", "expert")


def turns(match, players):
    """Play one deal, and yield the match before each move, with that move."""
    while not match.results:
        move = players[match.turn].choose(match.view(match.turn))
        yield match, move
        match = match.play(move)


def timed(work, *arguments):
    started = time.process_time()
    work(*arguments)
    return time.process_time() - started


def times(deals, seed):
    print("game, players: expert's move (mean) | hint (mean, longest) | review (mean, longest)")
    for name, players, teams in GAMES:
        baseline, hints, reviews = [], [], []
        for number in range(seed, seed + deals):
            seats = [bots.create("novice", number)] * players  # Mistakes are the slow case.
            played = list(turns(Match.start(name, players, teams, number), seats))
            views = [match.view(match.turn) for match, _ in played if len(match.moves) > 1]
            baseline += [timed(bots.create("expert").choose, view) for view in views]
            hints += [timed(hint, view) for view in views]
            reviews.append(timed(review, played[-1][0].play(played[-1][1]), 0))
        spans = [f"{statistics.mean(each):.3f} {max(each):.3f}" for each in (hints, reviews)]
        print(
            f"{name}, {players}: {statistics.mean(baseline):.3f} | {' | '.join(spans)}", flush=True
        )


def ranking(deals, seed):
    print("bot, against greedy: points lost a deal, 95% interval, flagged moves a deal")
    for level in LEVELS:
        lost, flagged = [], Counter()
        for number in range(seed, seed + deals):
            seat = number % 2
            players = [bots.create(level if n == seat else "greedy", number) for n in range(2)]
            judged = [
                judge(match.view(seat), move)
                for match, move in turns(Match.start("italiana", seed=number), players)
                if match.turn == seat and len(match.moves) > 1
            ]
            lost.append(sum(each.loss for each in judged))
            flagged.update(each.fault for each in judged if each.fault)
        mean, half = statistics.mean(lost), 1.96 * statistics.stdev(lost) / deals**0.5
        unexplained = flagged["unexplained"] / max(1, flagged.total())
        print(
            f"{level}: {mean:.2f} [{mean - half:.2f}, {mean + half:.2f}] "
            f"{flagged.total() / deals:.2f} "
            f"({unexplained:.0%} without a cause)",
            flush=True,
        )


def table(deals, seed):
    """Time people's moves at a real server on loopback, while four clients ask for reviews."""
    import httpx

    sys.path.insert(0, str(Path(__file__).parents[1]))
    from tests.web.process import ServerProcess

    def play_a_deal(client):
        opened = client.post(
            "/api/tables", json={"rules": {"base": "corsa"}, "seats": ["human"] * 2}
        )
        path = f"/api/tables/{opened.json()['id']}"
        keys = [client.post(f"{path}/seats", json={"name": name}).json()["token"] for name in "AB"]
        seats, waits = [{"Authorization": f"Bearer {key}"} for key in keys], []
        for seat in itertools.cycle(seats):
            state = client.get(path, headers=seat).json()
            if state["phase"] != "playing":
                return state["id"], waits
            move, started = (
                {"seq": state["seq"], "move": state["view"]["moves"][0]},
                time.perf_counter(),
            )
            client.post(f"{path}/moves", json=move, headers=seat).raise_for_status()
            waits.append(1000 * (time.perf_counter() - started))
        raise AssertionError

    def keep_reviewing(client, address, stop, slices):
        while not stop.is_set():  # A new device each time, so that nothing is cached.
            device = {"X-Device": secrets.token_hex(16)}
            slices.append(client.post("/api/coach/review", json=address, headers=device).is_success)

    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder, "scopa.db"), core=0) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        address = {"table": play_a_deal(client)[0], "match": 1, "deal": 1, "seat": 0}
        client.post("/api/coach/review", json=address, headers={"X-Device": secrets.token_hex(16)})
        for reviewers in (0, 4):
            stop, slices = threading.Event(), []
            arguments = (client, address, stop, slices)
            threads = [
                threading.Thread(target=keep_reviewing, args=arguments) for _ in range(reviewers)
            ]
            for thread in threads:
                thread.start()
            waits = [wait for _ in range(deals) for wait in play_a_deal(client)[1]]
            stop.set()
            for thread in threads:
                thread.join()
            median, slow = statistics.median(waits), statistics.quantiles(waits, n=20)[-1]
            print(
                f"{reviewers} reviewers, {sum(slices)} slices: {len(waits)} moves, "
                f"median {median:.1f} ms, 95% within {slow:.1f} ms"
            )


if __name__ == "__main__":
    parts = {"times": (times, 3), "ranking": (ranking, 200), "table": (table, 8)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("part", choices=parts)
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", type=int, default=70_000)
    asked = parser.parse_args()
    measure, usual = parts[asked.part]
    warmup.wait()
    measure(asked.deals or usual, asked.seed)
