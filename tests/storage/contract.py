"""What every store must do. Each check is handed an empty one.

It imports no test runner, so that a browser can run it against IndexedDB too.
"""

import asyncio

from scopa.app.core.store import Change, Document, StaleRevisionError

CHECKS = []


def check(function):
    CHECKS.append(function)
    return function


async def outcomes(store, *changes):
    """Make the changes together, and tell for each whether it was stored."""
    results = await asyncio.gather(*map(store.write, changes), return_exceptions=True)
    assert all(each is None or isinstance(each, StaleRevisionError) for each in results), results
    return [each is None for each in results]


def document(place, body="{}", revision=1, **fields):
    return Document(*place.split("/"), body, revision=revision, **fields)


async def keys(store, owner, kind="k", after=""):
    return [each.key for each in await store.read(owner, kind, after)]


@check
async def a_document_comes_back_as_it_was_written(store):
    given = Document("anna", "k", "a", '"♦ \\u0000\'; --"', 3, 1, 1.5, "ab cd", 2.5)
    await store.write(Change([given]))
    found = await store.get("anna", "k", "a")
    assert (found._replace(stored_at=0), found.stored_at > 0) == (given, True)
    assert await store.get("petru", "k", "a") is None


@check
async def a_kind_is_read_in_order_from_any_key(store):
    ordered = ["0", "09", "1", "B", "a", "a-b", "a.b", "ab", "a~1"]
    places = [f"anna/k/{key}" for key in reversed(ordered)] + ["anna/kk/a", "annas/k/a"]
    await store.write(Change(written=list(map(document, places))))
    assert await keys(store, "anna") == ordered
    assert await keys(store, "anna", after="a") == ordered[5:]
    assert (await store.count("anna", "k"), await store.count("anna", "j")) == (9, 0)


@check
async def many_are_fetched_at_once_and_no_others(store):
    grid = [document(f"{owner}/k/{key}") for owner in range(30) for key in range(9)]
    await store.write(Change(written=grid))
    wanted = [each.place for each in grid[::2]]
    assert set(await store.get_many([*wanted, ("1", "k", "none")])) == set(wanted)
    assert await store.get_many([]) == {}


@check
async def a_revision_is_stored_once_and_a_loser_sinks_no_other(store):
    def change(owner, revision, body):
        return Change([document(f"{owner}/k/a", body, revision)], (), [document(f"log/k/{body}")])

    for revision in 1, 2:
        rivals = [change("a", revision, f"{name}{revision}") for name in ("mine", "theirs")]
        stored = await outcomes(store, *rivals, change(f"b{revision}", 1, "b"), change("c", 2, "c"))
        assert (sorted(stored[:2]), stored[2:]) == ([False, True], [True, False])
        assert (await store.get("a", "k", "a")).body == rivals[stored.index(True)].checked[0].body
    assert await outcomes(store, change("a", 1, "old"), change("a", 4, "skips")) == [False, False]
    assert len(await keys(store, "log")) == 3


@check
async def a_change_checks_then_removes_then_writes(store):
    places = ["a/k/1", "a/k/2", "a/j/1", "b/k/1", "b/k/2", "c/k/1", "c/j/1"]
    await store.write(Change(written=list(map(document, places))))
    removed = [("a", "k"), ("b", "k", "1"), ("c",)]
    assert await outcomes(store, Change([document("a/k/1", revision=3)], removed)) == [False]
    assert await keys(store, "c") == ["1"]
    await store.write(Change([document("a/k/1", revision=2)], removed, [document("a/k/3")]))
    left = [await keys(store, *each) for each in ("ak", "aj", "bk", "ck", "cj")]
    assert left == [["3"], ["1"], ["2"], [], []]


@check
async def what_is_due_is_found_until_it_no_longer_is(store):
    await store.write(Change([document(f"{n}/k/", due_at=float(n)) for n in range(1, 5)]))
    assert sorted(await store.due(3)) == ["1", "2", "3"]
    await store.write(Change([document("1/k/", revision=2)], [("2",)]))
    assert await store.due(3) == ["3"]
