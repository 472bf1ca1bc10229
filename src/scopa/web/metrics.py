"""What Prometheus can read. No label names a table, a person or an address."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from scopa.app.tables.live.rooms import Rooms
from scopa.web.bot_threads import BotThreads

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._series: dict[tuple[str, int], tuple[Counter, Histogram]] = {}
        self.sockets = Gauge("scopa_sockets", "Open WebSockets.", registry=registry)
        self._requests = Counter(
            "scopa_requests", "Requests answered.", ["route", "status"], registry=registry
        )
        self._seconds = Histogram(
            "scopa_request_seconds",
            "Time to answer.",
            ["route"],
            registry=registry,
            buckets=_BUCKETS,
        )

    def count_request(self, route: str, status: int, seconds: float) -> None:
        if (route, status) not in self._series:
            self._series[route, status] = (
                self._requests.labels(route, status),
                self._seconds.labels(route),
            )
        requests, durations = self._series[route, status]
        requests.inc()
        durations.observe(seconds)

    def follow(self, rooms: Rooms, bots: BotThreads) -> None:
        readings = {
            "scopa_live_tables": ("Tables in memory.", lambda: len(rooms.held)),
            "scopa_bots_waiting": ("Bots thinking or queued.", lambda: bots.waiting),
            "scopa_bot_budget_seconds": ("The latest bot's time.", lambda: bots.budget),
        }
        for name, (meaning, reading) in readings.items():
            Gauge(name, meaning, registry=self.registry).set_function(reading)
