"""Jobs, a lab's explicit state, and what authoring kept in memory."""

from datetime import UTC, datetime

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "jobs",
        sa.Column("kind", sa.String(32), primary_key=True),
        sa.Column("key", sa.String(128), primary_key=True),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("payload", "progress")),
        *(sa.Column(name, sa.DateTime, nullable=False) for name in ("created_at", "run_at")),
        sa.Column("holder", sa.String(128)),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("tries", "requests")),
    )
    op.add_column("drafts", sa.Column("last_proof", sa.JSON))
    op.create_table(
        "tryouts",
        sa.Column("draft_id", sa.Integer, sa.ForeignKey("drafts.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("user_id", sa.Integer, sa.ForeignKey("users.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("files", sa.JSON, nullable=False),
    )
    _labs()


def _labs() -> None:
    added = {"timed": sa.Boolean, "sets_files_aside": sa.Boolean, "has_place": sa.Boolean, "boots": sa.Integer}
    added_times = {"asked_at": sa.DateTime, "seen_at": sa.DateTime}
    for name, kind in {**added, **added_times, "needs": sa.JSON}.items():
        op.add_column("labs", sa.Column(name, kind))
    # Only the disk says whether a lab that had ended or was starting has a saved cluster. Each is taken to be asleep,
    # and the server marks it as failed once it finds none.
    fill = """
        UPDATE labs SET timed = (substr(exercise_id, 1, 6) = '_exam-'), sets_files_aside = FALSE,
            has_place = (state = 'ready'), boots = 1, asked_at = created_at, seen_at = :now,
            state = CASE state WHEN 'ready' THEN 'ready' WHEN 'leaving' THEN 'destroying' ELSE 'asleep' END
    """
    op.execute(sa.text(fill).bindparams(sa.bindparam("now", datetime.now(UTC).replace(tzinfo=None), sa.DateTime)))
    with op.batch_alter_table("labs") as labs:
        for name in (*added, *added_times):
            labs.alter_column(name, nullable=False)
