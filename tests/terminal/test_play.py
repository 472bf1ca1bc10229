import os
import signal
import subprocess
import sys

import pytest

import scopa
from scopa import records
from scopa.i18n import LANGUAGES
from tests.command_line import SCOPA, run
from tests.engine.positions import deck_starting
from tests.records.savings import NAMES

ALWAYS_FIRST = "1\n" * 2000


@pytest.fixture
def file(tmp_path):
    return tmp_path / "match.json"


def play(file, *flags, **how):
    return run("play", "--seed", 1, "--bot", "greedy", "--save", file, *flags, **how)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_match_in_each_language(file, language):
    ran = play(file, "--lang", language, "--set", "target=5", typed=ALWAYS_FIRST)
    match = records.load(file)
    assert (ran.code, ran.err) == (0, "")
    assert match.winner is not None
    assert ran.out.count(scopa.Voice(language).say("sheet.title")) == len(match.results)
    assert ran.out.count(scopa.Voice(language).say("deal.new_round")) == 5 * len(match.results)
    assert run("replay", file, "--json").json()["score"] == list(match.score)


def test_stopping_and_resuming_plays_the_same_match(file, tmp_path):
    play(tmp_path / "whole.json", typed=ALWAYS_FIRST)
    assert "--resume" in play(file, typed="1\n" * 25).out
    assert run("play", "--resume", file, typed="1\nq\n1\n").code == 0
    assert records.load(file).winner is None
    run("play", "--resume", file, typed=ALWAYS_FIRST)
    assert records.read(file) == records.read(tmp_path / "whole.json")


def test_a_bare_resume_finds_the_last_unfinished_match(scratch_home):
    assert "no unfinished match" in run("play", "--resume").err
    run("play", "--bot", "novice", typed="1\n")
    run("play", "--resume", "--lang", "fr", typed=ALWAYS_FIRST)
    (saved,) = (scratch_home / "matches").iterdir()
    assert records.load(saved).winner is not None


def test_a_hint_gives_the_move_and_its_reason(file):
    rules = scopa.preset("italiana")
    records.save(scopa.Match.start(rules, decks=[deck_starting("3H 4S 2C KC 7D 5H QS")]), file)
    said = " ".join(
        run("play", "--resume", file, "--lang", "fr", typed="?\nConseil\nq\n").out.split()
    )
    assert "demande au coach" in said and "Prenez 3♥ et 4♠ avec 7♦ : " in said
    assert not records.load(file).deal.plays


def test_typos_ask_again_and_lose_nothing(file):
    records.save(scopa.Match.start(decks=[deck_starting("3H 4S 2C 5C 7D AH KS")]), file)
    typos = b"0\n99\n\nbanana\n\x1b[2J\n7D\nAH\n?\nrules\npiles\n" + b"\xff\xfe\n"
    ran = run("play", "--resume", file, typed=typos + "sette di danari, 4♠ 3h\n".encode())
    for reply in ("no move 99", '"banana"', "\\x1b", "several ways", "cannot lay", "must_capture"):
        assert reply in ran.out
    assert "You take 3♥ and 4♠ with 7♦." in ran.out
    assert str(records.load(file).deal.plays[0].move) == "7Dx3H+4S"


def test_a_crowded_table_lists_a_few_moves_for_each_card(file):
    match = scopa.Match.start(
        scopa.preset().replace(must_capture="never"), decks=[deck_starting("")]
    )
    for _ in range(30):
        match = match.play(match.moves[0].card)
    records.save(match, file)
    ran = run("play", "--resume", file)
    assert len(match.moves) > 1000
    assert f"{len(match.moves)}. lay" in ran.out
    assert ran.out.count(" takes ") < 12


def test_names_stay_text(file):
    flags = [word for name in NAMES for word in ("--name", name)]
    played = run("play", *flags, "--save", file, "--set", "target=1", typed=ALWAYS_FIRST)
    assert [player.name for player in records.read(file).players] == NAMES
    for shown in (played.out, run("replay", file).out):
        assert all(f"{name} lays" in shown or f"{name} takes" in shown for name in NAMES)


def test_people_who_share_a_keyboard_never_see_each_others_hands(file, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    match = scopa.Match.start(decks=[deck_starting("KD KH KS KC AD AH AS 3D 3H 3S")])
    records.write(records.Record(match, (records.Player("Anna"), records.Player("Petru"))), file)
    ran = run("play", "--resume", file, typed="\n1\n\n1\n\n", at_keyboard=True)
    screens = [("A♠" in text, "3♠" in text, "Pass" in text) for text in ran.out.split("\x1b[3J")]
    curtain, anna, petru = (False, False, True), (True, False, False), (False, True, False)
    assert screens == [curtain, anna, curtain, petru, curtain, anna]


def test_an_existing_file_is_set_aside(file):
    file.write_text("a letter")
    assert "match.old1.json" in play(file).out
    assert file.with_name("match.old1.json").read_text() == "a letter"


def test_a_record_cannot_make_us_import_a_module(file):
    seats = (records.Player(), records.Player(bot="this:d"))
    records.write(records.Record(scopa.Match.start(), seats), file)
    ran = run("play", "--resume", file)
    assert (ran.code, "this" in sys.modules) == (2, False)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize(("stop", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_move_survives_an_interruption(file, stop, code):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*SCOPA, "play", "--bot", "novice", "--save", file], **pipes) as game:
        game.stdin.write(b"1\n")
        game.stdin.flush()
        seen = b""
        while seen.count(b"Your move") < 2:
            seen += game.stdout.read1() or pytest.fail(seen.decode())
        game.send_signal(getattr(signal, stop))
        assert (game.wait(60), game.stderr.read()) == (code, b"")
    assert len(records.load(file).deal.plays) == 2


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_that_is_not_utf8(file, encoding):
    environment = os.environ | {"PYTHONIOENCODING": encoding, "NO_COLOR": "1"}
    command = [*SCOPA, "play", "--lang", "fr", "--bot", "novice", "--name", "Battì", "--save", file]
    ran = subprocess.run(command, input=ALWAYS_FIRST.encode(), env=environment, capture_output=True)
    shown = ran.stdout.decode(encoding)
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert ("Batti" if encoding == "ascii" else "Battì") in shown
    assert shown.count("?") == 1  # The one that offers help.
    assert "\x1b" not in shown


@pytest.mark.parametrize(
    ("flags", "kinds"),
    [
        ("--players 3", [None, "greedy", "greedy"]),
        ("--bot human --bot novice", [None, "greedy", None, "novice"]),
        ("--humans 2 --rules scopone", [None, None, "greedy", "greedy"]),
    ],
)
def test_who_sits_where(file, flags, kinds):
    play(file, *flags.split())
    assert [player.bot for player in records.read(file).players] == kinds
    run("play", "--resume", file, "--bot", "random")
    assert [player.bot for player in records.read(file).players] == [k and "random" for k in kinds]
