"""Install Scopa as a stranger would, outside the checkout and with no Node, and play it.

Usage: python .ci/check_install.py [wheel] [sdist] [git]
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = "venv/Scripts" if os.name == "nt" else "venv/bin"
LOOPBACK_ONLY = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def source(kind: str, folder: Path) -> str:
    if kind == "git":
        return f"git+{ROOT.as_uri()}"
    build = [sys.executable, "-m", "build", f"--{kind}", "--outdir", folder / "dist", ROOT]
    subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
    return str(next((folder / "dist").iterdir()))


def environment_without_node(folder: Path) -> dict[str, str]:
    places = [str(folder / SCRIPTS)]
    if os.name == "nt":  # Node has a folder of its own there.
        places += [place for place in os.get_exec_path() if not shutil.which("node", path=place)]
    else:
        for tool in ("git", "sh"):
            (folder / SCRIPTS / tool).symlink_to(shutil.which(tool))
    return os.environ | {"PATH": os.pathsep.join(places), "SCOPA_HOME": str(folder / "home")}


def call(url: str, body: object = None, token: str = "") -> bytes:
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    data = None if body is None else json.dumps(body).encode()
    with LOOPBACK_ONLY.open(urllib.request.Request(url, data, headers), timeout=30) as reply:
        return reply.read()


def play_a_deal_against_the_champion(address: str) -> str:
    script = re.search(r'type="module" src="/?([^"]+\.js)"', call(f"{address}/").decode())[1]
    assert len(call(f"{address}/{script}")) > 10_000, "the page has no script"
    opened = json.loads(call(f"{address}/api/tables", {"seats": ["human", "champion"]}))
    table = f"{address}/api/tables/{opened['id']}"
    token = json.loads(call(f"{table}/seats", {"name": "Anna"}))["token"]
    deadline = time.monotonic() + 120
    while (state := json.loads(call(table, token=token)))["phase"] == "playing":
        assert time.monotonic() < deadline, "the champion stopped playing"
        if moves := state["view"]["moves"]:
            call(f"{table}/moves", {"seq": state["seq"], "move": moves[0]}, token)
        time.sleep(0.05)
    return table


def open_as_a_record(address: str, table: str) -> None:
    record = json.loads(call(f"{table}/matches/1/record"))
    assert len(json.loads(call(f"{address}/api/records", record))["deals"][0]["plays"]) == 36


def check(kind: str, folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    place = {"env": environment_without_node(folder), "cwd": folder, "text": True}
    python, pip, scopa = (folder / SCRIPTS / name for name in ("python", "pip", "scopa"))
    subprocess.run(
        [pip, "install", "-q", "--no-compile", source(kind, folder)], check=True, **place
    )

    # Until the kernel is compiled, a live table plays the champion as `greedy`.
    subprocess.run([python, "-m", "scopa.bots.warmup"], check=True, **place)

    # A live table would cover for missing weights or a kernel that does not compile; this cannot.
    shipped = sorted(file.name for file in ROOT.glob("src/scopa/bots/shipped/*"))
    champion = (
        "import scopa; from scopa.bots.weight_lookup import SHIPPED\n"
        f"assert sorted(file.name for file in SHIPPED.glob('*')) == {shipped}\n"
        "match = scopa.Match.start('italiana', seed=1)\n"
        "assert len(match.moves) > 1\n"
        "assert scopa.bots.create('champion').choose(match.view(0)) in match.moves"
    )
    subprocess.run([python, "-c", champion], check=True, **place)

    serve = [scopa, "--port", "0", "--no-open"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, **place) as server:
        try:
            address = re.search(r"http://[\w.]+:\d+", server.stdout.readline())[0]
            open_as_a_record(address, play_a_deal_against_the_champion(address))
        finally:
            server.terminate()
    print(f"{kind}: serves the table, and the champion plays")


if __name__ == "__main__":
    for asked in sys.argv[1:] or ("wheel", "sdist", "git"):
        with tempfile.TemporaryDirectory() as scratch:
            check(asked, Path(scratch))
