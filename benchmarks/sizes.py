"""How reading grows with an input's size: python -m benchmarks.sizes

Each input is read at a usual size and at ten times that. Then inputs past each limit must be
refused, by a process that has 1 GB of memory and 60 seconds of CPU in all. It needs Linux.
"""

import resource
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import process_time

from benchmarks.load.heavy import crowded_record
from benchmarks.results import backup_of
from scopa import ScopaError, preset, records
from scopa.app.backups import checking
from scopa.app.backups.file import MOST_MEGABYTES
from scopa.app.results.replays import MOST_DEALS, read_record
from scopa.engine.notation import read_move
from scopa.i18n import Voice
from scopa.i18n.catalogue import FOLDER
from scopa.records.files import MAX_BYTES
from scopa.tables.names import read_name
from scopa.translation import po, xlsx
from scopa.translation.sentences import sentences_of

RULES = preset("famiglia")


def open_backup(data: bytes) -> checking.Checked:
    return checking.check(data, "backup", "player", set())


def translation(kind, sentences: int) -> bytes:
    return kind.write(sentences_of("fr", "en", FOLDER)[:sentences], "fr", Voice("en"))


upload, move = partial(read_record, name="record"), partial(read_move, rules=RULES)
record, rule_file = (partial(f, file="") for f in (records.from_bytes, records.rules_from_bytes))
GROWING = {
    "uploaded record, deals": (upload, 25, lambda deals: crowded_record(deals).encode()),
    "record from disk, deals": (record, 100, lambda deals: crowded_record(deals).encode()),
    "backup, matches": (open_backup, 10, backup_of),
    "rule file, lines": (rule_file, 100, lambda lines: b"# Chez mina\n" * lines + b"target: 21"),
    "typed move, words": (move, 10, lambda words: "le " * words + "sept de carreau"),
    "PO file, sentences": (po.read, 100, partial(translation, po)),
    "spreadsheet, sentences": (xlsx.read, 100, partial(translation, xlsx)),
}
PAST_A_LIMIT = {
    "record, too long": (upload, lambda: b" " * (MAX_BYTES + 1)),
    "record, too many deals": (upload, lambda: crowded_record(MOST_DEALS + 1).encode()),
    "record, too deep": (upload, lambda: b"[" * MAX_BYTES),
    "backup, too long": (open_backup, lambda: b" " * (MOST_MEGABYTES * 1_000_000 + 1)),
    "backup, too deep": (open_backup, lambda: b'{"a":' * 4_000_000),
    "rule file, too deep": (rule_file, lambda: b"a." * (MAX_BYTES // 2 - 2) + b"a=1"),
    "rule file, too deep by lines": (rule_file, lambda: b"a=" + b"[\n" * (MAX_BYTES // 2 - 1)),
    "typed move, too long": (move, lambda: "7D " * 21_000),
    "name, too long": (read_name, lambda: "a " * 32_000),
    "spreadsheet, too long": (xlsx.read, lambda: b"P" * (MAX_BYTES + 1)),
}


def cost(work: Callable[[], object]) -> tuple[float, float]:
    """Return the least CPU time of three runs, in milliseconds, and the most kilobytes held."""
    times = []
    for _ in range(3):
        began = process_time()
        work()
        times.append(process_time() - began)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * min(times), peak / 1000


def main() -> None:
    for name, (read, usual, make) in GROWING.items():
        (ms, kb), (more_ms, more_kb) = (cost(partial(read, make(n))) for n in (usual, 10 * usual))
        growth = f"{more_ms / ms:4.1f} times the time, {more_kb / kb:4.1f} the memory"
        print(f"{name:30} {usual:4}: {ms:7.2f} ms, {kb:6.0f} kB; ten times as many: {growth}")
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
    resource.setrlimit(resource.RLIMIT_CPU, (int(process_time()) + 60,) * 2)
    for name, (read, make) in PAST_A_LIMIT.items():
        given, began = make(), process_time()
        with suppress(ScopaError):
            read(given)
            raise SystemExit(f"{name}: it was not refused")
        print(f"{name:30} refused in {1000 * (process_time() - began):.1f} ms")


if __name__ == "__main__":
    main()
