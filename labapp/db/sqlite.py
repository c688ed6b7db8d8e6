"""SQLite, set up to lose nothing that it has acknowledged."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from graders.messages import Problem

FILE = "labapp.sqlite3"


def engine(path: Path) -> Engine:
    pool = {"pool_size": 64, "max_overflow": -1, "pool_use_lifo": True}  # a new connection reads the schema anew
    made = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 30}, **pool)
    event.listen(made, "connect", _configure)
    event.listen(made, "begin", _begin)
    return made


@contextlib.contextmanager
def changing_schema(engine: Engine) -> Iterator[Connection]:
    """One transaction, with foreign keys off: rebuilding a table drops it, and would take all that cascades from it."""
    with engine.connect() as connection:
        driver: Any = connection.connection.driver_connection
        driver.execute("PRAGMA foreign_keys = OFF")  # it has no effect inside a transaction
        try:
            with connection.begin():
                changes = driver.total_changes
                yield connection
                if driver.total_changes > changes and (broken := driver.execute("PRAGMA foreign_key_check").fetchone()):
                    raise Problem(f"The database was left as it is: a row of {broken[0]} names a row that is gone.")
        finally:
            driver.execute("PRAGMA foreign_keys = ON")


def _configure(connection: Any, _: object) -> None:
    connection.isolation_level = None  # the driver's own transactions would leave out reads and schema changes
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def _begin(connection: Connection) -> None:
    if connection.get_execution_options().get("writing"):
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:  # it takes no lock and so cannot fail, and a page has up to a dozen
        driver: Any = connection.connection.driver_connection
        driver.execute("BEGIN")
