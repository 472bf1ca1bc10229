"""Learn what a position is worth from random deals of two-player Famiglia, by least squares.

python learn.py && scopa arena learn:Learnt greedy
"""

from pathlib import Path

import numpy as np

import scopa
from scopa.env import Batch, encode

WEIGHTS = Path("learnt.npy")
VALUES = np.arange(40) // 4 + 1


def features(before: np.ndarray, after: np.ndarray) -> np.ndarray:
    """Describe moves by what their player knows, from the observations on either side of them."""
    hand, table, unseen, *_, theirs, ours = np.split(after[:, :400], 10, axis=1)
    kept = before[:, :40] * (hand + unseen)
    hidden = hand + unseen - kept
    left = hidden.sum(1, keepdims=True).clip(1)
    odds = hidden * hand.sum(1, keepdims=True) / left  # That the opponent holds each card.
    sums = np.ones(len(after), int)  # Bit n is set where some table cards add up to n.
    for card, value in enumerate(VALUES):
        sums |= (sums << value) * (table[:, card] > 0) & 2047
    takers, sweepers = sums[:, None] >> VALUES & 1, (table @ VALUES)[:, None] == VALUES
    lead, tallies = ours - theirs, after[:, 400:]
    races = np.stack([lead.sum(1) / 4, lead[:, ::4].sum(1) / 2, lead[:, 24:28].sum(1)], 1)
    parts = [lead, table, kept, tallies, np.tanh(4 * races / np.sqrt(left))]
    for holder in (odds, kept):
        by_rank = holder.reshape(-1, 10, 4).sum(2).repeat(4, 1)
        parts += [holder * takers, table * by_rank, (holder * sweepers).sum(1)[:, None]]
    return np.hstack(parts, dtype=np.float32)


def learn(games: int = 4096, steps: int = 150) -> np.ndarray:
    batch, rng = Batch("famiglia", size=games, seed=1), np.random.default_rng(1)
    step, history = batch.reset(), []
    for _ in range(steps):
        before, step = step, batch.step((step.action_mask + rng.random((games, 41))).argmax(1))
        rows = features(before.observation, step.observation).astype(np.float16)
        history.append((rows, before.turn, step.turn, step.rewards, step.done))
    results, squares, products = np.full((games, 2), np.nan), 0.0, 0.0
    for rows, seat, next_seat, rewards, done in reversed(history):
        results[done] = rewards[done]
        result = results[np.arange(games), seat]
        moved = (seat != next_seat) & ~done & ~np.isnan(result)
        x = rows[moved].astype(float)
        squares, products = squares + x.T @ x, products + x.T @ result[moved]
    return np.linalg.solve(squares + np.eye(len(squares)), products)


class Learnt:
    """Plays the move after which the position is worth most."""

    def __init__(self) -> None:
        self.weights = np.load(WEIGHTS)

    def choose(self, view: scopa.View) -> scopa.Move:
        matches = map(scopa.Match.sample(view, seed=0).play, view.moves)
        after = np.stack([encode(match.view(match.turn)) for match in matches])
        return view.moves[(features(encode(view)[None], after) @ self.weights).argmax()]


if __name__ == "__main__":
    np.save(WEIGHTS, learn())
