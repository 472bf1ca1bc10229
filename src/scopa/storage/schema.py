"""The database as the code sees it. A test holds it equal to what the migrations build."""

import sqlalchemy as sa

metadata = sa.MetaData()


def sorted_text(length: int) -> sa.String:
    """Keys sort by their bytes, whatever a PostgreSQL database's language."""
    return sa.String(length).with_variant(sa.String(length, collation="C"), "postgresql")


documents = sa.Table(
    "documents",
    metadata,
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
    sa.Index(
        "documents_due",
        "due_at",
        sqlite_where=sa.text("due_at IS NOT NULL"),
        postgresql_where=sa.text("due_at IS NOT NULL"),
    ),
)
