"""The manual's pages on the server are true."""

import doctest
import re
from dataclasses import asdict
from pathlib import Path

import httpx

from scopa.app.core.operations import OPERATIONS
from scopa.web.config import Limits

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text("utf-8")


def test_the_example_program_plays_a_deal(client, monkeypatch, capsys):
    monkeypatch.setattr(httpx, "Client", lambda base_url: client)
    exec(re.search(r"```python\n(.*?)```", page("http-api.md"), re.DOTALL)[1], {})
    assert re.fullmatch(r"\[\d+, \d+\]\n", capsys.readouterr().out)


def test_the_shuffle_is_the_one_described():
    outcome = doctest.testfile(str(DOCS / "shuffle.md"), module_relative=False, encoding="utf-8")
    assert outcome.attempted > 0 == outcome.failed


def test_every_route_that_the_manual_names_exists(client):
    manual = "".join(file.read_text("utf-8") for file in DOCS.glob("*.md"))
    named = set(re.findall(r"`([A-Z]+ /api/[\w/{}-]+)`", manual)) - {"GET /api/version"}
    assert named and named <= {f"{each.method} {each.path}" for each in OPERATIONS.values()}


def test_every_limit_is_stated():
    stated = re.findall(r"`(\w+)` (\d[\d,]*\d|\d)", page("server.md"))
    assert {name: int(value.replace(",", "")) for name, value in stated} == asdict(Limits())
