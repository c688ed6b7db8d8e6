import hashlib
import secrets
from datetime import datetime
from functools import partial

from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from labapp.db import Base, now


class User(Base):
    __tablename__ = "users"

    id: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(String(32), unique=True, default=partial(secrets.token_hex, 16))
    """Permanent and never reused, unlike `id`. It names the user's workspaces and gives their seeds."""
    session_key: Mapped[str] = mapped_column(String(32), unique=True, default=partial(secrets.token_hex, 16))
    """What a session cookie holds. Changing it signs the user out everywhere."""
    created_at: Mapped[datetime] = mapped_column(default=now)

    # What Flask-Login asks of a user.
    is_authenticated = is_active = True
    is_anonymous = False

    def get_id(self) -> str:
        return self.session_key

    def seed_for(self, exercise_id: str) -> int:
        return int.from_bytes(hashlib.sha256(f"{self.key}/{exercise_id}".encode()).digest()[:4], "big") >> 1


class SignInLink(Base):
    __tablename__ = "sign_in_links"

    digest: Mapped[str] = mapped_column(String(64), primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    expires_at: Mapped[datetime]
