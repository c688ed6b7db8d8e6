"""Mock exams, and those that instructors set."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "cohort_exams",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("cohort_id", sa.Integer, sa.ForeignKey("cohorts.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("title", sa.String(200), nullable=False),
        sa.Column("paper", sa.JSON, nullable=False),
        sa.Column("opens_at", sa.DateTime),
        sa.Column("closes_at", sa.DateTime),
    )
    op.create_table(
        "extra_times",
        sa.Column("cohort_exam_id", sa.Integer, sa.ForeignKey("cohort_exams.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True),
        sa.Column("minutes", sa.Integer, nullable=False),
    )
    op.create_table(
        "exams",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), nullable=False, index=True),
        sa.Column("cohort_exam_id", sa.Integer, sa.ForeignKey("cohort_exams.id", ondelete="SET NULL")),
        sa.Column("lab_name", sa.String(64), nullable=False),
        sa.Column("state", sa.String(16), nullable=False, index=True),
        sa.Column("cgroups", sa.Boolean, nullable=False),
        sa.Column("minutes", sa.Integer, nullable=False),
        sa.Column("seconds_lost", sa.Double, nullable=False),
        sa.Column("labs_lost", sa.Integer, nullable=False),
        sa.Column("notes", sa.Text, nullable=False),
        sa.Column("showing", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("started_at", sa.DateTime),
        sa.Column("counted_to", sa.DateTime),
        sa.Column("lab_ready_at", sa.DateTime),
        sa.Column("ended_at", sa.DateTime),
        sa.UniqueConstraint("cohort_exam_id", "user_id"),
    )
    op.create_table(
        "exam_tasks",
        sa.Column("exam_id", sa.Integer, sa.ForeignKey("exams.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("exercise_id", sa.String(64), nullable=False),
        sa.Column("version", sa.String(64), sa.ForeignKey("exercise_versions.digest"), nullable=False),
        sa.Column("seed", sa.Integer, nullable=False),
        sa.Column("domain", sa.String(32), nullable=False),
        sa.Column("weight", sa.Double, nullable=False),
        sa.Column("flagged", sa.Boolean, nullable=False),
        sa.Column("seconds", sa.Double, nullable=False),
        sa.Column("result", sa.JSON),
        sa.Column("evidence", sa.LargeBinary),
    )
