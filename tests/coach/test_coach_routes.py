"""The coach over HTTP."""

import asyncio
import threading
from dataclasses import replace

import pytest

from scopa import records
from scopa.app.coach import reviews
from scopa.coach.review import review
from scopa.tables.errors import LimitError
from scopa.web import workers
from tests.web.clients import Table, bearer, cards_in, refused

pytestmark = pytest.mark.usefixtures("kernel")


def look(table, route, seat):
    return table.client.get(f"{table.path}/{route}", headers=bearer(table.tokens.get(seat)))


def finished(client):
    table = Table(client, ("human", "greedy"), rules={"base": "italiana"})
    while table.wait_for_a_person() is not None:
        table.play_one()
    return table, {"table": table.id, "match": 1, "deal": 1, "seat": 0}


def reviewed(client, address):
    steps = []
    while not (steps and steps[-1]["review"]):
        steps.append(client.post("/api/coach/review", json=address).raise_for_status().json())
    return steps


def test_a_hint_is_a_legal_move_and_names_no_hidden_card(client):
    table = Table(client, ("human", "greedy"))
    while table.wait_for_a_person() is not None:
        view = table.state(0)["view"]
        hint, standing = look(table, "hint", 0).json(), look(table, "standing", 0).json()
        assert hint["move"] in view["moves"]
        counted = hint["solution"]["hands"][1] if hint["solution"] else []
        assert cards_in([hint, standing]) <= cards_in([view, counted])
        assert not counted or (view["stock"] == 0 and not {*counted} & cards_in(view))
        assert [each["kind"] for each in standing] == ["cards", "coins", "settebello", "primiera"]
        table.play_one()
    assert refused(look(table, "hint", 0)) == (409, "coach.no_deal")


def test_among_people_only_the_host_allows_help(client):
    table = Table(client)
    for route in ("hint", "standing"):
        assert refused(look(table, route, 0)) == (403, "coach.not_allowed")
    client.patch(f"{table.path}/settings", json={"hints": True}, headers=bearer(table.host))
    assert look(table, "hint", 0).is_success
    assert look(table, "standing", 1).is_success
    assert refused(look(table, "hint", 1)) == (409, "coach.not_your_turn")
    assert look(table, "hint", None).status_code == 401


def test_a_deal_in_progress_is_neither_reviewed_nor_tried_again(client):
    table = Table(client)
    table.play_one()
    for seat in (0, 1):
        address = {"table": table.id, "match": 1, "deal": 1, "seat": seat}
        assert refused(client.post("/api/coach/review", json=address)) == (
            409,
            "table.deal_not_over",
        )
        retry = client.post("/api/coach/practice", json={"start": address | {"play": seat}})
        assert refused(retry) == (409, "table.deal_not_over")


def test_a_review_goes_in_slices_is_kept_and_equals_the_commands(client, monkeypatch):
    table, address = finished(client)
    monkeypatch.setattr(reviews, "SLICE_SECONDS", 0)
    steps = reviewed(client, address)
    assert [step["done"] for step in steps] == list(range(1, steps[0]["total"] + 1))
    match = records.from_bytes(client.get(f"{table.path}/matches/1/record").content, "").match
    expected, found = review(match, 0), steps[-1]["review"]
    assert (found["lost"], found["skill"]) == (expected.points_lost, expected.deals[0].split.skill)
    assert reviewed(client, address) == steps[-1:]
    monkeypatch.setattr(reviews, "REVIEWS", replace(reviews.REVIEWS, version=99))
    assert client.post("/api/coach/review", json=address).json()["done"] == 1


def test_the_oldest_reviews_make_room(client, monkeypatch):
    monkeypatch.setattr(reviews, "REVIEWS", replace(reviews.REVIEWS, most=1))
    _, address = finished(client)
    for seat in (0, 1):
        assert reviewed(client, address | {"seat": seat})[-1]["review"]["decisions"]


def test_the_portrait_counts_the_reviewed_mistakes(client):
    _, address = finished(client)
    assert client.get("/api/coach/portrait").json()["pending"] == [address]
    found = reviewed(client, address)[-1]["review"]
    portrait = client.get("/api/coach/portrait").json()
    assert (portrait["pending"], portrait["matches"][0]["lost"]) == ([], [found["lost"]])
    faults = [each["fault"] for each in found["decisions"] if each["fault"]]
    assert portrait["mistakes"] == len(faults)
    faults = [fault for fault in faults if fault != "unexplained"]
    assert {each["fault"]: each["count"] for each in portrait["faults"]} == {
        f: faults.count(f) for f in faults
    }
    stranger = client.get("/api/coach/portrait", headers={"X-Device": "somebody-elses-phone"})
    assert stranger.json()["matches"] == []


def test_a_mistake_without_a_cause_is_no_habit(client, monkeypatch):
    monkeypatch.setattr("scopa.coach.sampled.reason_against", lambda *_: None)
    _, address = finished(client)
    decisions = reviewed(client, address)[-1]["review"]["decisions"]
    faults = [each["fault"] for each in decisions if each["fault"]]
    portrait = client.get("/api/coach/portrait").json()
    assert "unexplained" in faults and portrait["mistakes"] == len(faults)
    assert sum(each["count"] for each in portrait["faults"]) == len(faults) - faults.count(
        "unexplained"
    )


def test_a_mistake_is_tried_again_from_the_same_position_and_played_out(client):
    _, address = finished(client)
    worst = max(reviewed(client, address)[-1]["review"]["decisions"], key=lambda each: each["loss"])
    start = address | {"play": worst["play"]}

    def practise(**more):
        return client.post("/api/coach/practice", json={"start": start, **more})

    now = practise().json()
    assert (now["view"]["hand"], now["view"]["table"]) == (worst["hand"], worst["table"])
    assert practise(move=worst["move"]).json()["verdict"]["loss"] == worst["loss"]
    assert now["hint"]["move"] == worst["best"]
    assert practise(move="KD KH KS").status_code == 422
    while not now["result"]:
        now = practise(line=now["line"], move=now["hint"]["move"]).json()
        assert now["verdict"]["loss"] == 0
    assert sum(map(len, now["result"]["piles"])) == 40
    assert refused(practise(start=start | {"play": 1})) == (422, "drill.no_position")


def test_only_a_puzzles_best_move_solves_it_even_in_a_short_match(client):
    asked = {"rules": {"base": "adecec", "target": 1}, "seed": 3}
    start = client.post("/api/coach/puzzle", json=asked).json()
    first = client.post("/api/coach/practice", json={"start": start}).json()
    assert first["view"]["stock"] == 0
    for move in first["view"]["moves"]:
        verdict = client.post("/api/coach/practice", json={"start": start, "move": move}).json()[
            "verdict"
        ]
        assert (verdict["fault"] is None) == (move == first["hint"]["move"])
        if verdict["fault"]:
            assert " instead of " in verdict["details"]["text"]
            assert sum(verdict["swings"].values()) == verdict["loss"]
            assert verdict["solution"]["best"] == first["hint"]["solution"]["best"]


def test_a_table_plays_on_and_gets_hints_while_a_review_is_stuck(client, monkeypatch):
    _, address = finished(client)
    started, release, assess = threading.Event(), threading.Event(), reviews.assess

    def stuck(*turn):
        started.set()
        assert release.wait(60)
        return assess(*turn)

    monkeypatch.setattr(reviews, "assess", stuck)
    reviewer = threading.Thread(target=reviewed, args=(client, address))
    reviewer.start()
    assert started.wait(60)
    table = Table(client, ("human", "expert"))
    for _ in range(3):
        table.play_one()
    table.wait_for_a_person()
    assert look(table, "hint", 0).is_success
    assert reviewer.is_alive()
    release.set()
    reviewer.join()


def test_a_cold_or_crowded_coach_asks_for_patience(monkeypatch):
    with pytest.raises(LimitError, match="busy"):
        asyncio.run(workers.KernelWorker("test", 0, "coach.busy").run(int))
    monkeypatch.setattr(workers.warmup, "ready", bool)
    monkeypatch.setattr(workers, "_WARMING_SECONDS", 0.05)
    with pytest.raises(LimitError, match="getting ready"):
        asyncio.run(workers.KernelWorker("test", 1, "coach.busy").run(int))
