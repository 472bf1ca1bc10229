"""The plain engine's speed and the wait for the first prompt, each beside a baseline.

Run it with the Python that Scopa is installed in: python benchmarks/engine.py
"""

import os
import platform
import random
import statistics
import subprocess
import sys
import tempfile
import time

import scopa

ROUNDS, DEALS = 9, 1000


def random_deals_per_second(chance: random.Random) -> float:
    started = time.process_time()
    for _ in range(DEALS):
        match = scopa.Match.start("famiglia", seed=chance.getrandbits(32))
        while not match.results:
            match = match.play(chance.choice(match.moves))
    return DEALS / (time.process_time() - started)


def shuffles_per_second(chance: random.Random) -> float:
    pack, started = list(range(40)), time.process_time()
    for _ in range(DEALS):
        chance.shuffle(pack)
    return DEALS / (time.process_time() - started)


def seconds_until(text: bytes, *arguments: str) -> float:
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"SCOPA_HOME": home}
        started, seen = time.perf_counter(), b""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with subprocess.Popen([sys.executable, *arguments], env=environment, **pipes) as process:
            while text not in seen:
                seen += process.stdout.read1() or sys.exit(f"no prompt: {seen!r}")
            waited = time.perf_counter() - started
            process.communicate()
    return waited


def median_of(measure, *arguments) -> float:
    return statistics.median(measure(*arguments) for _ in range(ROUNDS))


if __name__ == "__main__":
    chance = random.Random(1)
    print(f"{platform.platform()}, Python {platform.python_version()}; medians of {ROUNDS}")
    print(f"random deals a second:   {median_of(random_deals_per_second, chance):8.0f}")
    print(f"  bare shuffles a second:{median_of(shuffles_per_second, chance):8.0f}")
    prompt = median_of(seconds_until, b"Your move", "-m", "scopa", "play", "--lang", "en")
    print(f"seconds to first prompt: {prompt:8.3f}")
    print(f"  bare Python start:     {median_of(seconds_until, b'>', '-c', 'print(chr(62))'):8.3f}")
