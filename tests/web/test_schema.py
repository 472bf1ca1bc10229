"""Schemathesis sends what the schema allows, and what it does not."""

import json
from functools import reduce

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from scopa.web import schema
from tests.web.clients import Table, bearer
from tests.web.process import ServerProcess

SPECIFICATION = json.loads(schema.document())
SCHEMA = schemathesis.openapi.from_dict(SPECIFICATION)
OPERATIONS = [(path, method) for path, each in SPECIFICATION["paths"].items() for method in each]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A real server, with a table in each phase for the requests to land on."""
    with (
        ServerProcess(tmp_path_factory.mktemp("fuzz") / "scopa.db") as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        tables = [Table(client, ["human"] * 3, sit=2), Table(client), Table(client)]
        tables[2].finish_deal()
        callers = [
            (each.id, token) for each in tables for token in (each.host, *each.tokens.values())
        ]
        yield server, callers
        assert "Traceback" not in server.output


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_no_request_gets_a_5xx_or_a_reply_outside_the_schema(site, path, method):
    server, callers = site
    modes = [SCHEMA[path][method].as_strategy(generation_mode=mode) for mode in GenerationMode]

    @settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(reduce(lambda one, other: one | other, modes), st.sampled_from([*callers, None]))
    def send(case, caller):
        headers = {}
        if caller and path.startswith("/api/tables/"):
            case.path_parameters["id"], headers = caller[0], bearer(caller[1])
        checks = [not_a_server_error, response_schema_conformance]
        case.call_and_validate(base_url=server.url, headers=headers, checks=checks)

    send()


def test_the_schema_describes_the_sockets_messages():
    assert {"ClientMessage", "ServerMessage"} <= set(SPECIFICATION["components"]["schemas"])
