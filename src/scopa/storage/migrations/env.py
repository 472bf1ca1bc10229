"""Alembic runs this, inside the transaction that `scopa.storage.migrate` holds."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
