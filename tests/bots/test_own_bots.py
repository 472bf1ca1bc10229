"""Somebody's own bot at a table. Only the host's command line can name one."""

import pytest

from scopa import records
from scopa.web.config import Config
from tests.arena import odd_bots
from tests.command_line import run
from tests.web.clients import Table, refused, serving

LAST = f"{__name__}:Last"


class Last:
    """Plays its last legal move, in notation."""

    made = 0

    def __init__(self):
        Last.made += 1

    def choose(self, view):
        return str(view.moves[-1])


def test_it_plays_in_the_terminal_but_a_record_cannot_name_it(tmp_path):
    file = tmp_path / "match.json"
    ran = run("play", "--bot", LAST, "--seed", 1, "--save", file, typed="1\n" * 5)
    assert (ran.code, "Last " in ran.out) == (0, True)
    positions = records.load(file).deal.positions()
    replies = zip(positions[1::2], positions[-1].plays[1::2], strict=True)
    assert [play.move == before.moves[-1] for before, play in replies] == [True] * 5

    made, refused = Last.made, run("play", "--resume", file)
    assert (refused.code, "with --bot" in refused.err, Last.made) == (2, True, made)
    assert run("play", "--resume", file, "--bot", LAST, typed="1\n").code == 0
    assert len(records.load(file).deal.plays) == 12


@pytest.mark.parametrize(("bot", "cause"), [("Crasher", "ZeroDivisionError"), ("Cheat", "illegal")])
def test_its_failure_in_the_terminal_is_one_line(bot, cause):
    ran = run("play", "--bot", f"{odd_bots.__name__}:{bot}", typed="1\n" * 9)
    assert (ran.code, ran.err.count("\n"), cause in ran.err) == (2, 1, True)


def test_a_server_does_not_start_with_a_bot_that_cannot_be_made():
    ran = run("serve", "--bot", "nowhere:Bot", "--port", 0, "--no-open")
    assert (ran.code, '"nowhere:Bot" could not be made' in ran.err) == (2, True)


def test_a_server_offers_only_the_bots_that_its_host_named(tmp_path):
    database = str(tmp_path / "scopa.db")
    with serving(database, Config(own_bots=(LAST,))) as client:
        offered = client.get("/api/menu").json()["bots"][-1]
        assert (offered["level"], offered["character"]) == (LAST, "Last")
        other = client.post("/api/tables", json={"seats": ["human", "os:getcwd"]})
        assert refused(other) == (422, "table.unknown_player")
        table, made = Table(client, ["human", LAST, LAST]), Last.made
        assert [seat["name"] for seat in table.state()["seats"][1:]] == ["Last", "Last 2"]
        table.finish_deal()
        assert Last.made > made
        table.go_on(0)

    with serving(database) as table.client:
        made = Last.made
        assert table.state()["seats"][1]["note"]["key"] == "bot.withdrawn"
        table.finish_deal()
        again = table.client.post("/api/tables", json={"seats": ["human", LAST]})
        assert (refused(again), Last.made) == ((422, "table.unknown_player"), made)
