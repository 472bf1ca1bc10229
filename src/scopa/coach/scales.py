"""The points that the bots lose in a deal, as the rating counts them.

`python -m benchmarks.rating scales` measures them. Measure again when the coach's judge changes.
"""

SCALES: dict[str, tuple[float, float, float, float]] = {
    "famiglia": (0.84, 0.518, 0.297, 0.053),
}
"""By preset at its usual seating: `novice`, `greedy`, `ismcts` and `expert`."""

CHAMPION_LOSES = 0.005
"""At two-player `famiglia`."""
