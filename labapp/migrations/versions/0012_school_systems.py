"""Logins from rosters, mail, accounts at other systems, LTI, and help during a class."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def _id() -> sa.Column[int]:
    return sa.Column("id", sa.Integer, primary_key=True)


def _owner(name: str, table: str, **options: Any) -> sa.Column[int]:
    return sa.Column(
        name, sa.Integer, sa.ForeignKey(f"{table}.id", ondelete="CASCADE"), **{"nullable": False, **options}
    )


def _text(name: str, length: int = 0, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(length) if length else sa.Text, nullable=False, **options)


def _numbered(name: str, *parts: Any) -> None:
    op.create_table(name, _id(), *parts, sqlite_autoincrement=True)


def upgrade() -> None:
    _accounts_and_mail()
    _lti()
    _numbered(
        "raised_hands",
        _owner("user_id", "users", unique=True),
        _owner("cohort_id", "cohorts", index=True),
        _text("text", 200),
        sa.Column("created_at", sa.DateTime, nullable=False),
        _text("consent", 8),
        sa.Column("lab_id", sa.String(32)),
        sa.Column("helper_id", sa.Integer, sa.ForeignKey("users.id", ondelete="SET NULL")),
    )


def _accounts_and_mail() -> None:
    op.add_column("members", sa.Column("login", sa.String(200), nullable=False, server_default=""))
    op.add_column("users", sa.Column("language", sa.String(8)))
    op.add_column("invitations", sa.Column("mailed_to", sa.String(254)))
    op.add_column("notices", sa.Column("mailed", sa.Boolean, nullable=False, server_default=sa.true(), index=True))
    op.create_table(
        "one_time_tokens",
        _text("digest", 64, primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False, index=True),
    )
    _numbered(
        "mails",
        _owner("user_id", "users", nullable=True),
        _text("address", 254),
        _text("language", 8),
        sa.Column("subject", sa.JSON, nullable=False),
        sa.Column("paragraphs", sa.JSON, nullable=False),
        _text("link"),
        sa.Column("sender_id", sa.Integer, sa.ForeignKey("users.id", ondelete="SET NULL")),
        _owner("cohort_id", "cohorts", nullable=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("send_at", sa.DateTime),
        sa.Column("tries", sa.Integer, nullable=False),
        _text("error"),
    )
    _numbered(
        "identities",
        _owner("user_id", "users", index=True),
        _text("provider", 600),
        _text("subject", 255),
        _text("provider_name", 200),
        sa.Column("gave_role", sa.Boolean, nullable=False),
        sa.UniqueConstraint("provider", "subject"),
    )


def _lti() -> None:
    _numbered(
        "lti_platforms",
        _text("name", 200),
        _text("issuer", 500),
        _text("client_id", 255),
        sa.Column("deployments", sa.JSON, nullable=False),
        *map(_text, ("authorization_url", "token_url", "keys_url", "audience")),
        sa.Column("sites", sa.JSON, nullable=False),
        sa.UniqueConstraint("issuer", "client_id"),
    )
    _numbered(
        "lti_courses",
        _owner("platform_id", "lti_platforms"),
        _text("deployment", 255),
        _text("context_id", 255),
        _owner("cohort_id", "cohorts", unique=True),
        _text("title", 200),
        *map(_text, ("roster_url", "line_items_url", "line_items_scope")),
        sa.Column("synced_at", sa.DateTime),
        sa.Column("roster_error", sa.JSON),
        sa.Column("scores_error", sa.JSON),
        sa.UniqueConstraint("platform_id", "deployment", "context_id"),
    )
    op.create_table(
        "lti_contents",
        _owner("course_id", "lti_courses", primary_key=True),
        _text("content", 128, primary_key=True),
        _owner("assignment_id", "assignments"),
    )
    _numbered(
        "lti_line_items",
        _owner("course_id", "lti_courses", index=True),
        _owner("assignment_id", "assignments"),
        _text("url"),
    )
    op.create_table(
        "lti_scores",
        _owner("line_item_id", "lti_line_items", primary_key=True),
        _owner("user_id", "users", primary_key=True, index=True),
        sa.Column("percent", sa.Double),
        sa.Column("tried_at", sa.DateTime, nullable=False),
        sa.Column("error", sa.JSON),
    )
