"""The database: SQLite in the data directory, or a PostgreSQL server."""

from .base import Base, now, owner_column
from .database import Database

__all__ = ["Base", "Database", "now", "owner_column"]
