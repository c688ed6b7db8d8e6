from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, String, Text
from sqlalchemy.orm import Mapped, mapped_column

from graders.messages import Message
from labapp.db import Base, now


class Mail(Base):
    """A message that has not been sent yet, or that could not be. The row is deleted once it is sent."""

    __tablename__ = "mails"

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"))
    address: Mapped[str] = mapped_column(String(254))
    language: Mapped[str] = mapped_column(String(8))
    subject: Mapped[dict[str, Any]]
    paragraphs: Mapped[list[Any]] = mapped_column(JSON)
    link: Mapped[str] = mapped_column(Text, default="")
    """A path of the site, which comes after the first paragraph. It may be a secret."""
    sender_id: Mapped[int | None] = mapped_column(ForeignKey("users.id", ondelete="SET NULL"))
    cohort_id: Mapped[int | None] = mapped_column(ForeignKey("cohorts.id", ondelete="CASCADE"))
    created_at: Mapped[datetime] = mapped_column(default=now)
    send_at: Mapped[datetime | None] = mapped_column(default=now)
    """None once it has been given up."""
    tries: Mapped[int] = mapped_column(default=0)
    error: Mapped[str] = mapped_column(Text, default="")

    @property
    def title(self) -> Message:
        return Message.from_json(self.subject)
