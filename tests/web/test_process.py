"""`scopa serve` as a real process, over real sockets."""

import json
import socket
import sys

import httpx
import psutil
import pytest
import segno
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from benchmarks import kill
from scopa.cli import run
from scopa.cli.hosting import qr_rows
from scopa.engine.errors import ScopaError
from scopa.web import links
from scopa.web.serving import listen_on
from tests.storage.postgres import Cluster
from tests.web.clients import Table, refused, serving
from tests.web.process import ServerProcess


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "scopa.db") as started:
        yield started


@pytest.fixture
def remote(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
        yield client


def events(server, table):
    return connect(f"ws://127.0.0.1:{server.port}{table.path}/events", proxy=None)


def test_it_says_where_it_is_bounds_frames_and_heads_and_stops_cleanly(server, remote, tmp_path):
    table = Table(remote)
    with events(server, table) as loud, pytest.raises(ConnectionClosed) as closed:
        loud.send("x" * 5000)
        while loud.recv(60):
            pass
    assert closed.value.rcvd.code == 1009
    with socket.create_connection(("127.0.0.1", server.port), 60) as endless:
        endless.sendall(b"GET / HTTP/1.1\r\nCookie: ".ljust(64_001, b"x"))
        assert endless.recv(12) == b"HTTP/1.1 431"
    with events(server, table) as watcher:
        assert json.loads(watcher.recv(60))["seq"] == 1
        assert server.stop() == 0
        with pytest.raises(ConnectionClosed) as closed:
            while watcher.recv(60):
                pass
    assert closed.value.rcvd.code == 1012
    assert server.output.splitlines()[0] == f"A Scopa is at {server.url}"
    assert len(server.output.splitlines()) == 4
    assert not (tmp_path / "scopa.db-wal").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_when_no_file_can_grow_a_move_is_refused_and_nothing_is_harmed(server, remote):
    table, process = Table(remote), psutil.Process(server.process.pid)
    before = table.state(0)
    process.rlimit(psutil.RLIMIT_FSIZE, (1000, psutil.RLIM_INFINITY))
    reply = table.post("moves", 0, seq=before["seq"], move=before["view"]["moves"][0])
    assert refused(reply) == (503, "store.failed")
    assert table.state(0)["view"] == before["view"]
    process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY,) * 2)
    after = table.play_one()
    server.kill()
    server.start()
    assert table.state(0)["view"] == after["view"]


def test_no_acknowledged_move_is_lost_or_doubled_by_kill_9(tmp_path):
    counts = kill.kill_again_and_again(tmp_path / "scopa.db", kills=2, tables=3)
    assert counts["acknowledged"] >= 9
    assert (counts["lost"], counts["doubled"]) == (0, 0)


def test_nor_by_losing_one_of_two_servers_and_then_postgresql(cluster):
    with Cluster() as own:
        counts = kill.fail_over(own, tables=6, pause=0.05, calm=0.3)
    assert counts["acknowledged"] >= 18
    assert (counts["lost"], counts["doubled"]) == (0, 0)


def test_readiness_follows_the_database_and_liveness_does_not(cluster):
    with Cluster() as own, serving(own.new_database()) as client:
        table = Table(client)
        state = table.state(0)
        own.crash()
        try:
            assert (client.get("/healthz").status_code, client.get("/readyz").status_code) == (
                200,
                503,
            )
            move = {"seq": state["seq"], "move": state["view"]["moves"][0]}
            assert refused(table.post("moves", 0, **move)) == (503, "store.failed")
        finally:
            own.start()
        assert client.get("/readyz").status_code == 200
        assert table.post("moves", 0, **move).status_code == 200


def test_what_stops_it_from_starting_gets_one_line(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = str(taken.getsockname()[1])
        for flags, home, cause in [
            (["--port", busy], tmp_path, f"Port {busy} is already in use"),
            (["--port", "0"], tmp_path / "file" / "home", "SCOPA_HOME"),
            (["--limit", "socket=3"], tmp_path, "Did you mean sockets?"),
            (["--limit", "sockets=many"], tmp_path, "whole number"),
            (["--public-url", "https://scopa.example/play"], tmp_path, "without a path"),
        ]:
            monkeypatch.setenv("SCOPA_HOME", str(home))
            assert run(["serve", "--no-open", *flags]) == 2
            (line,) = capsys.readouterr().err.splitlines()
            assert cause in line


@pytest.mark.parametrize(
    ("other", "routed"),
    [
        ("Ethernet 2", "10.0.0.7"),
        ("VirtualBox Host-Only Network", None),
        ("VMware Network Adapter VMnet8", None),
        ("bridge100", None),
        ("utun3", "192.168.56.1"),
    ],
)
def test_the_home_networks_address_comes_first(monkeypatch, other, routed):
    def interface(address):
        return [type("Address", (), {"family": socket.AF_INET, "address": address})]

    found = {"lo": "127.0.0.1", other: "192.168.56.1", "eth0": "169.254.3.4", "wlan0": "10.0.0.7"}
    up = type("State", (), {"isup": True})
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {n: interface(a) for n, a in found.items()})
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(found, up))
    monkeypatch.setattr(links, "default_route_address", lambda: routed)
    assert links.lan_addresses() == ["10.0.0.7", "192.168.56.1"]


def test_a_server_on_loopback_is_noticed_where_the_system_allows_both(monkeypatch):
    def as_on_macos(address, **options):
        return create_server(address if address[0] == "127.0.0.1" else ("127.0.0.1", 0))

    create_server = socket.create_server
    with create_server(("127.0.0.1", 0)) as old:
        monkeypatch.setattr(socket, "create_server", as_on_macos)
        with pytest.raises(ScopaError, match="already in use"):
            listen_on("0.0.0.0", old.getsockname()[1])


def test_the_terminals_qr_code_is_the_links():
    link = "http://192.168.1.20:8000"
    lit = [[char in half for char in row] for row in qr_rows(link, True) for half in ("█▀", "█▄")]
    expected = [[not dark for dark in row] for row in segno.make_qr(link).matrix_iter(border=2)]
    assert lit[: len(expected)] == expected
