"""Users, their labs, and what they have done in exercises."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _user() -> sa.Column[int]:
    return sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), nullable=False)


def upgrade() -> None:
    op.create_table(
        "users",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String(32), nullable=False, unique=True),
        sa.Column("session_key", sa.String(32), nullable=False, unique=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "sign_in_links",
        sa.Column("digest", sa.String(64), primary_key=True),
        _user(),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "labs",
        sa.Column("id", sa.String(32), primary_key=True),
        _user(),
        sa.Column("exercise_id", sa.String(64), nullable=False),
        sa.Column("backend", sa.String(16), nullable=False),
        sa.Column("state", sa.String(16), nullable=False),
        sa.Column("notice", sa.JSON),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_labs_user_id", "labs", ["user_id"])
    op.create_table(
        "exercise_versions",
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("exercise_id", sa.String(64), nullable=False),
        sa.Column("files", sa.JSON, nullable=False),
    )
    op.create_table(
        "attempts",
        sa.Column("id", sa.Integer, primary_key=True),
        _user(),
        sa.Column("exercise_id", sa.String(64), nullable=False),
        sa.Column("version", sa.String(64), sa.ForeignKey("exercise_versions.digest"), nullable=False),
        sa.Column("seed", sa.Integer, nullable=False),
        sa.Column("cgroups", sa.Boolean, nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("max_points", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("result", sa.JSON, nullable=False),
        sa.Column("evidence", sa.LargeBinary, nullable=False),
    )
    op.create_index("ix_attempts_user_id_exercise_id", "attempts", ["user_id", "exercise_id"])
    op.create_table(
        "reveals",
        sa.Column("id", sa.Integer, primary_key=True),
        _user(),
        sa.Column("exercise_id", sa.String(64), nullable=False),
        sa.Column("step_id", sa.String(64), nullable=False),
        sa.Column("kind", sa.String(16), nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("user_id", "exercise_id", "step_id", "kind", "number"),
    )
