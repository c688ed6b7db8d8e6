"""PostgreSQL, set up to behave as SQLite does: readers see one moment, and writers take turns."""

from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from labapp.settings import BadSetting

WRITERS_TURN = int.from_bytes(b"labapp", "big")
"""An advisory lock, which is local to one database."""


def engine(url: str) -> Engine:
    try:
        parsed = make_url(url).set(drivername="postgresql+psycopg")
    except (ArgumentError, ValueError):
        raise BadSetting("LABAPP_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:PORT/NAME.") from None
    parsed = parsed.update_query_dict({"connect_timeout": "5", "tcp_user_timeout": "30000", **parsed.query})
    # At most 80 connections, of the 100 that a server allows by default.
    made = create_engine(parsed, pool_size=16, max_overflow=64, pool_pre_ping=True, client_encoding="utf8")
    event.listen(made, "connect", _configure)
    event.listen(made, "begin", _begin)
    return made


class _WithoutNul(StrDumperUnknown):
    """PostgreSQL's text cannot hold NUL, and SQLite's can."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\ufffd"))


def _configure(connection: psycopg.Connection[Any], _: object) -> None:
    connection.adapters.register_dumper(str, _WithoutNul)
    connection.execute("SET lock_timeout = '30s'; SET default_transaction_isolation = 'repeatable read'")
    connection.commit()


def _begin(connection: Connection) -> None:
    if connection.get_execution_options().get("writing"):
        # A snapshot taken now would lack what the writer ahead is about to commit.
        connection.exec_driver_sql(
            f"SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock({WRITERS_TURN})"
        )
