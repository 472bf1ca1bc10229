"""Telling a database's version, and bringing it up to this release's schema."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from scopa.tables.errors import StoreError

_FOLDER = Path(__file__).with_name("migrations")
_LOCK = int.from_bytes(b"scopa")
_IN_EVERY_VERSION = {"alembic_version", "documents"}


def latest_version() -> str:
    return max(_known_versions())


def version_of(connection: sa.Connection, place: str) -> str | None:
    """Return None where Scopa has stored nothing. Refuse another program's or a later release's."""
    names = set(sa.inspect(connection).get_table_names())
    if not names >= _IN_EVERY_VERSION:
        # A file belongs to one program, but several may share a PostgreSQL database.
        if names and (connection.dialect.name == "sqlite" or names & _IN_EVERY_VERSION):
            raise StoreError("store.not_ours", place=place)
        return None
    versions = set(MigrationContext.configure(connection).get_current_heads())
    if unknown := versions - _known_versions():
        raise StoreError("store.newer", place=place, version=min(unknown), known=latest_version())
    return max(versions, default=None)


def migrate(connection: sa.Connection, place: str, version: str = "head") -> None:
    """Upgrade in the caller's transaction. Processes that start together take turns."""
    if connection.dialect.name == "postgresql":
        connection.execute(
            sa.select(sa.func.pg_advisory_xact_lock(sa.literal(_LOCK, sa.BigInteger)))
        )
    version_of(connection, place)
    command.upgrade(_config(connection), version)


def _known_versions() -> set[str]:
    return {each.revision for each in ScriptDirectory.from_config(_config()).walk_revisions()}


def _config(connection: sa.Connection | None = None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    return config
