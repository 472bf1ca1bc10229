"""Set up a private environment, then run `scopa` with these arguments, or the tests with `test`."""

import os
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("A Scopa needs Python 3.11 or later, and this is " + sys.version.split()[0])

root = Path(__file__).resolve().parent
python = root / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
testing = sys.argv[1:2] == ["test"]
# Only these two commands fetch the tools that they need, each from the extra of its name.
extra = sys.argv[1] if testing or sys.argv[1:2] == ["site"] else ""
stamp = root / ".venv" / (f"installed-{extra}" if extra else "installed")
inputs = ["pyproject.toml", "frontend/*.*", "frontend/src/**/*", "src/scopa/i18n/**/*.json"]
inputs += ["frontend/site/*.*"] if extra else []
changed = max(file.stat().st_mtime for pattern in inputs for file in root.glob(pattern))

if not (python.exists() and stamp.exists() and stamp.stat().st_mtime >= changed):
    print("Setting up in .venv; the first time takes a minute or two.", file=sys.stderr)
    pip = [python, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e"]
    for step in [sys.executable, "-m", "venv", ".venv"], [*pip, f".[{extra}]" if extra else "."]:
        if subprocess.call(step, cwd=root, stdin=subprocess.DEVNULL, stdout=sys.stderr):
            sys.exit("Set-up failed, for the reason above. Run this again once that is mended.")
    stamp.touch()

command = [python, "-m", "scopa", *sys.argv[1:]]
if testing:
    command = [python, "-m", "pytest", "-n2", "--dist=worksteal", *sys.argv[2:]]
    os.chdir(root)
os.environ["SCOPA_COMMAND"] = f"{'py' if os.name == 'nt' else 'python3'} {sys.argv[0]}"
if os.name != "nt":
    os.execv(python, command)
signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the game's to handle.
sys.exit(subprocess.call(command))
