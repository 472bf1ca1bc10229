import json
import os
import random
from dataclasses import replace

import pytest
from hypothesis import given

import scopa
from scopa import records
from scopa.engine import fair_shuffle
from scopa.records import Player, ProxyPlay, Record
from tests.records.savings import NAMES, any_saving
from tests.strategies import matches, play_at_random

RULES = scopa.preset("famiglia").replace(target=21, must_capture="never", napola=True)
MATCH = play_at_random(scopa.Match.start(RULES, players=4, teams=2, seed=3), random.Random(1), 50)
RECORD = Record(MATCH, tuple(map(Player, NAMES)))


def refusal(change):
    fields = json.loads(records.to_text(RECORD))
    change(fields)
    with pytest.raises(scopa.FileError, match=r"^ours\.json: ") as refused:
        records.from_bytes(json.dumps(fields).encode(), "ours.json")
    return str(refused.value)


@given(matches())
def test_a_saved_match_loads_equal(match):
    assert records.from_bytes(records.to_text(Record(match)).encode(), "file").match == match


def test_a_match_to_21_resumes_with_its_house_rules_and_its_future(tmp_path):
    records.save(MATCH, tmp_path / "match.json")
    loaded = records.load(str(tmp_path / "match.json"))
    assert loaded.rules == RULES
    assert play_at_random(loaded, random.Random(2), 99) == play_at_random(
        MATCH, random.Random(2), 99
    )


def test_decks_not_yet_dealt_are_kept():
    match = scopa.Match.start(RULES, decks=[RULES.cards, RULES.cards[::-1]])
    assert records.from_bytes(records.to_text(Record(match)).encode(), "file").match == match


@any_saving
def test_a_record_opens_however_it_was_saved(saved):
    assert records.from_bytes(saved(records.to_text(RECORD)), "file") == RECORD


def test_numbers_may_be_written_loosely_and_a_null_is_left_out():
    fields = records.to_json(RECORD) | {"players": "4", "teams": 2.0, "first_leader": None}
    assert records.from_json(fields) == RECORD


@pytest.mark.parametrize(("base", "first_leader"), [("scopone", 3), ("cirulla", 0), ("escoba", 1)])
def test_a_game_by_its_name_and_all_its_moves_need_no_seating_and_no_deck(base, first_leader):
    match, chance = scopa.Match.start(base, seed=5, first_leader=first_leader), random.Random(5)
    match = play_at_random(match, chance, 72)
    deals = [{"moves": [str(play.move) for play in deal.plays]} for deal in match.deals[:2]]
    fields = {"format": "scopa-record", "version": 3, "rules": {"base": base}, "deals": deals}
    read = records.from_json(fields | {"first_leader": first_leader}).match
    assert (read.rules, read.seating, read.results) == (match.rules, match.seating, match.results)


def test_a_record_of_finished_deals_holds_no_seed_or_hidden_deck():
    fields = json.loads(records.to_text(RECORD, finished_only=True))
    assert "seed" not in fields
    assert [len(deal["moves"]) for deal in fields["deals"]] == [36]


def test_an_illegal_tenth_move_is_named():
    message = refusal(
        lambda fields: fields["deals"][1]["moves"].insert(9, fields["deals"][1]["moves"][0])
    )
    assert "deal 2, move 10" in message
    assert "not in your hand" in message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda fields: fields.update(version=99, more=1), "version 99"),
        (lambda fields: fields.update(more=1), "no such field"),
        (lambda fields: fields.pop("players"), '"players" is wrong: it is missing'),
        (lambda fields: fields.update(first_leader=4), "no seat 4"),
        (lambda fields: fields.update(practice="no"), "true or false"),
        (lambda fields: fields.update(teams=False), '"teams" is wrong: it must be a whole number'),
        (lambda fields: fields["seats"][1].update(age=9), '"seats.1.age"'),
        (lambda fields: fields["deals"][1].pop("deck"), "all its 36 moves, and it has 14"),
        (lambda fields: fields["deals"][0].update(deck=None, moves=["7D"] * 36), "twice"),
        (lambda fields: fields["deals"][0].update(deck=[7]), '"deals.0.deck.0"'),
        (lambda fields: fields["deals"][0].update(shuffle={}), '"deals.0.shuffle.commitment"'),
        (lambda fields: fields.update(rules={"base": "scoponne"}), "Did you mean scopone"),
        (lambda fields: fields.update(seed=1.5), "whole number"),
        (lambda fields: fields["deals"][0].update(clock=[37]), '"deals.0.clock.0"'),
        (lambda fields: fields["deals"][0].update(clock=[1], stand_in=[1]), "listed once"),
        (lambda fields: fields["deals"][0].update(moves=[7]), "must be a text"),
        (lambda fields: fields.pop("version"), "version"),
        (lambda fields: fields.pop("format"), "not a Scopa record"),
        (lambda fields: fields.update(deals=3), '"deals"'),
        (lambda fields: fields.update(players=9), "not 9"),
        (lambda fields: fields["seats"].pop(), "3 seats for 4"),
        (lambda fields: fields["rules"].pop("target"), "lack target"),
        (lambda fields: fields["rules"].update(pack=None), "pack cannot be"),
        (lambda fields: fields["rules"].update(pack="x" * 99_999), 'x…". Choose'),
        (lambda fields: fields["deals"][0].update(deck="7D"), "deal 1: The deck"),
        (lambda fields: fields["deals"][0]["moves"].pop(), "Deal 1 is not finished"),
        (
            lambda fields: fields["deals"][0]["moves"].append("7D"),
            "move 37 (7D): This deal is over",
        ),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(change, cause):
    assert cause in refusal(change)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n\0\0", "not a text file"),
        (b'{"format": ', "line 1"),
        (b'{"seed": 1, "seed": 2}', "twice"),
        (b"[" * 200_000, "nested"),
        (b"9" * 10_000, "not valid JSON"),
        (b" " * 5_000_001, "5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused(tmp_path, data, cause):
    (tmp_path / "odd.json").write_bytes(data)
    with pytest.raises(scopa.FileError, match=rf"odd\.json: .*{cause}"):
        records.load(tmp_path / "odd.json")


def test_a_failed_save_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    file = tmp_path / "match.json"
    records.save(MATCH, file)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(scopa.FileError, match="No space left"):
        records.save(MATCH.play(MATCH.moves[0]), file)
    assert records.load(file) == MATCH
    assert list(tmp_path.iterdir()) == [file]


def test_a_shuffle_is_kept_and_checked():
    proof = fair_shuffle.Proof(fair_shuffle.commit("ab"), "ab", ("cd", ""))
    deck = fair_shuffle.shuffle("ab", proof.contributions, RULES, 2)
    record = Record(scopa.Match.start(RULES, decks=[deck]), shuffles=(proof,))
    assert records.from_bytes(records.to_text(record).encode(), "file").verify_shuffles() == 1
    with pytest.raises(scopa.FileError, match="deal 1"):
        Record(scopa.Match.start(RULES, seed=1), shuffles=(proof,)).verify_shuffles()


@pytest.mark.parametrize(
    "record",
    [
        replace(RECORD, practice=True),
        replace(RECORD, proxy_plays=(ProxyPlay(0, 0, "clock"), ProxyPlay(1, 13, "stand_in"))),
        Record(play_at_random(scopa.Match.start(players=3, first_leader=2), random.Random(1), 50)),
    ],
)
def test_marks_and_the_first_leader_are_kept(record):
    assert records.from_bytes(records.to_text(record).encode(), "file") == record
    assert json.loads(records.to_text(record)) == records.to_json(record)


def test_reading_a_record_lists_no_moves(monkeypatch):
    rules = scopa.preset("quindici").replace(must_capture="never", fewest_cards=True)
    match = play_at_random(scopa.Match.start(rules, seed=1), random.Random(1), 72)
    monkeypatch.delattr("scopa.engine.deal.legal_moves")
    monkeypatch.delattr("scopa.engine.referee.captures")
    assert records.from_bytes(records.to_text(Record(match)).encode(), "file").match == match
