"""Tables and their logs, devices' lists and documents, and short codes."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _table_id(*, primary_key: bool) -> sa.Column[str]:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.String(20), owner, primary_key=primary_key, nullable=False)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.String(20), primary_key=True),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("awaited_since", sa.Double),
    )
    op.create_index("tables_awaited", "tables", ["awaited_since"])
    op.create_table(
        "log",
        _table_id(primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("event", sa.Text, nullable=False),
    )
    op.create_table(
        "listings",
        _table_id(primary_key=True),
        sa.Column("match_number", sa.Integer, primary_key=True),
        sa.Column("device", sa.String(64), primary_key=True),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("hidden", sa.Boolean, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
    op.create_index("listings_device", "listings", ["device"])
    op.create_table(
        "codes",
        sa.Column("code", sa.String(6), primary_key=True),
        _table_id(primary_key=False),
        sa.Column("expires_at", sa.Double, nullable=False),
    )
    op.create_index("codes_table", "codes", ["table_id"])
    op.create_table(
        "documents",
        sa.Column("device", sa.String(64), primary_key=True),
        sa.Column("kind", sa.String(32), primary_key=True),
        sa.Column("key", sa.String(64), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
    )
