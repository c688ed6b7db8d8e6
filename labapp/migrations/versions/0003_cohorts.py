"""Accounts with roles, cohorts and their grades, and what is authored in the browser."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def _required(name: str, kind: Any, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **options)


def _owner(table: str, **options: Any) -> sa.Column[int]:
    return _required(f"{table}_id", sa.Integer, sa.ForeignKey(f"{table}s.id", ondelete="CASCADE"), **options)


def _id() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True)


def _created() -> sa.Column[Any]:
    return _required("created_at", sa.DateTime)


def upgrade() -> None:
    _accounts()
    _cohorts()
    _grades()
    _authoring()


def _accounts() -> None:
    op.add_column("users", sa.Column("email", sa.String(254)))
    op.add_column("users", _required("name", sa.String(200), server_default=""))
    op.add_column("users", _required("role", sa.String(16), server_default="learner"))
    op.add_column("users", sa.Column("password_hash", sa.String(200)))
    op.add_column("users", _required("claimed", sa.Boolean, server_default=sa.false()))
    op.create_index("ix_users_email", "users", ["email"], unique=True)
    op.execute("UPDATE users SET role = 'admin', claimed = TRUE")  # the one user so far is the operator
    op.add_column("sign_in_links", _required("sets_password", sa.Boolean, server_default=sa.false()))
    op.create_table(
        "api_tokens",
        _id(),
        _required("digest", sa.String(64), unique=True),
        _owner("user", index=True),
        _required("name", sa.String(200)),
        _created(),
    )


def _cohorts() -> None:
    op.create_table(
        "cohorts",
        _id(),
        _required("name", sa.String(200), unique=True),
        _required("time_zone", sa.String(64)),
        sa.Column("join_code", sa.String(16), unique=True),
        _created(),
    )
    op.create_table("instructors", _owner("cohort", primary_key=True), _owner("user", primary_key=True))
    op.create_table(
        "members",
        _owner("cohort", primary_key=True),
        _owner("user", primary_key=True, index=True),
        *(_required(name, sa.String(200)) for name in ("name", "student_id", "group_name")),
        _required("accepted", sa.Boolean),
    )
    op.create_table(
        "audit_entries",
        _id(),
        _owner("cohort", index=True),
        sa.Column("actor_id", sa.Integer, sa.ForeignKey("users.id", ondelete="SET NULL")),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), index=True),
        _required("what", sa.JSON),
        _required("reason", sa.Text),
        _created(),
    )


def _grades() -> None:
    scores = ["user_id", "exercise_id", "created_at", "outcome", "points", "max_points"]
    op.create_index("ix_attempts_scores", "attempts", scores)
    op.create_table(
        "assignments",
        _id(),
        _owner("cohort", index=True),
        _required("title", sa.String(200)),
        _required("items", sa.JSON),
        sa.Column("opens_at", sa.DateTime),
        sa.Column("due_at", sa.DateTime),
        _required("latest", sa.Boolean),
        *(_required(name, sa.Double) for name in ("weight", "late_percent", "hint_percent", "solution_percent")),
    )
    for table, columns in (
        ("extensions", [_required("due_at", sa.DateTime)]),
        ("overrides", [_required("percent", sa.Double), _required("reason", sa.Text)]),
    ):
        op.create_table(
            table, _owner("assignment", primary_key=True), _owner("user", primary_key=True, index=True), *columns
        )
    op.create_table(
        "corrections",
        _owner("attempt", primary_key=True),
        _owner("cohort", primary_key=True),
        _required("version", sa.String(64), sa.ForeignKey("exercise_versions.digest")),
        _required("points", sa.Integer),
        _required("max_points", sa.Integer),
        _required("result", sa.JSON),
        sa.Column("caveat", sa.JSON),
    )
    op.create_table(
        "disputes",
        _id(),
        _owner("cohort", index=True),
        _owner("attempt"),
        _required("check_name", sa.String(128)),
        _required("text", sa.Text),
        _required("state", sa.String(16)),
        _required("reply", sa.Text),
        _created(),
        sa.UniqueConstraint("attempt_id", "cohort_id", "check_name"),
    )


def _authoring() -> None:
    op.create_table(
        "drafts",
        _id(),
        _required("name", sa.String(64), unique=True),
        _required("is_quiz", sa.Boolean),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="SET NULL")),
        sa.Column("origin", sa.String(64)),
        _required("files", sa.JSON),
        sa.Column("proved", sa.String(64)),
        _required("withdrawn", sa.Boolean),
        _required("updated_at", sa.DateTime),
    )
    op.create_table(
        "publications",
        sa.Column("draft_id", sa.Integer, sa.ForeignKey("drafts.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        _required("files", sa.JSON),
        _created(),
    )
