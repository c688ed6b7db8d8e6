from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from labapp.db import Base, owner_column


class Platform(Base):
    __tablename__ = "lti_platforms"
    __table_args__ = (UniqueConstraint("issuer", "client_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    name: Mapped[str] = mapped_column(String(200))
    issuer: Mapped[str] = mapped_column(String(500))
    client_id: Mapped[str] = mapped_column(String(255))
    deployments: Mapped[list[str]]
    authorization_url: Mapped[str] = mapped_column(Text)
    token_url: Mapped[str] = mapped_column(Text)
    keys_url: Mapped[str] = mapped_column(Text)
    audience: Mapped[str] = mapped_column(Text, default="")
    """Of requests for an access token, if that is not `token_url`."""
    sites: Mapped[list[str]]
    """Origins besides its own whose pages may show ours in a frame."""

    @property
    def provider(self) -> str:
        """As its users' identities name it."""
        return f"lti:{self.id}"


class LmsCourse(Base):
    """What LTI calls a context. It is one cohort."""

    __tablename__ = "lti_courses"
    __table_args__ = (UniqueConstraint("platform_id", "deployment", "context_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    platform_id: Mapped[int] = owner_column("lti_platforms.id")
    deployment: Mapped[str] = mapped_column(String(255))
    context_id: Mapped[str] = mapped_column(String(255))
    cohort_id: Mapped[int] = owner_column("cohorts.id", unique=True)
    title: Mapped[str] = mapped_column(String(200))
    roster_url: Mapped[str] = mapped_column(Text, default="")
    line_items_url: Mapped[str] = mapped_column(Text, default="")
    line_items_scope: Mapped[str] = mapped_column(Text, default="")
    synced_at: Mapped[datetime | None]
    roster_error: Mapped[dict[str, Any] | None]
    scores_error: Mapped[dict[str, Any] | None]

    platform: Mapped[Platform] = relationship(lazy="joined", innerjoin=True)


class LinkedContent(Base):
    """The assignment that a course's links to some content lead to. A copied course has the same links."""

    __tablename__ = "lti_contents"

    course_id: Mapped[int] = owner_column("lti_courses.id", primary_key=True)
    content: Mapped[str] = mapped_column(String(128), primary_key=True)
    assignment_id: Mapped[int] = owner_column("assignments.id")


class LineItem(Base):
    """A column of the LMS's gradebook."""

    __tablename__ = "lti_line_items"

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = owner_column("lti_courses.id", index=True)
    assignment_id: Mapped[int] = owner_column("assignments.id")
    url: Mapped[str] = mapped_column(Text)


class SentScore(Base):
    """What the LMS has of one learner in one column."""

    __tablename__ = "lti_scores"

    line_item_id: Mapped[int] = owner_column("lti_line_items.id", primary_key=True)
    user_id: Mapped[int] = mapped_column(ForeignKey("users.id", ondelete="CASCADE"), primary_key=True, index=True)
    percent: Mapped[float | None]
    tried_at: Mapped[datetime]
    """The timestamp of the last try, by which the LMS puts them in order."""
    error: Mapped[dict[str, Any] | None]
    """Why the last try failed. What the LMS has is then not known."""
