"""A document's revision, by which the store refuses a stale change."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column(
        "documents", sa.Column("revision", sa.Integer, nullable=False, server_default="1")
    )
