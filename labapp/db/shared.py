"""Single values that all the servers on one database share. Run as a program, it stores the session key there."""

import contextlib
import secrets

from sqlalchemy import String, Text, select, table
from sqlalchemy.orm import Mapped, Session, mapped_column

from graders.messages import Problem
from labapp.settings import SECRETS, Settings

from .base import Base
from .database import Database

SESSION_KEY, CATALOG, PASSWORDS, LTI_KEY = "session-key", "catalog", "passwords", "lti-key"


class SharedValue(Base):
    __tablename__ = "shared_values"

    name: Mapped[str] = mapped_column(String(32), primary_key=True)
    value: Mapped[str] = mapped_column(Text)


def value_of(session: Session, name: str) -> str | None:
    return session.scalar(select(SharedValue.value).filter_by(name=name))


def mark_changed(session: Session, name: str) -> None:
    session.merge(SharedValue(name=name, value=secrets.token_hex(8)))


def session_key(db: Database, settings: Settings) -> str:
    """Sessions, and the keys to labs in pods, rest on it. So the one that an earlier release kept in a file is kept."""
    with db.writing() as session:
        if key := value_of(session, SESSION_KEY):
            return key
        with contextlib.suppress(FileNotFoundError):
            key = (settings.data_dir / SECRETS / SESSION_KEY).read_text()
        in_use = select(1).select_from(table("users")).limit(1)
        if key is None and settings.replicas > 1 and session.scalar(in_use):
            raise Problem(
                "The session key is still in the data directory of the server that used this database before. "
                "Start this release once with that directory, and it moves the key into the database."
            )
        session.add(
            stored := SharedValue(name=SESSION_KEY, value=key if key and len(key) >= 64 else secrets.token_hex(32))
        )
        return stored.value


if __name__ == "__main__":
    (database := Database(from_env := Settings.from_env())).migrate()
    session_key(database, from_env)
