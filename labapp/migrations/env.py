"""Run by Alembic, on the connection that `Database.migrate` hands it."""

from alembic import context

from labapp.db import Base

# The metadata lends its naming convention to the constraints that migrations make.
connection = context.config.attributes["connection"]
context.configure(connection=connection, target_metadata=Base.metadata, transactional_ddl=True)
with context.begin_transaction():
    context.run_migrations()
