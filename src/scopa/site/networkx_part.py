"""The part of NetworkX that pairs a Swiss. All of it is ten times the size, and slow to import."""

from importlib import metadata
from pathlib import Path

_MODULES = (
    *("exception", "convert", "algorithms/matching"),
    *("classes/coreviews", "classes/graph", "classes/reportviews"),
    *("utils/backends", "utils/configs", "utils/decorators", "utils/misc"),
)
# The library's own would import all the rest.
_PACKAGES = {
    "utils/__init__": """\
from networkx.utils.misc import *
from networkx.utils.decorators import *
from networkx.utils.configs import *
from networkx.utils.backends import *
""",
    "__init__": """\
from networkx.exception import *
from networkx import utils
from networkx.utils import _clear_cache, _dispatchable
config = utils.config = utils.configs.config = utils.backends._set_configs_from_environment()
from networkx.classes.graph import Graph
from networkx.algorithms.matching import max_weight_matching
""",
    "algorithms/__init__": "",
    "classes/__init__": "",
}


def copy_networkx(packages: Path) -> None:
    library = metadata.distribution("networkx")
    folder = Path(str(library.locate_file("networkx")))
    sources = {name: (folder / f"{name}.py").read_text(encoding="utf-8") for name in _MODULES}
    for name, source in (sources | _PACKAGES).items():
        file = packages / "networkx" / f"{name}.py"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(source, encoding="utf-8")
