"""Logins from rosters, mail, accounts at other systems, LTI, and help during a class."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.add_column("members", sa.Column("login", sa.String(200), nullable=False, server_default=""))
