from sqlalchemy import ForeignKey, String
from sqlalchemy.orm import Mapped, mapped_column

from labapp.db import Base


class PassedItem(Base):
    """A lesson that the learner says they have read, or anything on their path that they chose to skip."""

    __tablename__ = "passed_items"

    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True)
    item: Mapped[str] = mapped_column(String(64), primary_key=True)
