"""Puts the stand-in for `cloudflared` on the PATH, and reads what a server says of it."""

import json
import os
import re
import shlex
import sys
import time
from pathlib import Path

import psutil
import trustme

from tests.storage.postgres import free_port


def until(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def secret_of(server):
    return until(lambda: re.search(r"#/tunnel/(\w+)", server.output))[1]


def address_of(server):
    return until(lambda: re.search(r"https://\S+trycloudflare.com", server.output))[0]


class Cloudflare:
    def __init__(self, folder, monkeypatch):
        self.folder, self.port = folder, free_port()
        command = shlex.join([sys.executable, str(Path(__file__).with_name("stand_in.py"))])
        (folder / "cloudflared").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / "cloudflared").chmod(0o755)
        (folder / "port").write_text(str(self.port))
        monkeypatch.setenv("STAND_IN", str(folder))
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)

    def for_a_browser(self):
        """Speak TLS. Return the host rule that leads Chromium here."""
        certificate = trustme.CA().issue_cert("*.trycloudflare.com")
        certificate.private_key_and_cert_chain_pem.write_to_path(self.folder / "certificate.pem")
        return f"MAP *.trycloudflare.com 127.0.0.1:{self.port}"

    @property
    def running(self):
        """The `pid` of the latest program, and the `origin` that it was pointed at."""
        return json.loads((self.folder / "running.json").read_text())

    def is_running(self):
        try:
            return psutil.Process(self.running["pid"]).status() != psutil.STATUS_ZOMBIE
        except (FileNotFoundError, psutil.NoSuchProcess):
            return False

    def crash(self):
        psutil.Process(self.running["pid"]).kill()
