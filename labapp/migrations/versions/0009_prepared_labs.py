"""Labs that are booted ahead of a lesson."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("labs", sa.Column("prepared_for", sa.Integer))
    op.add_column("labs", sa.Column("digest", sa.String(64), nullable=False, server_default=""))
    op.add_column("labs", sa.Column("seed", sa.Integer))
    op.create_table(
        "preparations",
        sa.Column("assignment_id", sa.Integer, sa.ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("item", sa.String(64), nullable=False),
        sa.Column("begins_at", sa.DateTime, nullable=False),
        sa.Column("ends_at", sa.DateTime, nullable=False),
        sa.Column("lesson_at", sa.DateTime),
        sa.Column("served", sa.JSON, nullable=False),
    )
