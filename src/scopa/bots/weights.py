"""The champion's weights: their file format, and which ones suit a game.

A file is a zip of `about.json` and `weights.npy`, in half precision. It holds no pickle.
"""

import hashlib
import io
import json
import zipfile
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from scopa.engine.errors import FileError
from scopa.engine.rules import Rules
from scopa.engine.seating import Seating

if TYPE_CHECKING:
    from scopa.kernel.net import Net

FORMAT = 1
SHIPPED = Path(__file__).with_name("shipped")
_LARGEST_MEMBER = 4_000_000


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

    def net(self) -> "Net":
        """Return the net for the kernel. It is shared: do not change it."""
        return _net(self.numbers, self.source)

    def to_bytes(self) -> bytes:
        """Return the content of a file. The same weights give the same bytes."""
        about = {
            "format": FORMAT,
            "rules": self.rules.options(),
            "players": self.seating.players,
            "teams": self.seating.teams,
            "seed": self.seed,
            "deals": self.deals,
            "command": self.command,
        }
        members = {"about.json": json.dumps(about, indent=1).encode(), "weights.npy": self.numbers}
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for name, data in members.items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        return content.getvalue()


def numbers_of(flat: Any) -> bytes:
    """Turn a net's flat array into the content of `weights.npy`."""
    import numpy as np

    np.save(content := io.BytesIO(), flat.astype("<f2"))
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
                )
        except (
            OSError,
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            LookupError,
            TypeError,
            ValueError,
        ):
            raise FileError("weights.damaged") from None


def own_file(rules: Rules, seating: Seating) -> Path:
    """Return where `scopa train` keeps a user's weights for one game."""
    from scopa.records.home import data_folder

    return data_folder() / "weights" / _file_name(rules, seating)


def find(rules: Rules, seating: Seating) -> Weights | None:
    """Return the user's weights for this game, or else the shipped ones, if there are any."""
    return _if_there(own_file(rules, seating)) or shipped(rules, seating)


def shipped(rules: Rules, seating: Seating) -> Weights | None:
    """Return the weights that come with Scopa for this game, if there are any."""
    return _if_there(SHIPPED / _file_name(rules, seating))


def _if_there(file: Path) -> Weights | None:
    try:
        stamp = file.stat().st_mtime_ns
    except OSError:
        return None
    return _read_once(file, stamp)


@lru_cache(maxsize=256)
def _file_name(rules: Rules, seating: Seating) -> str:
    # Neither the length of a match nor a redeal changes what a position is worth.
    options = {k: v for k, v in rules.options().items() if k not in ("target", "redeal")}
    usual = Rules().options()
    changed = sorted((name, value) for name, value in options.items() if value != usual[name])
    digest = hashlib.sha256(json.dumps(changed).encode()).hexdigest()[:8]
    teams = f"-in-{seating.teams}" if seating.teams else ""
    return f"{seating.players}{teams}-{digest}.npz"


@lru_cache(maxsize=32)
def _read_once(file: Path, stamp: int) -> Weights:
    return read(file)


@lru_cache(maxsize=32)
def _net(numbers: bytes, source: str) -> "Net":
    import numpy as np

    from scopa.kernel.net import Net
    from scopa.kernel.structs import floats, new
    from scopa.records.files import naming

    net = new(Net)
    with naming(source):
        try:
            flat = np.load(io.BytesIO(numbers))
            floats(net)[:] = np.asarray_chkfinite(flat).reshape(floats(net).shape)
        except (ValueError, EOFError, TypeError, MemoryError):
            raise FileError("weights.damaged") from None
    return net
