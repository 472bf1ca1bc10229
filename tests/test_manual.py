"""The manual's examples run, and its tables and links are true."""

import doctest
import os
import re
import shlex
import subprocess
from pathlib import Path

import pytest

import scopa
from scopa import records
from scopa.engine.options import OPTIONS
from scopa.engine.presets import PRESETS
from scopa.i18n.languages import DECLARED
from tests.command_line import SCOPA

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def text(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text(page), re.DOTALL)


@pytest.mark.parametrize(
    "page",
    [
        "README.md",
        *(f"docs/{name}.md" for name in ("python-api", "research", "learning", "real-cards")),
    ],
)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("registered", [False, True])
def test_the_example_bot_plays_in_the_arena(tmp_path, registered):
    (tmp_path / "coins.py").write_text(blocks("docs/research.md", "python")[0])
    arguments = shlex.split(blocks("docs/research.md", "sh")[0])[1:]
    # As from the installed command, Python itself does not look in the current folder.
    environment = os.environ | {"PYTHONSAFEPATH": "1"}
    if registered:
        (tmp_path / "coins-1.dist-info").mkdir()
        (tmp_path / "coins-1.dist-info/METADATA").write_text("Name: coins\nVersion: 1\n")
        (tmp_path / "coins-1.dist-info/entry_points.txt").write_text(
            "[scopa.bots]\ncoins = coins:Coins"
        )
        environment["PYTHONPATH"], arguments[1] = str(tmp_path), "coins"
    ran = subprocess.run([*SCOPA, *arguments], cwd=tmp_path, env=environment, capture_output=True)
    assert f"{arguments[1]}: +" in ran.stdout.decode(), ran.stderr


def test_the_example_rule_file_opens():
    (example,) = blocks("docs/formats.md", "toml")
    assert records.rules_from_bytes(example.encode(), "example").rules.target == 21


def test_the_rules_page_gives_every_option_and_preset_as_it_is():
    rows = dict(
        re.findall(
            r"^\| `([\w-]+)` \|(.*)",
            text("docs/rules.md").split("## The readings")[0],
            re.MULTILINE,
        )
    )
    assert rows.keys() == {*OPTIONS, *PRESETS}
    for name in PRESETS.keys() - {"italiana"}:
        changes = dict(re.findall(r"`(\w+)=([\w-]+)`", rows[name]))
        assert scopa.preset("italiana").replace(**changes) == scopa.preset(name)


def test_the_languages_page_lists_them_as_they_are_declared():
    rows = re.findall(
        r"^\| `(\w\w)` \| (.*) \| `(.*)` \| `(.*)` \|", text("docs/languages.md"), re.M
    )
    assert rows == [(code, each.name, each.game, each.pack) for code, each in DECLARED.items()]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / file if file else page
        titles = (
            re.findall(r"^#+ (.*)", text(target), re.MULTILINE)
            if anchor and target.exists()
            else []
        )
        anchors = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
        if not target.exists() or (anchor and anchor not in anchors):
            broken.append(f"{file}#{anchor}")
    assert broken == []
