"""Transactions, and migrations."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from alembic.util import CommandError
from sqlalchemy import Connection, event
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.orm import Session

from graders.messages import Problem
from labapp.settings import Settings

from . import sqlite

MIGRATIONS = Path(__file__).parents[1] / "migrations"
LONGEST_OUTAGE = 3600

T = TypeVar("T")


class Database:
    def __init__(self, settings: Settings) -> None:
        if settings.database_url:
            from . import postgresql  # its driver is slow to import

            self.engine = postgresql.engine(settings.database_url)
            self.name = f'The database "{self.engine.url.database}"'
        else:
            self.engine = sqlite.engine(settings.data_path("database") / sqlite.FILE)
            self.name = str(self.engine.url.database)
        self._for_writing = self.engine.execution_options(writing=True)
        self._writer = threading.Lock()

    @contextlib.contextmanager
    def reading(self) -> Iterator[Session]:
        """One moment's view of everything."""
        with Session(self.engine) as session:
            yield session

    @contextlib.contextmanager
    def writing(self) -> Iterator[Session]:
        """One transaction. Writers take turns, so what it has read stays true until it ends."""
        with self._turn(), Session(self._for_writing, expire_on_commit=False) as session, session.begin():
            yield session

    @contextlib.contextmanager
    def _turn(self) -> Iterator[None]:
        """SQLite makes a waiting writer sleep for up to 100 ms at a time, so this server's writers queue here."""
        queued = self.engine.dialect.name == "sqlite" and self._writer.acquire(timeout=1)
        try:
            yield
        finally:
            if queued:
                self._writer.release()

    def close(self) -> None:
        """A connection that a background thread still has is closed when it comes back."""
        event.listen(self.engine, "checkin", lambda connection, record: record.invalidate())
        self.engine.dispose()

    def retry(self, work: Callable[[], T]) -> T:
        """For the background, where no one can try again: wait out a database that is away or full."""
        deadline = time.monotonic() + LONGEST_OUTAGE
        while True:
            try:
                return work()
            except OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(1)

    def migrate(self, revision: str = "head") -> None:
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        try:
            with self.named_in_errors(), self._changing_schema() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, revision)
        except CommandError as error:
            raise Problem(f"{self.name} was written by a newer release, and was left as it is. ({error})") from error

    def _changing_schema(self) -> contextlib.AbstractContextManager[Connection]:
        engine = self._for_writing
        return sqlite.changing_schema(engine) if engine.dialect.name == "sqlite" else engine.begin()

    def is_current(self) -> bool:
        """Whether its tables are those of this release."""
        with self.named_in_errors(), self.engine.connect() as connection:
            found = MigrationContext.configure(connection).get_current_revision()
        return found == ScriptDirectory(MIGRATIONS).get_current_head()

    @contextlib.contextmanager
    def named_in_errors(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            cause = str(error.orig).strip().partition("\n")[0]
            raise Problem(f"{self.name} cannot be opened, and was left as it is: {cause}.") from error
