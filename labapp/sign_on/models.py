from sqlalchemy import ForeignKey, String, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from labapp.accounts.models import User
from labapp.db import Base


class Identity(Base):
    """Who an account's owner is to another system."""

    __tablename__ = "identities"
    __table_args__ = (UniqueConstraint("provider", "subject"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), index=True)
    provider: Mapped[str] = mapped_column(String(600))
    """`oidc:ISSUER`, or `lti:ID` of a platform."""
    subject: Mapped[str] = mapped_column(String(255))
    provider_name: Mapped[str] = mapped_column(String(200))
    gave_role: Mapped[bool] = mapped_column(default=False)
    """Its claim made the account an instructor's, and so its claim can take that back."""

    user: Mapped[User] = relationship(lazy="joined", innerjoin=True)
