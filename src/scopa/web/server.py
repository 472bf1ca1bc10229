"""The application as a server runs it: on SQL and threads, with limits on its callers."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing
from functools import cache

from scopa.app.core.context import App
from scopa.app.core.operations import Limit
from scopa.app.tables.live.service import TableService
from scopa.bots.live import Roster
from scopa.storage.database import Database
from scopa.storage.documents import SqlStore
from scopa.web.bot_threads import BotThreads
from scopa.web.config import Config
from scopa.web.file_process import FileProcess
from scopa.web.metrics import Metrics
from scopa.web.push.notifier import Notifier
from scopa.web.rates import AtOnce, Rate
from scopa.web.workers import KernelWorker, ThreadWorker


class Server:
    def __init__(self, app: App, database: Database, config: Config, metrics: Metrics) -> None:
        self.app, self.database, self.config, self.metrics = app, database, config, metrics
        self.sockets: Counter[str] = Counter()
        """How many each address has open."""
        self.notifier = Notifier(app, config)
        self.rate, self.at_once = cache(self._rate), cache(self._at_once)

    def _rate(self, limit: Limit) -> Rate:
        return Rate(limit.refusal, *map(self.config.limits.number, (limit.burst, limit.per_second)))

    def _at_once(self, path: str, most: float | str) -> AtOnce:
        return AtOnce("limit.requests", self.config.limits.number(most))


@asynccontextmanager
async def running(database: Database, config: Config, metrics: Metrics) -> AsyncIterator[Server]:
    """Hand the application its store, its bots and its workers."""
    async with AsyncExitStack() as stack:
        bots = stack.enter_context(closing(BotThreads(Roster(config.own_bots))))
        stack.push_async_callback((store := SqlStore(database)).close)
        store.listen()
        chores = stack.enter_context(closing(ThreadWorker("chores", 50, "limit.requests")))
        tables = TableService(store, bots, chores, config.limits.live_tables)
        app = App(
            store=store,
            tables=await stack.enter_async_context(tables),
            bots=bots,
            chores=chores,
            files=stack.enter_context(closing(FileProcess("files", 16, "limit.requests"))),
            hints=stack.enter_context(closing(KernelWorker("hints", 30, "coach.busy"))),
            reviews=stack.enter_context(closing(KernelWorker("reviews", 16, "coach.busy"))),
        )
        metrics.follow(app.tables.rooms, bots)
        server = Server(app, database, config, metrics)
        stack.push_async_callback(server.notifier.close)
        yield server
