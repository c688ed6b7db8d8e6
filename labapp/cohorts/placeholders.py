"""Moving a learner's place in a cohort between their account and a placeholder. See `invitations`."""

from collections.abc import Iterator

from sqlalchemy import ColumnElement, Table, delete, select, tuple_, update
from sqlalchemy.orm import Session

from labapp.accounts.models import User
from labapp.db import Base

from .models import Invitation, Member

DETAILS = ("name", "student_id", "group_name", "login")


def yields_address(holder: User) -> bool:
    """An account that only a roster has made, and that no one has opened, has no better right to its address."""
    return not (holder.claimed or holder.verified or holder.is_staff)


def take_address(session: Session, holder: User) -> None:
    """The holder becomes a placeholder. Its cohorts go on showing the address."""
    session.execute(update(Member).filter_by(user_id=holder.id, invited_as=None).values(invited_as=holder.email))
    holder.email = None
    session.flush()


def split_off(session: Session, member: Member) -> None:
    """The place goes to a new placeholder, with its overrides, extensions and links."""
    member.invited_as, member.accepted = member.email, True  # a placeholder has no work to show
    session.add(placeholder := User())
    session.flush()
    _move(session, member, placeholder)


def merge(session: Session, member: Member, account: User) -> None:
    """A placeholder's place goes to the account. Where both have a row, the account's own is kept."""
    placeholder, member.invited_as = member.user, None if member.email == account.email else member.email
    if own := session.get(Member, (member.cohort_id, account.id)):
        own.accepted, own.invited_as = own.accepted or member.accepted, member.invited_as
        for detail in DETAILS:
            setattr(own, detail, getattr(member, detail) or getattr(own, detail))
    session.execute(delete(Invitation).filter_by(cohort_id=member.cohort_id, user_id=placeholder.id))
    _move(session, member, account)
    forget_if_unused(session, placeholder)


def offer_places(session: Session, account: User) -> None:
    """To an account that has just proved its address: those that wait under it. Its owner is asked about each."""
    session.flush()
    waiting = select(Member).join(User).where(Member.invited_as == account.email, User.email.is_(None), ~User.claimed)
    for member in session.scalars(waiting).all():
        member.accepted = False
        merge(session, member, account)


def forget_if_unused(session: Session, user: User) -> None:
    session.flush()
    if not (user.email or user.claimed or user.is_staff or session.scalar(select(Member).filter_by(user_id=user.id))):
        session.execute(delete(User).filter_by(id=user.id))


def _move(session: Session, member: Member, target: User) -> None:
    session.flush()
    session.expunge(member)
    for table, of_cohort in _learners_tables(member.cohort_id):
        theirs = (of_cohort, table.c.user_id == member.user_id)
        if table.c.user_id.primary_key:
            rest = [column for column in table.primary_key if column is not table.c.user_id]
            held = select(*rest).where(table.c.user_id == target.id).correlate(None)
            session.execute(delete(table).where(*theirs, tuple_(*rest).in_(held)))
        session.execute(update(table).where(*theirs).values(user_id=target.id))


def _learners_tables(cohort_id: int) -> Iterator[tuple[Table, ColumnElement[bool]]]:
    """Each table whose rows name a user and go with a cohort, directly or through an assignment or an exam."""
    for table in Base.metadata.sorted_tables:
        for key in table.foreign_keys if "user_id" in table.c and table.name != "instructors" else ():
            parent = key.column.table
            if parent.name == "cohorts":
                yield table, key.parent == cohort_id
            elif key.ondelete == "CASCADE" and "cohort_id" in parent.c:
                yield table, key.parent.in_(select(key.column).where(parent.c.cohort_id == cohort_id))
