"""What set-up left in a lab, and a draft that is being recorded."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("labs", sa.Column("baseline", sa.JSON))
    op.add_column("drafts", sa.Column("recording", sa.JSON))
