"""The examples do what the manual says, on fewer deals."""

import runpy
from pathlib import Path

import numpy as np

from scopa.arena import compare

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_the_search_bot_is_short_and_beats_random():
    assert len((EXAMPLES / "search.py").read_text().splitlines()) <= 30
    best, _ = compare(runpy.run_path(EXAMPLES / "search.py")["Search"](), "random", pairs=5)
    assert best.name == "Search"


def test_the_learning_script_learns_to_beat_random(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = runpy.run_path(EXAMPLES / "learn.py")
    np.save(script["WEIGHTS"], script["learn"](games=512))
    best, _ = compare(script["Learnt"](), "random", pairs=25)
    assert (best.name, best.interval[0] > 0) == ("Learnt", True)
