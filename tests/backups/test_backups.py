"""A backup merges by union."""

import asyncio
import json
import unicodedata
from dataclasses import replace

import pytest

from scopa.app.core.kinds import KINDS
from scopa.app.core.store import Change, Document
from scopa.app.tables.live import logs
from scopa.engine.errors import ScopaError
from tests.phones import Phone, everything_in, refusal

pytestmark = pytest.mark.anyio

ALL_FOUR = {"cards": [25, None], "coins": [6, None], "held": [["7D", "7H", "7S"], []], "best": []}


@pytest.fixture
def anna(app):
    return Phone(app)


@pytest.fixture
def tablet(elsewhere):
    return Phone(elsewhere, device="annas-new-tablet")


async def enter(phone, sweeps):
    (score,) = await phone.list_scores()
    change = {"revision": score.revision, "entry": ALL_FOUR | {"sweeps": [0, sweeps]}}
    await phone.enter_deal(change, id=score.id, number=len(score.deals) + 1)


async def scores(phone):
    return sorted([deal.totals[1] for deal in each.deals] for each in await phone.list_scores())


async def test_it_opens_elsewhere_whole_and_only_once(app, anna, tablet):
    solo, shared = await anna.open("novice"), await Phone(app, "Petru").open("human")
    for game in (solo, await shared.seat(anna)):
        await game.finish_match()
    await anna.keep_rules({"name": "Mammona", "rules": "adecec"})
    await anna.start_score({"rules": "adecec", "names": ["Anna", "Maria"]})
    file = await anna.backup()
    assert await tablet.merge(file) == {"matches": 2, "tables": 2, "kept": 3}
    assert [await tablet.merge(file), await anna.merge(file), await anna.merge(tablet)] == [{}] * 3
    assert await tablet.list_rules() == await anna.list_rules()
    assert (await tablet.player()).name == "Anna"
    originals = {each.result: each for each in await anna.finished()}
    for copy in await tablet.list_matches():
        original = originals.pop(copy.result)
        assert all(copy[name] == original[name] for name in ("names", "seats", "score", "winner"))
        files = [
            await who.download(id=m.id, number=1) for who, m in [(tablet, copy), (anna, original)]
        ]
        assert files[0].text == files[1].text
    assert not originals


async def test_a_match_that_ends_in_two_ways_counts_twice_and_the_others_once(anna, tablet):
    game = await anna.open("novice")
    for _ in range(3):
        await game.finish_match()
    await game.go_on()
    await game.play(3)
    assert await tablet.merge(anna) == {"matches": 3, "unfinished": 1, "tables": 1, "kept": 1}
    await game.finish_match(min)
    await (await tablet.resume((await tablet.going_on())[0].id)).finish_match(max)
    assert await anna.merge(tablet) == await tablet.merge(anna) == {"matches": 1, "tables": 1}
    for phone in (anna, tablet):
        assert sum(len(level.won) for level in (await phone.record_by_level()).levels) == 5


async def test_a_guests_own_backup_adds_nothing_to_a_permanent_table(app, anna):
    game = await Phone(app, "Maria").open("human", permanent=True, name="In paese")
    for who in (anna, Phone(app, "Petru"), anna):
        await game.ask("reset_seat", "host", {"player": "human"}, seat=1)
        await (await game.seat(who)).finish_match()
    before = await anna.list_matches(), await game.ask("look")
    assert await anna.merge(anna) == {}
    assert (await anna.list_matches(), await game.ask("look")) == before


async def test_a_new_phone_gets_the_finished_matches_and_no_table_that_poses(app, anna):
    game = await (await Phone(app, "Petru").open("human", permanent=True, name="Ours")).seat(anna)
    await game.finish_match()
    await game.go_on()
    await game.play(2)
    before, file, new = (
        await game.truth(),
        await anna.backup(),
        Phone(app, device="a-new-phone-of-annas"),
    )
    assert not any(secret.encode() in file for secret in (game.host, *game.tokens.values()))
    assert (json.loads(file)["tables"], await new.merge(file)) == (
        [],
        {"matches": 1, "tables": 1, "kept": 1},
    )
    (copy,) = await new.list_matches()
    assert (copy.copy, copy.permanent, copy.your_turn, copy.id == game.id) == (
        True,
        False,
        False,
        False,
    )
    assert await new.keys(id=game.id) == {"host_token": None, "seats": [], "departure": None}
    assert await game.truth() == before


async def test_a_table_where_a_friend_sits_is_never_hidden(app, anna, tablet):
    game = await anna.open("novice", target=31)
    await game.finish_deal()
    await tablet.merge(anna)
    await game.ask("reset_seat", "host", {"player": "human"}, seat=1)
    await game.seat(Phone(app, "Petru"))
    copy = await tablet.resume((await tablet.going_on())[0].id)
    await copy.go_on()
    await copy.play(2)
    await anna.merge(tablet)
    assert game.id in [each.id for each in await anna.going_on()]


@pytest.mark.parametrize("others", [["novice"], ["human", "novice"]])
async def test_a_deal_goes_on_where_it_stood_and_gives_no_card_away(anna, tablet, others):
    game = await anna.open(*others, target=31)
    if "human" in others:
        await game.seat(anna, "Babbu")
    await game.finish_deal()
    await game.go_on()
    await game.play(3)
    table, file = await game.truth(), await anna.backup()
    secrets = " ".join(table.game.deal.setup.deck), table.game.proofs[-1].secret, table.next_secret
    assert not any(secret.encode() in file for secret in secrets)
    await tablet.merge(file)
    moved = await tablet.resume((await tablet.going_on())[0].id)
    copy = await moved.truth()
    assert [copy.view(seat) for seat in moved.tokens] == [table.view(seat) for seat in game.tokens]
    assert (copy.id != table.id, [proof is None for proof in copy.game.proofs]) == (
        True,
        [False, True],
    )
    await moved.finish_deal()
    assert await anna.merge(tablet) == {"unfinished": 1, "tables": 1}
    (further,) = await anna.list_matches()
    assert (further.finished_deals, await anna.merge(file)) == (2, {})


async def test_a_permanent_table_of_one_device_keeps_its_count(anna, tablet):
    game = await (await anna.open("human", permanent=True, name="Ours")).seat(anna, "Babbu")
    for _ in range(3):
        await game.finish_match()
    await tablet.merge(anna)
    (line,) = [each for each in await tablet.list_matches() if each.permanent]
    copy = await tablet.resume(line.id)
    assert (await copy.ask("look")).count == (await game.ask("look")).count
    assert len(await tablet.past_matches(id=copy.id)) == len(await tablet.finished()) == 3
    assert (await copy.finish_match()).match_number == 4
    await anna.merge(tablet)
    assert [each.match_number for each in await anna.list_matches() if each.permanent] == [4]


async def test_two_tabs_that_open_it_at_once_add_a_table_once(anna, tablet):
    await (await anna.open("novice")).play(2)
    file = await anna.backup()
    await asyncio.gather(tablet.merge(file), tablet.merge(file))
    assert len(await tablet.list_matches()) == 1


async def test_a_score_follows_its_later_copy_and_two_that_have_parted_both_stay(anna, tablet):
    await anna.start_score({"rules": {"target": 99}, "names": ["Anna", "Maria"]})
    await tablet.merge(first := await anna.backup())
    await enter(anna, 1)
    assert (await tablet.merge(anna), await tablet.merge(first)) == ({"kept": 1}, {})
    for phone, sweeps in [(anna, 2), (anna, 3), (tablet, 4)]:
        await enter(phone, sweeps)
    assert await anna.merge(tablet) == await tablet.merge(anna) == {"kept": 1}
    assert await scores(anna) == await scores(tablet) == [[1, 2, 3], [1, 4]]
    assert await anna.merge(tablet) == await tablet.merge(anna) == {}


async def test_what_was_removed_or_changed_stays_so(anna, tablet):
    done, begun = await anna.open("novice"), await anna.open("novice")
    await done.finish_match()
    await begun.play()
    rules = await anna.keep_rules({"name": "Mammona", "rules": "adecec"})
    await anna.change_player({"settings": {"theme": "light"}})
    await tablet.merge(file := await anna.backup())
    await anna.change_player({"name": "Annetta", "settings": {"theme": "dark"}})
    await anna.discard_rules(id=rules.id)
    for game in (done, begun):
        await anna.hide_table(id=game.id)
    assert await anna.merge(file) == await anna.merge(tablet) == {}
    assert await tablet.merge(anna) == {"removed": 2, "kept": 1}
    assert await anna.list_matches() == await tablet.finished() == await tablet.list_rules() == []
    for phone in (anna, tablet):
        me = await phone.player()
        assert (me.name, me.settings) == ("Annetta", {"theme": "dark"})


async def test_a_removed_match_does_not_come_back_unfinished(anna, tablet):
    game = await anna.open("novice")
    await game.play(3)
    await tablet.merge(early := await anna.backup())
    await game.finish_match()
    await anna.hide_table(id=game.id)
    assert (await tablet.merge(anna))["removed"] == 1
    assert await tablet.merge(early) == {}
    assert await tablet.list_matches() == []


async def test_removing_a_match_spares_a_copy_that_has_gone_another_way(anna, tablet):
    game = await anna.open("novice")
    await game.play(3)
    await tablet.merge(anna)
    await (await tablet.resume((await tablet.going_on())[0].id)).play(9, max)
    await game.finish_match(min)
    await anna.hide_table(id=game.id)
    assert "removed" not in await tablet.merge(anna)
    assert len(await tablet.going_on()) == 1


async def test_it_brings_no_erased_name_back(app, anna):
    game = await (await (petru := Phone(app, "Petru")).open("human")).seat(anna)
    await game.finish_match()
    file, new = await anna.backup(), Phone(app, device="a-new-phone-of-annas")
    await new.merge(file)
    await petru.erase_profile()
    await anna.merge(file)
    assert "Petru" not in everything_in(app)


async def test_a_file_names_no_code_to_run(anna, tablet):
    await (await anna.open("novice")).play()
    await tablet.merge((await anna.backup()).replace(b'"novice"', b'"os:abort"'))
    assert (await tablet.going_on())[0].bots == [None, "greedy"]


async def test_a_damaged_table_is_named_and_the_rest_is_saved(app, anna):
    await (await anna.open("novice")).finish_match()
    broken = await anna.open("novice", name="Broken")
    await app.store.write(Change(written=[Document(broken.id, logs.LOG, "0000000099", "{")]))
    app.tables.rooms.let_go(broken.id)
    file = json.loads(await anna.backup())
    assert (file["damaged"], len(file["results"])) == (["Broken"], 1)
    await anna.erase_profile()
    assert broken.id not in everything_in(app)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"scopa-backup"', '"scopa-record"', "backup.not_a_backup"),
        ('"version":2,"cursor"', '"version":99,"cursor"', "file.newer"),
        ("Mammona", "Babbone", "backup.damaged"),
        ('"seats":[0]', '"seats":[7]', "backup.damaged"),
        ('"moves":["', '"moves":["7Dx7D","', "record.in_move"),
        ('"kept"', '"kep', "file.syntax"),
    ],
)
async def test_a_damaged_backup_adds_nothing(anna, tablet, elsewhere, old, new, cause):
    await (await anna.open("novice")).finish_match()
    await anna.keep_rules({"name": "Mammona", "rules": "adecec"})
    with pytest.raises(ScopaError) as refused:
        await tablet.merge((await anna.backup()).replace(old.encode(), new.encode()))
    assert (refused.value.message.params["problem"].key, everything_in(elsewhere)) == (cause, "{}")


@pytest.mark.parametrize("body", [{}, None, [], {"names": []}])
async def test_a_body_that_its_readers_could_not_bear_is_refused(anna, tablet, body):
    from scopa.app.backups.file import checksum

    await anna.start_score({"rules": "adecec", "names": ["Anna", "Maria"]})
    file = json.loads(await anna.backup())
    file["kept"][0] |= {"body": body, "checksum": checksum("score", body), "lineage": ""}
    assert await refusal(tablet.merge(json.dumps(file).encode())) == "file.problem"


async def test_at_the_limit_of_kept_rules_nothing_is_added(anna, tablet, monkeypatch):
    await (await anna.open("novice")).finish_match()
    for phone, name in [(anna, "Hers"), (tablet, "Its")]:
        await phone.keep_rules({"name": name, "rules": "adecec"})
    monkeypatch.setitem(KINDS, "rules", replace(KINDS["rules"], most=1, merge=None))
    assert (await refusal(tablet.merge(anna)), await tablet.list_matches()) == (
        "limit.documents",
        [],
    )


async def test_it_opens_however_an_editor_has_saved_it(anna, tablet):
    await anna.start_score({"rules": "adecec", "names": ["Anna", "Battì"]})
    fields = json.loads(await anna.backup(settings={"pace": "fast"}))
    text = unicodedata.normalize(
        "NFD", json.dumps(fields, indent="\t", sort_keys=True, ensure_ascii=False)
    )
    saved = text.replace("\n", "\r\n").encode("utf-16")
    assert await tablet.merge(saved) == {"kept": 1, "settings": {"pace": "fast"}}


async def test_a_cursor_leaves_out_what_an_earlier_backup_had(anna, skip):
    game = await anna.open("novice")
    await game.finish_match()
    skip(60)
    cursor = json.loads(await anna.backup())["cursor"]
    await game.finish_match()
    later = json.loads(await anna.backup(since=cursor))
    assert ([each["number"] for each in later["results"]], later["kept"]) == ([2], [])
