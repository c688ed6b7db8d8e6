"""A user's data. What an export holds and what a deletion removes both follow the database's own cascades."""

import contextlib
import json
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from datetime import datetime
from typing import IO, Any

from sqlalchemy import ColumnElement, Table, delete, select
from sqlalchemy.orm import Session

from graders.cluster import Files
from graders.messages import Problem
from labapp.accounts.models import User
from labapp.accounts.service import require_another_admin
from labapp.db import Base, Database
from labapp.exams.models import LAB_PREFIX, Exam, ExamState
from labapp.labs.service import Labs
from labapp.runtime.host.workspace import FileProblem, Workspace
from labapp.submissions.store import unpacked

SECRETS = frozenset(["password_hash", "session_key", "digest", "key", "seed", "replaces", "link"])
"""Columns that would let the reader sign in, or work out answers."""
_IS_OVER = Exam.state == ExamState.FINISHED
"""Of any other exam, even one that was called off, the rows and the starter files would give the paper away."""


class Privacy:
    def __init__(self, db: Database, labs: Labs) -> None:
        self._db, self._labs = db, labs

    def export(self, user: User) -> IO[bytes]:
        """A ZIP file with each table's rows as JSON lines, and the files that the editor can open."""
        file = tempfile.TemporaryFile()  # noqa: SIM115 (the response closes it)
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            with self._db.reading() as session:
                for table, theirs in _tables(Base.metadata.tables["users"], User.id == user.id):
                    _write_rows(archive, session, table, theirs)
                taken = set(session.scalars(select(Exam.lab_name).where(Exam.user_id == user.id, _IS_OVER)))
            for folder in sorted(self._labs.workspaces(user).glob("*")):
                if folder.name.startswith(LAB_PREFIX) and folder.name not in taken:
                    continue
                lab = self._labs.running_in(user, folder.name)
                files: Files | Workspace = lab.files if lab else Workspace(folder)
                for name in files.names():
                    with contextlib.suppress(FileProblem, Problem):
                        archive.writestr(f"workspaces/{folder.name}/{name}", files.read(name))
        file.seek(0)
        return file

    def delete(self, user: User) -> None:
        with self._db.reading() as session:
            require_another_admin(session, user)
        self._labs.discard_and_wait(user)
        with contextlib.suppress(FileNotFoundError):
            shutil.rmtree(self._labs.workspaces(user))
        with self._db.writing() as session:
            require_another_admin(session, user)
            session.execute(delete(User).filter_by(id=user.id))


def _tables(table: Table, theirs: ColumnElement[bool]) -> Iterator[tuple[Table, ColumnElement[bool]]]:
    if table is Exam.__table__:
        theirs &= _IS_OVER
    yield table, theirs
    for child in Base.metadata.sorted_tables:
        for key in child.foreign_keys:
            if key.column.table is table and key.ondelete == "CASCADE":
                yield from _tables(child, key.parent.in_(select(key.column).where(theirs)))


def _write_rows(archive: zipfile.ZipFile, session: Session, table: Table, theirs: ColumnElement[bool]) -> None:
    query = select(*(column for column in table.columns if column.name not in SECRETS)).where(theirs)
    with archive.open(f"{table.name}.jsonl", "w", force_zip64=True) as file:
        for row in session.execute(query).mappings():
            file.write(json.dumps(dict(row), default=_plain).encode() + b"\n")


def _plain(value: datetime | bytes) -> Any:
    return value.isoformat() if isinstance(value, datetime) else unpacked(value).to_json()
