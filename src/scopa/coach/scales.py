"""The points that the bots lose in a deal, as the rating counts them.

`python -m benchmarks.rating scales` measures them. Measure again when the coach's judge changes.
"""

SCALES: dict[str, tuple[float, float, float, float]] = {
    "famiglia": (0.84, 0.518, 0.297, 0.053),
    "adecec": (1.334, 0.708, 0.242, 0.065),
    "corsa": (1.075, 0.62, 0.73, 0.075),
    "italiana": (0.884, 0.534, 0.417, 0.064),
    "scopone": (1.774, 0.964, 0.856, 0.443),
    "scopone-10": (2.083, 1.141, 0.985, 0.589),
    "scientifico": (2.044, 0.928, 0.979, 0.506),
    "asso-pigliatutto": (1.065, 0.689, 0.603, 0.09),
    "scopa-d-assi": (1.227, 0.692, 0.594, 0.093),
    "quindici": (1.28, 0.613, 0.44, 0.074),
    "escoba": (1.272, 0.527, 0.454, 0.065),
    "escoba-espanola": (1.3, 0.572, 0.523, 0.097),
    "chkobba": (1.101, 0.712, 0.319, 0.047),
    "cirulla": (1.953, 1.259, 1.178, 0.292),
    "a-perdere": (0.856, 0.872, 0.3, 0.001),
}
"""By preset at its usual seating: `novice`, `greedy`, `ismcts` and `expert`."""

CHAMPION_LOSES = 0.005
"""At two-player `famiglia`."""
