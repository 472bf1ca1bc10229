"""The champion's weights, as a file.

A file is a zip of `about.json` and `weights.npy`, in half precision. It holds no pickle.
"""

import io
import json
import math
import re
import struct
import zipfile
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from scopa.engine.errors import FileError, ScopaError
from scopa.engine.rules import Rules, stored_options
from scopa.engine.seating import Seating
from scopa.kernel import NET_SIZES, Net, load_net, padded

FORMAT = max(NET_SIZES)
EDITION = 3
"""Of the shipped nets. It goes up with each release that adds or replaces one."""
_LARGEST_MEMBER = 4_000_000
# The head of a `.npy` file of little-endian floats. It is read here because a browser has no NumPy.
_NPY_HEAD = re.compile(rb"\x93NUMPY.{4,6}\{'descr': '<f([248])', 'fortran_order': False.*?\n", re.S)
_FLOATS = {b"2": "e", b"4": "f", b"8": "d"}


@dataclass(frozen=True)
class Weights:
    """A trained net, with what made it."""

    rules: Rules
    seating: Seating
    seed: int
    deals: int
    command: str
    numbers: bytes
    """The content of `weights.npy`."""
    source: str = field(default="weights", compare=False)
    """The file that they came from."""
    format: int = FORMAT
    """An earlier format has fewer inputs."""
    edition: int = EDITION
    """The shipped nets that there were when these were trained, and so tried against."""

    def net(self) -> Net:
        """Return the net for the kernel. It is shared: do not change it."""
        return _net(self.numbers, self.source, self.format)

    def to_bytes(self) -> bytes:
        """Return the content of a file. The same weights give the same bytes."""
        about = {
            "format": self.format,
            "rules": stored_options(self.rules),
            "players": self.seating.players,
            "teams": self.seating.teams,
            "seed": self.seed,
            "deals": self.deals,
            "command": self.command,
            "edition": self.edition,
        }
        members = {"about.json": json.dumps(about, indent=1).encode(), "weights.npy": self.numbers}
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for name, data in members.items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        return content.getvalue()


def read(file: Path) -> Weights:
    """Read a file of weights, or raise what is wrong with it."""
    from scopa.records.files import check_version, naming

    with naming(file):
        try:
            with zipfile.ZipFile(file) as archive:
                if any(member.file_size > _LARGEST_MEMBER for member in archive.infolist()):
                    raise FileError("weights.damaged")
                about = json.loads(archive.read("about.json"))
                check_version(about["format"], FORMAT)
                return Weights(
                    Rules().replace(**about["rules"]),
                    Seating(about["players"], about["teams"]),
                    int(about["seed"]),
                    int(about["deals"]),
                    str(about["command"]),
                    archive.read("weights.npy"),
                    str(file),
                    about["format"],
                    int(about.get("edition", about["format"])),  # The first two went together.
                )
        except ScopaError:
            raise
        except Exception:  # `zipfile` alone has a dozen ways to refuse a damaged header.
            raise FileError("weights.damaged") from None


@lru_cache(maxsize=32)
def _net(numbers: bytes, source: str, version: int) -> Net:
    from scopa.records.files import naming

    with suppress(struct.error, OverflowError, KeyError):
        if head := _NPY_HEAD.match(numbers):
            size = NET_SIZES[version]
            flat = struct.unpack(f"<{size}{_FLOATS[head[1]]}", numbers[head.end() :])
            if math.isfinite(sum(flat)):
                return load_net(padded(flat))
    with naming(source):
        raise FileError("weights.damaged")
