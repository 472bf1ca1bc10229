"""A contest as its organiser and the entrants' phones call it."""

import pytest

from tests.phones import Game, Phone, everything_in, refusal

pytestmark = pytest.mark.anyio
NAMES = [f"Name {number}" for number in range(8)]


@pytest.fixture
def desk(app):
    return Phone(app, "organiser")


async def start(desk, names=NAMES, **plan):
    return await desk.start_contest({"title": "Festa", "names": names, **plan})


def due(contest):
    return [match for match in contest.matches if match.table]


async def enter(desk, contest, match, *games, **more):
    body = {"entrants": match.entrants, "games": games or [[11, 7]], **more}
    return await desk.enter_contest_result(body, id=contest.id, number=match.number)


async def hall(desk, contest):
    return (await desk.invite_to_contest(id=contest.id)).url.rpartition("/")[2]


@pytest.mark.parametrize("format", ["pools", "knockout", "swiss", "round-robin"])
async def test_a_contest_ends_and_comes_whole_in_a_backup(desk, elsewhere, format):
    contest = await start(desk, format=format)
    while due(contest):
        contest = (await enter(desk, contest, due(contest)[0])).contest
    other = Phone(elsewhere, "organiser")
    assert await other.merge(desk) == {"kept": 1}
    copy = await other.show_contest(id=contest.id)
    assert contest.winner
    assert {**copy, "revision": 0} == {**contest, "revision": 0}
    assert contest.winner in (await other.export_contest(id=contest.id, table="ranking")).text


async def test_a_step_is_queried_confirmed_and_undone(desk):
    drawn = await start(desk, NAMES[:4], format="knockout")
    first, second = due(drawn)
    assert (await enter(desk, drawn, first, [9, 9])).query.key == "contests.query.level"
    await enter(desk, drawn, first)
    before = (await enter(desk, drawn, second)).contest
    assert await refusal(enter(desk, drawn, first)) == "contests.already_played"
    assert (await enter(desk, drawn, first, [2, 11], correcting=True)).undoes == [3]
    after = (await enter(desk, drawn, first, [2, 11], correcting=True, confirm=True)).contest
    assert first.entrants[1] in due(after)[0].entrants
    undone = (await desk.undo_contest_step(id=drawn.id, number=after.steps)).contest
    assert undone.matches == before.matches
    assert await refusal(desk.undo_contest_step(id=drawn.id, number=after.steps))


async def test_a_spreadsheet_is_read_and_a_crowd_refused(desk):
    saved = "Prénom;Nom\r\nDumè;Léca\r\nAnna;Poli\r\nDumè;Léca\r\n".encode("cp1252")
    read = await desk.read_contest_file(saved, team_size=2)
    assert (read.namesakes, len(read.alone)) == (["Dumè Léca"], 3)
    hall = {"entrants": 22, "tables": 11, "minutes": 360}
    assert (await desk.forecast_contest(hall)).forecasts[0].format == "pools"
    assert await refusal(start(desk, list(map(str, range(513))))) == "contests.too_many"


async def test_phones_report_and_change_nothing_else(app, desk):
    contest = await start(desk)
    id, (first, second, *_) = await hall(desk, contest), due(contest)
    anna, marc = Phone(app), Phone(app, "Marc")

    def report(phone, match, side, game):
        body = {"entrants": match.entrants, "entrant": match.entrants[side], "games": [game]}
        return phone.report_contest_score(body, id=id, number=match.number)

    await report(anna, first, 1, [11, 3])
    assert len((await report(anna, first, 0, [11, 3])).claims) == 1  # One phone is not both sides.
    agreed = await report(marc, first, 1, [11, 3])
    assert (agreed.claims, agreed.matches[first.number - 1].winner) == ([], first.entrants[0])
    await report(anna, second, 0, [11, 3])
    disputed = await report(marc, second, 1, [3, 11])
    assert (len(disputed.claims), disputed.matches[second.number - 1].winner) == (2, None)
    assert (await enter(desk, contest, second)).contest.claims == []
    assert contest.id not in str(disputed)
    for known in (id, contest.id):
        assert await refusal(anna.undo_contest_step(id=known, number=3)) == "contests.unknown"
    await desk.erase_profile()
    assert await refusal(anna.follow_contest(id=id)) == "contests.unknown"
    assert "Name 3" not in everything_in(app)


@pytest.mark.parametrize("alone", [False, True])
async def test_a_tables_result_arrives_unless_one_phone_played_both_sides(app, desk, alone):
    contest = await start(desk, NAMES[:2], format="knockout", rules={"target": 1})
    id, (match,) = await hall(desk, contest), due(contest)
    anna, game = Phone(app), None
    for side, phone in ((1, anna), (0, anna if alone else Phone(app, "Marc"))):
        body = {"entrants": match.entrants, "entrant": match.entrants[side]}
        table = (await phone.play_contest_match(body, id=id, number=1)).table
        game = game or Game(app, table)
        key = await phone.sit_down({"name": match.entrants[side], "seat": side}, id=game.id)
        game.tokens[side] = key.token
    ended = await game.finish_match()
    contest = await desk.show_contest(id=contest.id)
    assert [claim.games for claim in contest.claims] == [[ended.view.score]] * alone
    assert contest.winner == (None if alone else match.entrants[ended.winner])
