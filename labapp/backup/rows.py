"""Moving every row from one database to another, of either kind."""

from sqlalchemy import Table, func, insert, select
from sqlalchemy.orm import Session

import labapp.accounts.models
import labapp.authoring.models
import labapp.cohorts.models
import labapp.exams.models
import labapp.practice.models
import labapp.quizzes.models
from labapp.db import Base

ROWS_AT_ONCE = 500


def tables() -> list[Table]:
    """Parents first. Labs do not survive a move, so their records stay behind."""
    return [table for table in Base.metadata.sorted_tables if table is not labapp.practice.models.LabRecord.__table__]


def is_unused(session: Session) -> bool:
    """A server that has only been started has made its first admin, and nothing else."""
    filled = {table.name for table in tables() if session.scalar(select(1).select_from(table).limit(1))}
    named = session.scalar(select(func.count(labapp.accounts.models.User.email)))
    return filled <= {"users", "sign_in_links"} and not named


def copy(source: Session, target: Session) -> None:
    for table in tables():
        for rows in source.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE)).mappings().partitions():
            target.execute(insert(table), list(map(dict, rows)))
        if target.get_bind().dialect.name == "postgresql" and (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            target.execute(select(func.setval(sequence, func.coalesce(func.max(column), 0) + 1, False)))
