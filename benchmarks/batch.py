"""`Batch` beside the PettingZoo loop, both acting at random: python -m benchmarks.batch"""

import statistics
import sys
import time

import numpy as np

from scopa.env import Batch, env

LEAST_RATIO = 100
ROUNDS, LOOP_DEALS, BATCH_STEPS = 5, 60, 200


def loop_rate(seed: int) -> float:
    game, started = env("famiglia"), time.process_time()
    for deal in range(LOOP_DEALS):
        game.reset(seed=seed * LOOP_DEALS + deal)
        for agent in game.agent_iter():
            seen, _, over, _, _ = game.last()
            game.step(None if over else game.action_space(agent).sample(seen["action_mask"]))
    return LOOP_DEALS / (time.process_time() - started)


def batch_rate(seed: int) -> float:
    batch, rng = Batch("famiglia", size=4096, seed=seed), np.random.default_rng(seed)
    deals, started = 0, time.process_time()
    step = batch.reset()
    for _ in range(BATCH_STEPS):
        draws = 1 + rng.random(step.action_mask.shape, np.float32)
        step = batch.step((draws * step.action_mask).argmax(axis=1))
        deals += int(step.done.sum())
    return deals / (time.process_time() - started)


def main() -> None:
    batch_rate(0)  # Loads the kernel.
    rounds = [(loop_rate(seed), batch_rate(seed)) for seed in range(ROUNDS)]
    loop, batch = map(statistics.median, zip(*rounds, strict=True))
    print(f"Deals a second of CPU time: env {loop:,.0f}, Batch {batch:,.0f}")
    print(f"Batch is {batch / loop:.0f} times as fast")
    sys.exit(batch < LEAST_RATIO * loop)


if __name__ == "__main__":
    main()
