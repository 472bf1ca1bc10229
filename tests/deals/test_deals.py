"""Typed positions, entered deals, and the links that carry them."""

import json
import random

import pytest

from scopa import Match, bots, records
from scopa.bots.analysis import solve
from scopa.coach.drills import positions
from scopa.engine.presets import preset
from scopa.engine.view import View
from tests.phones import Phone, refusal

pytestmark = pytest.mark.anyio


def typed(view, game):
    sides = [(view.seating.side(view.turn) + n) % 2 for n in range(2)]
    return {
        "rules": game,
        "hand": view.hand,
        "table": view.table,
        "piles": [view.piles[side] for side in sides],
        "whole_piles": True,
        "sweeps": [view.sweeps[side] for side in sides],
        "last_capturer": sides.index(view.last_capturer),
    }


@pytest.mark.parametrize("game", ["famiglia", "italiana", "escoba"])
async def test_a_typed_ending_has_the_solvers_values_and_plays_out_to_them(app, game):
    anna = Phone(app)
    for seed in range(6):
        deal = positions(preset(game), seed)[seed % 3 - 7]
        view = View.of(deal, deal.turn)
        found = await anna.value_position(typed(view, game))
        exact = {str(move): worth for move, worth in solve(view).items()}
        assert {each.move: each.points for each in found.moves} == exact
        start = {"position": found.code, "seed": seed}
        now = await anna.practise({"start": start})
        while not now.result:
            now = await anna.practise({"start": start, "line": now.line, "move": now.hint.move})
        assert now.result.totals[0] - now.result.totals[1] == max(exact.values())


@pytest.mark.parametrize(
    "position",
    [
        {"rules": "famiglia", "hand": ["2C", "7H"], "table": ["QS", "KS"]},
        {"rules": "cirulla", "hand": ["2C", "7H", "3S"], "table": ["QS", "KS", "4D", "5C"]},
        {"rules": "scopone", "players": 4, "teams": 2, "hand": ["2C", "7H"], "table": ["KS"]},
    ],
)
async def test_what_is_not_given_is_drawn_and_the_answer_says_so(app, position):
    anna = Phone(app)
    found = await anna.value_position(position)
    assert found.notes[0].key == "position.drawn"
    opened = (await anna.open_link({"code": found.code})).position
    assert (await anna.value_position(opened)).code == found.code
    start = {"position": found.code, "seed": 1}
    now = await anna.practise({"start": start})
    while not now.result:
        now = await anna.practise({"start": start, "line": now.line, "move": now.view.moves[0]})
    assert sum(map(len, now.result.piles)) == 40


@pytest.mark.parametrize(
    ("position", "key"),
    [
        ({"hand": []}, "position.no_hand"),
        ({"hand": ["2C", "3C", "4C", "5C"]}, "position.long_hand"),
        (
            {"hand": ["2C"], "table": ["2D", "2H", "3D", "3H", "4D", "4H", "AD", "AH"]},
            "position.table",
        ),
        ({"hand": ["2C"], "piles": [["3D"], []], "whole_piles": True}, "position.pile_of_one"),
        ({"hand": ["2C"], "score": [12, 3]}, "position.match_over"),
    ],
)
async def test_a_position_that_no_deal_reaches_is_refused(app, position, key):
    asked = Phone(app).value_position({"rules": "famiglia", "table": [], **position})
    assert await refusal(asked) == key


@pytest.mark.parametrize("game", ["famiglia", "scopone-10", "cirulla", "escoba"])
async def test_every_real_move_is_offered_and_settles_the_hands(app, game):
    anna = Phone(app)
    *_, end = played = positions(preset(game), 3)
    seating = end.setup.seating
    body = {"rules": game, "opening": end.setup.opening, "moves": []}
    body |= {"players": seating.players, "teams": seating.teams}
    for play in end.plays:
        offer = (await anna.enter_moves(body)).offers[play.move.card]
        assert str(play.move) in [each.move for each in offer.choices]
        body["moves"].append(str(play.move))
    id = (await anna.open_link({"code": (await anna.enter_moves(body)).code})).id
    (replayed,) = (await anna.replay(id=id, number=1)).deals
    assert [each.hands for each in replayed.positions] == [[*map(list, p.hands)] for p in played]


async def test_a_later_card_names_the_move_that_it_proves_illegal(app):
    body = {"rules": "famiglia", "opening": ["KD", "QH", "JS", "5C"], "moves": ["2C", "AS"]}
    offer = (await Phone(app).enter_moves(body)).offers["KH"]
    assert (offer.choices, offer.blames, offer.why_not.key) == ([], 1, "entering.proves")


async def play(phone, id, number, choose=min):
    while not (now := await phone.play_set(id=id, number=number)).result:
        move = {"plays": len(now.view.plays), "move": choose(now.view.moves)}
        await phone.play_set(move, id=id, number=number)


async def test_a_set_goes_there_and_back_and_spoils_nothing(app, elsewhere):
    anna, marc, lisa = Phone(app), Phone(elsewhere, "Marc"), Phone(elsewhere, "Lisa")
    id = (await anna.make_set({"rules": "italiana", "count": 2, "bot": "novice"})).id
    assert await refusal(anna.play_set(id=id, number=2)) == "keeper.no_such_deal"
    for number in (1, 2):
        await play(anna, id, number)
    code = (await anna.show_set(id=id, name="Anna")).code
    for phone, choose in ((marc, max), (lisa, min)):
        await phone.open_link({"code": code})
        assert [run.deals for run in (await phone.show_set(id=id)).runs] == [[], []]
        for number in (1, 2):
            await play(phone, id, number, choose)
            await anna.open_link({"code": (await phone.show_set(id=id, name=phone.name)).code})
    await anna.open_link({"code": code})
    own, marcs, lisas = (await anna.show_set(id=id, name="Anna")).runs
    assert (marcs.name, marcs.played, lisas.deals) == ("Marc", 2, own.deals)
    assert marcs.deals[0].parting.own.seat == 0
    assert await Phone(elsewhere).merge(anna) == {"kept": 1}


async def test_a_matchs_cards_can_be_played_by_another(app, elsewhere):
    anna, marc = Phone(app), Phone(elsewhere, "Marc")
    game = await anna.open("novice")
    ended = await game.finish_match()
    made = await anna.make_set_of_match({"table": game.id, "match": 1, "seat": 0, "name": "Anna"})
    await marc.open_link({"code": made.code})
    for number in range(1, ended.deal_number + 1):
        await play(marc, made.id, number)
    own, annas = (await marc.show_set(id=made.id)).runs
    assert (annas.name, annas.deals) == ("Anna", own.deals)
    assert sum(deal.points for deal in own.deals) == ended.view.score[0]


async def test_a_cut_or_changed_link_is_refused(app):
    anna, rng = Phone(app), random.Random(1)
    code = (await anna.make_set({"rules": "famiglia", "count": 10, "bot": "greedy"})).code
    assert len(code) < 400
    for at in rng.sample(range(len(code)), 25):
        for spoilt in (code[:at], code[:at] + "ab"[code[at] == "a"] + code[at + 1 :]):
            assert await refusal(anna.open_link({"code": spoilt})) == "link.damaged"


async def test_an_opened_record_is_kept_once_and_can_be_reviewed(app):
    anna, match, bot = Phone(app), Match.start("famiglia", seed=1), bots.create("greedy")
    while not match.results:
        match = match.play(bot.choose(match.view(match.turn)))
    file = json.dumps(records.to_json(records.Record(match), finished_only=True)).encode()
    id, _ = [(await anna.keep_record(file)).id for _ in range(2)]
    assert [each.id for each in await anna.list_kept_matches()] == [id]
    assert (await anna.review({"table": id, "match": 1, "deal": 1, "seat": 1})).total > 18
    await anna.discard_kept_match(id=id)
    assert await anna.list_kept_matches() == []
