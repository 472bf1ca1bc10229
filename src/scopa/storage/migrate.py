"""Bringing a database up to this release's schema."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from scopa.tables.errors import StoreError

_FOLDER = Path(__file__).with_name("migrations")
_LOCK = int.from_bytes(b"scopa")


def migrate(connection: sa.Connection, place: str) -> None:
    """Upgrade in the caller's transaction. Processes that start together take turns."""
    if connection.dialect.name == "postgresql":
        connection.execute(
            sa.select(sa.func.pg_advisory_xact_lock(sa.literal(_LOCK, sa.BigInteger)))
        )
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if unknown := set(MigrationContext.configure(connection).get_current_heads()) - known:
        raise StoreError("store.newer", place=place, version=min(unknown), known=max(known))
    command.upgrade(config, "head")
