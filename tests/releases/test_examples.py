"""The examples in each release's manual still run."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import httpx
import pytest

from scopa import records
from tests.command_line import run
from tests.web.clients import serving

RELEASES = sorted(Path(__file__).parents[1].glob("fixtures/v*"))
TOO_LONG = ("scopa train", "scopa serve", "--scheduler", "scopa import-words", "exec:")
"""These run for minutes, change the package or need Node, so only their flags are checked."""

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def blocks(release, language, page=None):
    sections = re.split(r"^## ", (release / "examples.md").read_text("utf-8"), flags=re.MULTILINE)
    text = "".join(section for section in sections if section.startswith(page or ""))
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def commands(release):
    return re.findall(r"^scopa [^#\n]*[^#\s]", "".join(blocks(release, "sh")), re.MULTILINE)


@pytest.fixture(autouse=True)
def in_a_readers_folder(release, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    shutil.copy(RELEASES[0] / "record.json", "match.json")
    Path("coins.py").write_text(blocks(release, "python", "research.md")[0])


def test_python_sessions_give_what_they_showed(release):
    text = "\n".join(blocks(release, "python"))
    session = doctest.DocTestParser().get_doctest(text, {}, release.name, None, 0)
    failed, tried = doctest.DocTestRunner().run(session)
    assert (failed, tried > 0) == (0, True)


def test_the_program_plays_a_deal_over_http(release, monkeypatch, capsys):
    with serving() as client:
        monkeypatch.setattr(httpx, "Client", lambda base_url: client)
        exec(blocks(release, "python", "http-api.md")[0], {})
    assert re.fullmatch(r"\[\d+, \d+\]\n", capsys.readouterr().out)


def test_the_rule_file_opens(release):
    (example,) = blocks(release, "toml", "formats.md")
    Path("ours.toml").write_text(example)
    assert records.load_rules("ours.toml").target == 21


def test_the_commands_run(release):
    known = [line for earlier in RELEASES if earlier < release for line in commands(earlier)]
    for line in (line for line in commands(release) if line not in known):
        _, *arguments = shlex.split(line)
        if any(words in line for words in TOO_LONG):
            usage = run(arguments[0], "--help").out
            assert [flag for flag in re.findall(r"--[\w-]+", line) if flag not in usage] == []
        else:
            ran = run(*arguments, typed="1\nq\n")
            assert ran.code == 0, (line, ran.err)
