"""`scopa`, on a clock that tests can move.

Its first argument is a file that holds how many seconds have been skipped.
"""

import sys
from pathlib import Path

from scopa.cli import main
from scopa.tables.clock import Clock

if __name__ == "__main__":
    file = Path(sys.argv.pop(1))
    Clock.skipped = property(lambda _: float(file.read_text()))
    main()
