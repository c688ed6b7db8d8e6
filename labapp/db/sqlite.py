"""SQLite, set up to lose nothing that it has acknowledged."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

FILE = "labapp.sqlite3"


def engine(path: Path) -> Engine:
    pool = {"pool_size": 64, "max_overflow": -1, "pool_use_lifo": True}  # a new connection reads the schema anew
    made = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": 30}, **pool)
    event.listen(made, "connect", _configure)
    event.listen(made, "begin", _begin)
    return made


def _configure(connection: Any, _: object) -> None:
    connection.isolation_level = None  # the driver's own transactions would leave out reads and schema changes
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE" if connection.get_execution_options().get("writing") else "BEGIN")
