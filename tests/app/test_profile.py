"""Backups and erasing, through the application alone."""

import json
import unicodedata

import pytest

from scopa.app import in_memory
from scopa.app.use_cases import backups, device, keeper, matches, profile, seats, tables
from scopa.app.wire.keeper import NewScore
from scopa.app.wire.profile import BackupRequest
from scopa.app.wire.rules import NamedRules
from scopa.engine.errors import ScopaError
from scopa.engine.presets import preset
from scopa.tables.errors import NotFoundError
from tests.tables.parties import Party, finish_deal, go_on, now, play_one, until

pytestmark = pytest.mark.anyio
ANNA, PETRU, NEW_PHONE = (letter * 32 for letter in "apn")


@pytest.fixture
async def here():
    async with in_memory() as app:
        yield app


@pytest.fixture
async def there():
    async with in_memory() as app:
        yield app


async def seat(app, bots, people, target=1):
    """`people` gives each person's name and device. The first is the host."""
    rules = preset("famiglia").replace(target=target)
    table, host = await app.tables.open(rules, bots, device=people[0][1])
    tokens = dict([await app.tables.sit(table.id, name, device=owner) for name, owner in people])
    return Party(table.id, host, tokens)


async def finish_match(app, party):
    while (await finish_deal(app.tables, party)).phase != "over":
        for number in party.tokens:
            await go_on(app.tables, party, number)


async def backup_of(app, token):
    return (await backups.make_backup(app, BackupRequest(settings={"name": "Anna"}), token)).text


async def opened(app, text, token=NEW_PHONE):
    added = await backups.open_backup(app, text.encode(), token)
    return added.tables, added.kept


async def resumed(app, table_id, token=NEW_PHONE):
    keys = await seats.keys(app, table_id, token)
    return Party(table_id, keys.host_token, {key.seat: key.token for key in keys.seats})


async def test_a_backup_opens_elsewhere_whole_and_only_once(here, there):
    solo = await seat(here, [None, "novice"], [("Anna", ANNA)])
    shared = await seat(here, [None, None], [("Petru", PETRU), ("Anna", ANNA)])
    for party in (solo, shared):
        await finish_match(here, party)
    await device.keep_rules(here, NamedRules(name="Mammona", rules="adecec"), ANNA)
    await keeper.start_score(here, NewScore(rules="adecec", names=["Anna", "Maria"]), ANNA)
    text = await backup_of(here, ANNA)

    assert await opened(there, text) == (2, 2)
    for app, token in [(there, NEW_PHONE), (here, ANNA)]:
        assert await opened(app, text, token) == (0, 0)
    assert await opened(here, await backup_of(there, NEW_PHONE), ANNA) == (0, 0)
    assert await device.list_rules(there, NEW_PHONE) == await device.list_rules(here, ANNA)
    copies, originals = (
        await device.list_matches(there, NEW_PHONE),
        await device.list_matches(here, ANNA),
    )
    assert {m.id: (m.names, m.seats, m.score, m.winner) for m in copies} == {
        m.id: (m.names, m.seats, m.score, m.winner) for m in originals
    }
    for party in (solo, shared):
        assert await matches.download(there, party.id, 1) == await matches.download(
            here, party.id, 1
        )


async def test_a_backup_opens_for_a_new_profile_where_its_tables_still_stand(here):
    party = await seat(here, [None, None], [("Petru", PETRU), ("Anna", ANNA)])
    await finish_match(here, party)
    before, text = await now(here.tables, party), await backup_of(here, ANNA)
    assert [await opened(here, text) for _ in range(2)] == [(1, 0), (0, 0)]
    (copy,) = await device.list_matches(here, NEW_PHONE)
    assert copy.id != party.id
    assert await now(here.tables, party) == before


async def test_a_deal_against_bots_goes_on_where_it_stood_and_gives_no_card_away(here, there):
    party = await seat(here, [None, "novice"], [("Anna", ANNA)], target=31)
    await finish_deal(here.tables, party)
    await go_on(here.tables, party, 0)
    for _ in range(3):
        await until(here.tables, party, lambda table: table.turn == 0)
        await play_one(here.tables, party)
    await until(here.tables, party, lambda table: table.turn == 0)
    table = await now(here.tables, party)
    text = await backup_of(here, ANNA)
    assert " ".join(table.matches[0].deal.setup.deck) not in text
    assert table.matches[0].proofs[-1].secret not in text
    assert table.next_secret not in text

    await opened(there, text)
    copy = await now(there.tables, moved := await resumed(there, party.id))
    assert copy.view(0) == table.view(0)
    assert [proof is None for proof in copy.matches[0].proofs] == [False, True]
    await finish_deal(there.tables, moved)
    assert await opened(here, await backup_of(there, NEW_PHONE), ANNA) == (1, 0)
    (further,) = await device.list_matches(here, ANNA)
    assert further.finished_deals == 2
    assert await opened(here, text, ANNA) == (0, 0)


async def test_a_backup_holds_nothing_of_a_deal_in_progress_with_a_friend(here):
    party = await seat(here, [None, None], [("Petru", PETRU), ("Anna", ANNA)], target=31)
    assert json.loads(await backup_of(here, ANNA))["tables"] == []
    await finish_deal(here.tables, party)
    for number in party.tokens:
        await go_on(here.tables, party, number)
    await play_one(here.tables, party)
    text = await backup_of(here, ANNA)
    (table,) = json.loads(text)["tables"]
    assert len(table["matches"][0]["record"]["deals"]) == 1
    assert not any(token in text for token in (ANNA, party.host, *party.tokens.values()))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"scopa-backup"', '"scopa-record"', "backup.not_a_backup"),
        ('"version": 1, "settings"', '"version": 2, "settings"', "file.newer"),
        ("Mammona", "Babbone", "backup.damaged"),
        ('"moves": ["', '"moves": ["7Dx7D", "', "record.in_move"),
        ('"kept"', '"kep', "file.syntax"),
    ],
)
async def test_a_damaged_backup_adds_nothing(here, there, old, new, cause):
    await finish_match(here, await seat(here, [None, "novice"], [("Anna", ANNA)]))
    await device.keep_rules(here, NamedRules(name="Mammona", rules="adecec"), ANNA)
    with pytest.raises(ScopaError) as refusal:
        await opened(there, (await backup_of(here, ANNA)).replace(old, new))
    assert refusal.value.message.params["problem"].key == cause
    assert await device.list_matches(there, NEW_PHONE) == []
    assert await device.list_rules(there, NEW_PHONE) == []


async def test_a_backup_opens_however_an_editor_has_saved_it(here, there):
    await keeper.start_score(here, NewScore(rules="adecec", names=["Anna", "Battì"]), ANNA)
    fields = json.loads(await backup_of(here, ANNA))
    text = json.dumps(fields, indent="\t", sort_keys=True, ensure_ascii=False)
    text = unicodedata.normalize("NFD", text)
    added = await backups.open_backup(there, text.replace("\n", "\r\n").encode("utf-16"), ANNA)
    assert (added.kept, added.settings) == (1, {"name": "Anna"})


async def test_erasing_leaves_a_friend_their_matches_and_their_table(here):
    solo = await seat(here, [None, "novice"], [("Anna", ANNA)])
    await device.hide_table(here, solo.id, ANNA)
    shared = await seat(here, [None, None], [("Anna", ANNA), ("Petru", PETRU)])
    await finish_match(here, shared)
    for number in shared.tokens:
        await go_on(here.tables, shared, number)
    await device.keep_rules(here, NamedRules(name="Mammona", rules="adecec"), ANNA)
    score = (await now(here.tables, shared)).matches[0].match.score

    await profile.erase_profile(here, ANNA)
    with pytest.raises(NotFoundError):
        await tables.look(here, solo.id)
    assert json.loads(await backup_of(here, ANNA))["tables"] == []
    assert await device.list_rules(here, ANNA) == []
    assert await resumed(here, shared.id, ANNA) == Party(shared.id, None, {})
    table = await now(here.tables, shared)
    assert ([seat.name for seat in table.seats], table.seats[0].stand_in) == (["?", "Petru"], True)
    assert table.matches[0].match.score == score
    assert table.is_host((await resumed(here, shared.id, PETRU)).host)
    assert "Anna" not in repr(await device.list_matches(here, PETRU))
    assert "Anna" not in repr(await here.tables.rooms.store.read(shared.id))
    assert (
        await finish_deal(here.tables, await resumed(here, shared.id, PETRU))
    ).phase != "playing"

    await profile.erase_profile(here, PETRU)
    assert await here.tables.rooms.store.read(shared.id) == []
