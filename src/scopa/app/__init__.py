"""Every use case, written once for a server and for a device.

A host hands `App` its stores, its bots and its workers, and calls the functions of `use_cases`.
"""

from scopa.app import use_cases
from scopa.app.context import App
from scopa.app.feed import Feed
from scopa.app.memory import in_memory
from scopa.app.registry import USE_CASES

__all__ = ["USE_CASES", "App", "Feed", "in_memory", "use_cases"]
