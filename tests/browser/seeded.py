"""`scopa serve`, with shuffles and bots that repeat for each test.

The first argument is a file, in which the tests keep the name of the one that is running.
"""

import sys
from collections import Counter
from hashlib import sha256
from pathlib import Path

from scopa.bots import live
from scopa.cli import main
from scopa.tables import keys

PAGE_SCRIPT = """seed => {
    crypto.getRandomValues = numbers => {
        for (const at of numbers.keys()) numbers[at] = seed = seed * 48271 % 2147483647;
        return numbers;
    };
}"""
"""Does the same for a page, which adds its own share to each shuffle."""

if __name__ == "__main__":
    running, drawn, live_bot = Path(sys.argv.pop(1)), Counter(), live.live_bot

    def new_secret():
        test = running.read_text()
        drawn[test] += 1
        return sha256(f"{test}/{drawn[test]}".encode()).hexdigest()

    # The modules that use these are not imported yet.
    keys.new_secret = new_secret
    live.live_bot = lambda name, seed, seconds: live_bot(name, 0, seconds)
    main()
