"""Moving every row from one database to another, of either kind."""

import sqlalchemy
from sqlalchemy import Table, delete, func, insert, select, text
from sqlalchemy.orm import Session

import labapp.accounts.models
import labapp.authoring.models
import labapp.cohorts.models
import labapp.courses.models
import labapp.db.shared
import labapp.exams.models
import labapp.helping.models
import labapp.lti.models
import labapp.mail.models
import labapp.practice.models
import labapp.preparing.models
import labapp.quizzes.models
import labapp.sign_on.models
import labapp.submissions.models
from labapp.db import Base

ROWS_AT_ONCE = 500
LEFT_BEHIND = ("labs", "jobs", "sent_forms", "password_guesses", "raised_hands", "mails")
"""Labs do not survive a move, a restored copy must not send old mail, and the rest is of use only for minutes."""
_COUNTERS = sqlalchemy.table("sqlite_sequence", sqlalchemy.column("name"), sqlalchemy.column("seq"))


def tables() -> list[Table]:
    """Parents first."""
    return [table for table in Base.metadata.sorted_tables if table.name not in LEFT_BEHIND]


def is_unused(session: Session) -> bool:
    """A server that has only been started has made its first admin, and nothing else."""
    filled = {table.name for table in tables() if session.scalar(select(1).select_from(table).limit(1))}
    named = session.scalar(select(func.count(labapp.accounts.models.User.email)))
    return filled <= {"users", "sign_in_links", "shared_values"} and not named


def copy(source: Session, target: Session) -> None:
    for table in tables():
        for rows in source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)).mappings().partitions():
            target.execute(insert(table), list(map(dict, rows)))
        if (column := table.autoincrement_column) is not None:
            highest = source.scalar(select(func.max(column))) or 0
            _count_from(target, table, max(highest, _last_id(source, table)))


def _sequence(session: Session, table: Table) -> str | None:
    """Its name, on PostgreSQL."""
    on_sqlite = session.get_bind().dialect.name == "sqlite"
    return None if on_sqlite else session.scalar(select(func.pg_get_serial_sequence(table.name, "id")))


def _last_id(session: Session, table: Table) -> int:
    """The last that was given out. Its row may have been deleted, and no other may get it."""
    if sequence := _sequence(session, table):
        return int(session.scalar(text(f"SELECT last_value - (NOT is_called)::int FROM {sequence}")))
    return session.scalar(select(_COUNTERS.c.seq).where(_COUNTERS.c.name == table.name)) or 0


def _count_from(session: Session, table: Table, last_id: int) -> None:
    if sequence := _sequence(session, table):
        session.execute(select(func.setval(sequence, last_id + 1, False)))
    else:
        session.execute(delete(_COUNTERS).where(_COUNTERS.c.name == table.name))
        session.execute(insert(_COUNTERS).values(name=table.name, seq=last_id))
