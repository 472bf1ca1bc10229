"""A later release may add fields and reword sentences. It takes nothing away."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from scopa.bots import warmup
from scopa.storage import engines
from scopa.storage.migrate import migrate
from scopa.web.app import create_app
from tests.release import signatures
from tests.web.clients import serving

FIRST = Path(__file__).parents[1] / "fixtures" / "v1"
any_release = pytest.mark.parametrize(
    "release", sorted(FIRST.parent.iterdir()), ids=lambda r: r.name
)
WORDING = {"text", "reason", "why", "params", "version", "updated_at", "note", "blocked", "format"}
"""Fields that only keep their type."""
GROWING = {"presets", "options", "reactions", "bots"}
"""Lists of the menu that may gain entries."""


def pinned(release, name):
    return [
        json.loads(line) for line in (release / f"{name}.jsonl").read_text("utf-8").splitlines()
    ]


def losses(old, new, exact=True, at="", menu=False):
    """Yield the place of everything in `old` that `new` lacks."""
    if old is None or new is None:
        if exact and old != new:
            yield f"{at}: {old!r} became {new!r}"
    elif isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{at}.{key} is gone"
            elif key not in ("params", "blocked"):
                yield from losses(
                    value, new[key], exact and key not in WORDING, f"{at}.{key}", menu
                )
    elif isinstance(old, list) and isinstance(new, list):
        if menu and at.rpartition(".")[2] in GROWING:
            gone = [one for one in old if all(any(losses(one, other)) for other in new)]
            yield from (f"{at} lost {one}" for one in gone)
            return
        if exact and len(old) != len(new):
            yield f"{at} changed its length"
        for index, pair in enumerate(zip(old, new, strict=False)):
            yield from losses(*pair, exact, f"{at}[{index}]")
    elif old != new and (exact or type(old) is not type(new)):
        yield f"{at}: {old!r} became {new!r}"


def test_the_comparison_sees_a_loss_and_allows_a_gain():
    old = {"seq": 1, "seats": [{"name": "Anna"}], "text": "Old words"}
    assert not any(losses(old, old | {"text": "New words", "more": 1}))
    for change in {"seq": 2}, {"seats": [{}]}, {"seats": []}, {"text": 1}:
        assert any(losses(old, old | change))


def lay_down(release, address):
    """Leave an empty database as a release would have, for the server to migrate."""
    first = sa.create_engine(f"sqlite:///file:{release / 'every-row.db'}?immutable=1&uri=true")
    target, schema = sa.create_engine(engines.read_address(address)), sa.MetaData()
    with first.connect() as source, target.begin() as writing:
        migrate(writing, address, source.scalar(sa.text("SELECT * FROM alembic_version")))
        schema.reflect(source, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            writing.execute(table.insert(), source.execute(table.select()).mappings().all())
    for engine in (first, target):
        engine.dispose()


@any_release
def test_a_releases_database_gets_the_same_replies(release, address):
    if address.startswith("sqlite"):
        shutil.copy(release / "every-row.db", sa.make_url(address).database)
    else:
        lay_down(release, address)
    assert warmup.wait()
    found = []
    with serving(address) as client:
        for each in pinned(release, "replies"):
            method, path = each["method"], each["path"]
            reply = client.request(
                method, path, json=each["body"], content=each["text"], headers=each["headers"]
            )
            assert reply.status_code == each["status"], (method, path, reply.text)
            if each["reply"] is not None:
                place = f"{method} {path} "
                found += losses(each["reply"], reply.json(), each["exact"], place, "menu" in path)
    assert found == []


def test_the_first_database_has_every_kind_of_row(tmp_path):
    with closing(sqlite3.connect(shutil.copy(FIRST / "every-row.db", tmp_path))) as database:
        events = {json.loads(line)["kind"] for (line,) in database.execute("SELECT event FROM log")}
        kinds = {kind for (kind,) in database.execute("SELECT kind FROM documents")}
        hidden = {flag for (flag,) in database.execute("SELECT hidden FROM listings")}
        (codes,) = database.execute("SELECT count(*) FROM codes").fetchone()
    assert (len(events), hidden, codes) == (10, {0, 1}, 1)
    assert kinds == {"rules", "score", "review", "traits"}


@any_release
def test_functions_are_called_as_they_were(release):
    now = signatures.python_signatures()
    for name, old in pinned(release, "signatures")[0].items():
        by_place = [each for each in old if each["kind"] == "POSITIONAL_OR_KEYWORD"]
        assert now[name][: len(by_place)] == by_place, name
        assert [each for each in old if each not in now[name]] == [], name
        assert [each for each in now[name] if each["required"] and each not in old] == [], name


@any_release
def test_commands_are_called_as_they_were(release):
    now = signatures.command_signatures()
    for name, old in pinned(release, "signatures")[1].items():
        flags = {flag: each for each in now[name] for flag in each["spellings"]}
        for each in old:
            for flag in each["spellings"]:
                kept = flags[flag]["switch"], flags[flag]["default"]
                assert kept == (each["switch"], each["default"]), (name, flag)
        assert sum(each["required"] for each in now[name]) <= sum(e["required"] for e in old), name


@pytest.mark.parametrize("part", ["requestBody", "responses", "parameters"])
@any_release
def test_routes_keep_their_fields(release, part):
    (old,), new = pinned(release, "openapi"), create_app().openapi()
    if release == FIRST:  # A further alternative for `start` asks no more of valid requests.
        new["components"]["schemas"]["OwnMistake"] = {}
    for path, methods in old["paths"].items():
        for method, operation in methods.items():
            before = dict(fields(operation.get(part), old))
            after = dict(fields(new["paths"][path][method].get(part), new))
            assert before.keys() - after.keys() == set(), (method, path)
            if part != "responses":
                newly_required = [name for name in after if after[name] > before.get(name, False)]
                parents = {name.rpartition(".")[0] for name in newly_required}
                assert parents & {"", *before} == set(), (method, path, newly_required)


def fields(node, schema, at=""):
    """Yield the dotted name of each field under `node`, and whether it is required."""
    if isinstance(node, list):
        for each in node:
            yield from fields(each, schema, at)
    elif isinstance(node, dict):
        if "$ref" in node:
            named = schema["components"]["schemas"][node["$ref"].rpartition("/")[2]]
            yield from fields(named, schema, at) if at.count(".") < 8 else ()
        elif "in" in node:
            yield f"{at}.{node['name']}", node["required"]
        elif "properties" in node:
            for name, each in node["properties"].items():
                yield f"{at}.{name}", name in node.get("required", ())
                yield from fields(each, schema, f"{at}.{name}")
        else:
            yield from fields(list(node.values()), schema, at)
