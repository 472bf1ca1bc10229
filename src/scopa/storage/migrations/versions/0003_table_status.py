"""How each table stands, for its players' lists, and whether it is permanent."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", sa.Column("status", sa.Text))
    op.add_column(
        "tables", sa.Column("permanent", sa.Boolean, nullable=False, server_default=sa.false())
    )
