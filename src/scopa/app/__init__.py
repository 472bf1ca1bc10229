"""Every feature, written once for a server and for a device.

A host hands `App` its store, its bots and its workers, and passes calls to `dispatch`.
"""

from importlib import import_module
from pkgutil import walk_packages


def load_features() -> None:
    """Import every feature, which declares its operations and its stored kinds."""
    for module in walk_packages(__path__, f"{__name__}."):
        import_module(module.name)
