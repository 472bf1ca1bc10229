"""Everything becomes a document. Each log becomes its results, and its table as it stands."""

import json
from collections.abc import Iterator
from itertools import chain, islice

import sqlalchemy as sa
from alembic import op

from scopa.app.core.kinds import SERVER
from scopa.app.core.store import Document
from scopa.app.upgrade.documents import OldTable, documents_for
from scopa.storage.schema import sorted_text

revision = "0004"
down_revision = "0003"

_LINES = sa.text("SELECT event FROM log WHERE table_id = :id ORDER BY number")
_SHOWN = sa.text(
    "SELECT match_number, device, updated_at FROM listings WHERE table_id = :id AND NOT hidden"
)


def upgrade() -> None:
    op.rename_table("documents", "old_documents")
    documents = op.create_table(
        "documents",
        sa.Column("owner", sorted_text(64)),
        sa.Column("kind", sorted_text(32)),
        sa.Column("key", sorted_text(80)),
        sa.Column("body", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("lineage", sa.Text, nullable=False),
        sa.Column("due_at", sa.Double),
        sa.Column("stored_at", sa.Double, nullable=False),
        sa.PrimaryKeyConstraint("owner", "kind", "key", name="documents_place"),
    )
    is_due = sa.text("due_at IS NOT NULL")
    op.create_index(
        "documents_due", "documents", ["due_at"], sqlite_where=is_due, postgresql_where=is_due
    )
    op.execute(
        "INSERT INTO documents SELECT device, kind, key, body, version, revision, updated_at,"
        " '', NULL, updated_at FROM old_documents"
    )
    connection = op.get_bind()
    new = chain(documents_for(_tables(connection)), _codes(connection))
    while some := [each._asdict() for each in islice(new, 1000)]:
        connection.execute(documents.insert(), some)
    for name in ("old_documents", "codes", "listings", "log", "tables"):
        op.drop_table(name)


def _tables(connection: sa.Connection) -> Iterator[OldTable]:
    for id, at in connection.execute(sa.text("SELECT id, updated_at FROM tables")).all():
        shown = {
            (number, device): at for number, device, at in connection.execute(_SHOWN, {"id": id})
        }
        yield OldTable(id, connection.scalars(_LINES, {"id": id}).all(), at, shown)


def _codes(connection: sa.Connection) -> Iterator[Document]:
    rows = connection.execute(sa.text("SELECT code, table_id, expires_at FROM codes")).all()
    for code, table, until in rows:
        yield Document(SERVER, "code", code, json.dumps({"table": table, "until": until}))
