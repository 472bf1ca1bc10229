"""Runs a command until standard input closes, which it does even when the parent is killed."""

import os
import signal
import subprocess
import sys
import threading


def run(command: list[str]) -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def follow_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.kill()

    threading.Thread(target=follow_parent, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(run(sys.argv[1:]))
    except OSError as error:
        sys.exit(str(error))
