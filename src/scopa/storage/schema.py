"""The tables as the code sees them. A test holds them equal to what the migrations build."""

import sqlalchemy as sa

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
    # Null unless the next step is the server's, so that its index stays small.
    sa.Column("awaited_since", sa.Double),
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
)
