"""What every store must do. Each check is handed empty stores.

It imports no test runner, so that a browser can run it against IndexedDB too.
"""

import asyncio
import time
from typing import NamedTuple

from scopa.app.ports import DeviceStore, ProfileStore, StoredDocument, StoredListing
from scopa.tables.store import Entry, Listing, StaleRevisionError, TableStore

CHECKS = []


class Stores(NamedTuple):
    logs: TableStore
    devices: DeviceStore
    profiles: ProfileStore


def check(function):
    CHECKS.append(function)
    return function


async def outcomes(*changes):
    """Make the changes together, and tell for each whether it was stored."""
    results = await asyncio.gather(*changes, return_exceptions=True)
    assert all(each is None or isinstance(each, StaleRevisionError) for each in results), results
    return [each is None for each in results]


def document(key, revision, body="{}", at=1.0):
    return StoredDocument(key, 1, body, revision, at)


@check
async def a_log_is_read_in_order_from_any_line(stores):
    lines = [f"line {number} ♦ '; --" for number in range(1, 13)]
    for number, line in enumerate(lines, 1):
        await stores.logs.append(Entry("a", number, line, False))
    assert await stores.logs.read("a") == lines
    assert await stores.logs.read("a", after=9) == lines[9:]
    assert await stores.logs.read("b") == []
    assert await stores.logs.lengths(["a", "b"]) == {"a": 12}


@check
async def a_line_is_written_once_and_a_loser_sinks_no_other(stores):
    await stores.logs.append(Entry("a", 1, "first", False))
    together = [Entry("a", 1, "late", False), Entry("b", 1, "b", False), Entry("c", 2, "c", False)]
    assert await outcomes(*map(stores.logs.append, together)) == [False, True, False]
    rivals = [Entry("a", 2, name, False) for name in ("mine", "theirs")]
    stored = await outcomes(*map(stores.logs.append, rivals))
    assert sorted(stored) == [False, True]
    assert await stores.logs.read("a") == ["first", rivals[stored.index(True)].event]


@check
async def a_table_that_awaits_the_server_is_found(stores):
    await stores.logs.append(Entry("a", 1, "", True))
    await stores.logs.append(Entry("b", 1, "", True))
    await stores.logs.append(Entry("a", 2, "", False))
    assert (await stores.logs.neglected(0), await stores.logs.neglected(600)) == (["b"], [])


@check
async def a_slow_clock_awaits_the_server_only_once_it_has_run_out(stores):
    await stores.logs.append(Entry("a", 1, "", False, due_at=time.time() + 600))
    await stores.logs.append(Entry("b", 1, "", False, due_at=time.time() - 600))
    assert await stores.logs.neglected(0) == ["b"]
    await stores.logs.append(Entry("b", 2, "", False))
    assert await stores.logs.neglected(0) == []


@check
async def every_listing_comes_with_its_tables_latest_status(stores):
    for table, number in ("a", 1), ("a", 2), ("b", 1):
        listings = [Listing("anna", number, "", False)]
        await stores.logs.append(Entry(table, number, "", False, number, listings, "first"))
    await stores.logs.append(Entry("a", 3, "", False, status="latest"))
    listed = [(each.table_id, each.status) for each in await stores.devices.listings("anna", 10)]
    assert sorted(listed) == [("a", "latest"), ("a", "latest"), ("b", "first")]


@check
async def a_line_replaces_its_matchs_listings(stores):
    async def append(table, number, match, *listed):
        listings = [Listing(device, match, text, text == "hidden") for device, text in listed]
        await stores.logs.append(Entry(table, number, "", False, match, listings))
        began = time.time()
        while time.time() <= began:  # The order of a list goes by the clock.
            await asyncio.sleep(0.001)

    async def listed(device, most=10):
        return [each[:3] for each in await stores.devices.listings(device, most)]

    await append("a", 1, 1, ("anna", "old"), ("petru", "left"))
    await append("a", 2, 1, ("anna", "new"))
    await append("b", 1, 1, ("anna", "other"), ("petru", "hidden"))
    await append("a", 3, 2, ("anna", "rematch"), ("maria", "came"))
    assert await listed("anna") == [("a", 2, "rematch"), ("b", 1, "other"), ("a", 1, "new")]
    assert (await listed("anna", 1), await listed("petru")) == ([("a", 2, "rematch")], [])
    await stores.devices.hide("anna", "a")
    assert await listed("anna") == [("b", 1, "other")]
    assert await listed("maria") == [("a", 2, "came")]


@check
async def a_refused_line_changes_no_list(stores):
    await stores.logs.append(Entry("a", 1, "", False))
    late = Entry("a", 1, "", False, 1, [Listing("anna", 1, "late", False)])
    assert await outcomes(stores.logs.append(late)) == [False]
    assert await stores.devices.listings("anna", 10) == []


@check
async def documents_belong_to_one_device_and_one_kind(stores):
    devices = stores.devices
    older, newer = document("b", 1, '"♦ \\u0000\'; --"', at=1.5), document("a", 1, at=2.5)
    for each in newer, older:
        await devices.put("anna", "score", each)
    await devices.discard("petru", "score", "a")
    assert await devices.documents("anna", "score") == [newer, older]
    assert (await devices.count("anna", "score"), await devices.count("anna", "rules")) == (2, 0)
    assert await devices.document("petru", "score", "a") is None
    await devices.discard("anna", "score", "a")
    assert await devices.documents("anna", "score") == [older]


@check
async def a_stale_revision_of_a_document_is_refused(stores):
    def put(revision, body):
        return stores.devices.put("anna", "score", document("a", revision, body))

    assert await outcomes(put(2, "follows nothing")) == [False]
    for revision in 1, 2:
        stored = await outcomes(put(revision, "mine"), put(revision, "theirs"))
        assert sorted(stored) == [False, True]
        winner = document("a", revision, ("mine", "theirs")[stored.index(True)])
        assert await stores.devices.document("anna", "score", "a") == winner
    assert await outcomes(put(1, "old"), put(4, "skips one")) == [False, False]


@check
async def a_whole_table_is_added_once_and_played_on(stores):
    last = Entry("a", 2, "second", True, status="standing")
    listed = StoredListing("a", 1, "summary", 5.0)

    def add():
        return stores.profiles.add_table(["first", "second"], last, "anna", [listed])

    assert sorted(await outcomes(add(), add())) == [False, True]
    assert await stores.devices.listings("anna", 9) == [listed._replace(status="standing")]
    assert await stores.logs.neglected(-1) == await stores.profiles.table_ids("anna") == ["a"]
    await stores.logs.append(Entry("a", 3, "third", False))
    assert await stores.logs.read("a") == ["first", "second", "third"]


@check
async def so_is_a_long_one(stores):
    lines, listed = [str(number) for number in range(1001)], StoredListing("a", 1, "summary", 5.0)

    async def add():
        try:
            await stores.profiles.add_table(
                lines, Entry("a", 1001, "1000", False), "anna", [listed]
            )
        finally:  # The loser of the race finds it whole too.
            assert await stores.logs.read("a") == lines

    assert sorted(await outcomes(add(), add())) == [False, True]
    assert await stores.logs.lengths(["a"]) == {"a": 1001}
    assert [line async for page in stores.logs.pages("a") for line in page] == lines
    await stores.profiles.rewrite("a", {700: "edited", 1002: "marker"}, str.upper)
    assert await stores.logs.read("a") == [*lines[:699], "edited", *lines[700:], "marker"]
    await stores.profiles.remove_table("a", 1002)
    assert [page async for page in stores.logs.pages("a")] == []
    assert await outcomes(add()) == [True]


@check
async def a_log_is_rewritten_or_removed_only_as_it_was_read(stores):
    await stores.logs.append(Entry("a", 1, "first", True, 1, [Listing("anna", 1, "anna", False)]))
    profiles = stores.profiles
    stale = [profiles.rewrite("a", lines, str.upper) for lines in ({1: "x"}, {1: "x", 3: "z"})]
    assert await outcomes(*stale, profiles.remove_table("a", 2)) == [False] * 3
    await profiles.rewrite("a", {1: "edited", 2: "marker"}, str.upper)
    assert await stores.logs.read("a") == ["edited", "marker"]
    assert await stores.logs.lengths(["a"]) == {"a": 2}
    assert [each.summary for each in await stores.devices.listings("anna", 9)] == ["ANNA"]
    await profiles.remove_table("a", 2)
    assert await stores.logs.read("a") == await stores.logs.neglected(-1) == []
    assert await stores.devices.listings("anna", 9) == await profiles.table_ids("anna") == []


@check
async def erasing_a_device_leaves_the_others(stores):
    listings = [Listing("anna", 1, "", True), Listing("petru", 1, "", False)]
    await stores.logs.append(Entry("a", 1, "first", False, 1, listings))
    for device, kind in [("anna", "score"), ("anna", "rules"), ("petru", "rules")]:
        await stores.devices.put(device, kind, document("a", 1))
    profiles = stores.profiles
    assert await profiles.table_ids("anna") == ["a"]
    assert await profiles.documents("anna") == [(k, document("a", 1)) for k in ("rules", "score")]
    await profiles.erase("anna")
    assert await profiles.table_ids("anna") == await profiles.documents("anna") == []
    assert len(await profiles.documents("petru") + await stores.devices.listings("petru", 9)) == 2
