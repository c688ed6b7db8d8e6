from datetime import datetime
from typing import Any

from sqlalchemy import String
from sqlalchemy.orm import Mapped, mapped_column

from labapp.db import Base, now


class Job(Base):
    """Work that is not finished. The row is deleted when it is."""

    __tablename__ = "jobs"

    kind: Mapped[str] = mapped_column(String(32), primary_key=True)
    key: Mapped[str] = mapped_column(String(128), primary_key=True)
    """What it is about. Two jobs of one kind with one key never run at the same time."""
    payload: Mapped[dict[str, Any]]
    progress: Mapped[dict[str, Any]]
    """What a page can show while it runs."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    run_at: Mapped[datetime] = mapped_column(default=now)
    """When a worker may take it: for a job that is held, when its lease lapses."""
    holder: Mapped[str | None] = mapped_column(String(128))
    """The token of its lease, which begins with the name of the server's host."""
    tries: Mapped[int] = mapped_column(default=0)
    """How often it has been taken since it last ran to its end."""
    requests: Mapped[int] = mapped_column(default=1)
    """If this grows while the job runs, the job runs again."""
