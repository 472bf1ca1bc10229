"""The application as a server runs it: on SQL and threads, with limits on its callers."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

from scopa.app import App
from scopa.bots.live import Roster
from scopa.storage.codes import Codes
from scopa.storage.database import Database
from scopa.storage.devices import Devices
from scopa.storage.logs import Logs
from scopa.storage.profiles import Profiles
from scopa.tables.service import TableService
from scopa.web.bot_threads import BotThreads
from scopa.web.config import Config
from scopa.web.file_process import FileProcess
from scopa.web.metrics import Metrics
from scopa.web.push.notifier import Notifier
from scopa.web.rates import Rate
from scopa.web.workers import KernelWorker, ThreadWorker


class Server:
    def __init__(self, app: App, database: Database, config: Config, metrics: Metrics) -> None:
        self.app, self.database, self.config, self.metrics = app, database, config, metrics
        self.sockets: Counter[str] = Counter()
        """How many each address has open."""
        self.notifier = Notifier(app, config)
        most = config.limits
        self.backups = Rate("limit.backups", most.backup_burst, most.backups_per_hour / 3600)
        self.new_tables = Rate("limit.new_tables", most.table_burst, most.tables_per_minute / 60)
        self.wrong_codes = Rate(
            "limit.wrong_codes", most.wrong_code_burst, most.wrong_codes_per_minute / 60
        )
        self.reactions = Rate(
            "limit.reactions", most.reaction_burst, most.reactions_per_minute / 60
        )


@asynccontextmanager
async def running(database: Database, config: Config, metrics: Metrics) -> AsyncIterator[Server]:
    """Hand the application its stores, its bots and its workers."""
    logs = Logs(database)
    bots = BotThreads(Roster(config.own_bots))
    async with AsyncExitStack() as stack:
        stack.callback(bots.close)
        stack.push_async_callback(logs.close)
        app = App(
            tables=await stack.enter_async_context(
                TableService(logs, bots, config.limits.live_tables)
            ),
            bots=bots,
            devices=Devices(database),
            profiles=Profiles(database),
            codes=Codes(database),
            chores=stack.enter_context(closing(ThreadWorker("chores", 50, "limit.requests"))),
            files=stack.enter_context(closing(FileProcess("files", 16, "limit.requests"))),
            hints=stack.enter_context(closing(KernelWorker("hints", 30, "coach.busy"))),
            reviews=stack.enter_context(closing(KernelWorker("reviews", 16, "coach.busy"))),
        )
        metrics.follow(app.tables.rooms, bots)
        server = Server(app, database, config, metrics)
        stack.push_async_callback(server.notifier.close)
        yield server
