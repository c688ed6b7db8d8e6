"""Attempts at quizzes, and the review queue."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "quiz_versions",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("quiz_id", sa.String(64), nullable=False),
        sa.Column("texts", sa.JSON, nullable=False),
    )
    op.create_table(
        "quiz_attempts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), nullable=False),
        sa.Column("quiz_id", sa.String(64), nullable=False),
        sa.Column("version", sa.String(64), sa.ForeignKey("quiz_versions.digest"), nullable=False),
        sa.Column("seed", sa.String(32), nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("max_points", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("finished_at", sa.DateTime),
    )
    op.create_index("ix_quiz_attempts_user_id_quiz_id", "quiz_attempts", ["user_id", "quiz_id"])
    op.create_table(
        "quiz_answers",
        sa.Column("attempt_id", sa.Integer, sa.ForeignKey("quiz_attempts.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("question_id", sa.String(64), primary_key=True),
        sa.Column("mark", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "review_cards",
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("quiz_id", sa.String(64), primary_key=True),
        sa.Column("question_id", sa.String(64), primary_key=True),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.Column("memory", sa.JSON, nullable=False),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("mark", sa.JSON, nullable=False),
    )
