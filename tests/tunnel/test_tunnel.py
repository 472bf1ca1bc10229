import queue

import pytest

from scopa.cli import run
from scopa.tunnel import cloudflared
from scopa.tunnel.tunnel import Tunnel
from tests.tunnel.cloudflare import Cloudflare, until


@pytest.fixture
def cloudflare(tmp_path, monkeypatch):
    return Cloudflare(tmp_path, monkeypatch)


def test_a_tunnel_says_what_becomes_of_it(cloudflare):
    def outcome():
        assert told.get(timeout=120).stage == "opening"
        return told.get(timeout=120)

    told = queue.Queue()
    tunnel = Tunnel(("127.0.0.1", cloudflare.port), told.put)
    (offline := cloudflare.folder / "offline").touch()
    tunnel.open()
    stage, url, cause = outcome()
    assert (stage, url, cause.startswith("failed to request")) == ("failed", None, True)

    offline.unlink()
    tunnel.open()
    tunnel.open()
    first = outcome()
    (dropped := cloudflare.folder / "dropped").touch()
    assert (first.stage, told.get(timeout=120)) == ("open", ("ended", None, None))
    assert not cloudflare.is_running()

    dropped.unlink()
    tunnel.open()
    assert outcome().url not in (None, first.url)
    tunnel.close()
    until(lambda: not cloudflare.is_running())
    assert (told.get_nowait().stage, told.empty()) == ("off", True)


@pytest.mark.parametrize(
    ("system", "machine", "command"),
    [
        ("Darwin", "arm64", "brew install cloudflared"),
        ("Windows", "AMD64", "winget install --id Cloudflare.cloudflared"),
        ("Linux", "aarch64", "/cloudflared-linux-arm64 -o /usr/local/bin/cloudflared"),
    ],
)
def test_a_missing_program_gets_the_command_for_this_system(
    system, machine, command, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(cloudflared.platform, "system", lambda: system)
    monkeypatch.setattr(cloudflared.platform, "machine", lambda: machine)
    assert run(["serve", "--share", "--no-open", "--port", "0"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert command in line
