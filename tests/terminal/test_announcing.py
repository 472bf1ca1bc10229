"""What a server says as it starts."""

from scopa.cli.hosting import announce
from scopa.terminal.screen import Screen


def test_the_way_to_let_phones_in_is_a_command_that_this_user_has(monkeypatch, capsys):
    monkeypatch.setenv("SCOPA_COMMAND", "python3 run.py")
    announce(Screen("en"), "http://127.0.0.1:8000", [], on_loopback=True, is_shared=False)
    assert "python3 run.py serve --lan" in " ".join(capsys.readouterr().out.split())
