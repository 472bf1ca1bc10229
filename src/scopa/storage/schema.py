"""The tables as the code sees them. A test holds them equal to what the migrations build."""

from typing import cast

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

metadata = sa.MetaData()


def _of_a_table(*, primary_key: bool) -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(20), owner, primary_key=primary_key, nullable=False)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.String(20), primary_key=True),
    sa.Column("length", sa.Integer, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
    # From when the next step is the server's: in a slow game, that can be days ahead.
    sa.Column("awaited_since", sa.Double),
    # Null until something happens at a table that an earlier release stored.
    sa.Column("status", sa.Text),
    sa.Column("permanent", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("tables_awaited", "awaited_since"),
)

log = sa.Table(
    "log",
    metadata,
    _of_a_table(primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("event", sa.Text, nullable=False),
)

listings = sa.Table(
    "listings",
    metadata,
    _of_a_table(primary_key=True),
    sa.Column("match_number", sa.Integer, primary_key=True),
    sa.Column("device", sa.String(64), primary_key=True),
    sa.Column("summary", sa.Text, nullable=False),
    sa.Column("hidden", sa.Boolean, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Index("listings_device", "device"),
)

codes = sa.Table(
    "codes",
    metadata,
    sa.Column("code", sa.String(6), primary_key=True),
    _of_a_table(primary_key=False),
    sa.Column("expires_at", sa.Double, nullable=False),
    sa.Index("codes_table", "table_id"),
)

documents = sa.Table(
    "documents",
    metadata,
    sa.Column("device", sa.String(64), primary_key=True),
    sa.Column("kind", sa.String(32), primary_key=True),
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("body", sa.Text, nullable=False),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False, server_default="1"),
)


def upsert(table: sa.Table, engine: sa.Engine) -> sa.Insert:
    """Return an insert that replaces any row with the same key."""
    insert = (sqlite if engine.name == "sqlite" else postgresql).insert(table)
    rest = {name: insert.excluded[name] for name, each in table.c.items() if not each.primary_key}
    return cast(
        sa.Insert, insert.on_conflict_do_update(index_elements=table.primary_key, set_=rest)
    )
