"""The learner's path, fresh values for an exercise, and tasks that are held back for exams."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def _owner(name: str, table: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    with op.batch_alter_table("reveals", table_kwargs={"sqlite_autoincrement": True}) as reveals:
        reveals.add_column(sa.Column("round", sa.Integer, nullable=False, server_default="0"))
        reveals.drop_constraint("uq_reveals_user_id_exercise_id_step_id_kind_number", type_="unique")
        reveals.create_unique_constraint(
            "uq_reveals_once", ["user_id", "exercise_id", "round", "step_id", "kind", "number"]
        )
    op.create_table(
        "rounds",
        _owner("user_id", "users"),
        sa.Column("exercise_id", sa.String(64), primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
    )
    op.create_table("passed_items", _owner("user_id", "users"), sa.Column("item", sa.String(64), primary_key=True))
    op.create_table(
        "held_tasks", _owner("cohort_id", "cohorts"), sa.Column("exercise_id", sa.String(64), primary_key=True)
    )
    op.add_column("exams", sa.Column("hard", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("exams", sa.Column("on_hosts", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("exam_tasks", sa.Column("installed", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("exam_tasks", sa.Column("seen_before", sa.Boolean, nullable=False, server_default=sa.false()))
