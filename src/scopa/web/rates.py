"""Allowances for each caller: a burst and then a steady rate, or so many at once."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_network
from time import monotonic

from starlette.types import Scope

from scopa.tables.errors import LimitError

_MOST_BUCKETS = 50_000


class Rate:
    """One allowance for each caller. `key` names its refusal in the catalogues."""

    def __init__(self, key: str, burst: float, per_second: float) -> None:
        self._key, self._burst, self._per_second = key, burst, per_second
        self._buckets: dict[Hashable, tuple[float, float]] = {}

    def spend(self, caller: Hashable = None) -> None:
        """Take one from the caller's allowance, or raise."""
        left = self._left(caller)
        if left < 1:
            raise LimitError(self._key, seconds=int((1 - left) / self._per_second) + 1)
        self._set(caller, left - 1)

    @contextmanager
    def spending(self, caller: Hashable, counts: str) -> Iterator[None]:
        """Spend one on what is done inside: on `all`, or only if it is `accepted` or `refused`."""
        self.spend(caller)
        outcome = "refused"
        try:
            yield
            outcome = "accepted"
        finally:
            if counts not in ("all", outcome):
                self._set(caller, self._left(caller) + 1)

    def _left(self, caller: Hashable) -> float:
        left, at = self._buckets.get(caller, (self._burst, monotonic()))
        return min(self._burst, left + (monotonic() - at) * self._per_second)

    def _set(self, caller: Hashable, left: float) -> None:
        self._buckets.pop(caller, None)
        self._buckets[caller] = left, monotonic()
        if len(self._buckets) > _MOST_BUCKETS:
            del self._buckets[next(iter(self._buckets))]


class AtOnce:
    """How many of a kind each caller may have in hand."""

    def __init__(self, key: str, most: float) -> None:
        self._key, self._most = key, most
        self._in_hand: Counter[Hashable] = Counter()

    @contextmanager
    def holding(self, caller: Hashable) -> Iterator[None]:
        if self._in_hand[caller] >= self._most:
            raise LimitError(self._key, seconds=5)
        self._in_hand[caller] += 1
        try:
            yield
        finally:
            self._in_hand -= Counter([caller])


def address_of(scope: Scope) -> str:
    """Name a caller. With IPv6 one household has a whole /64."""
    host = str(scope["client"][0]) if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        return str(IPv6Address(host).ipv4_mapped or ip_network(f"{host}/64", strict=False))
    except ValueError:
        return host
