"""Who is in a cohort: by roster, or by join code."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from labapp import collation, fields
from labapp.accounts.models import User
from labapp.accounts.passwords import give_password, hashed
from labapp.accounts.service import add_user
from labapp.db import Database

from .audit import Desk
from .models import Cohort, Instructor, Member
from .roster.reader import Learner

DETAILS = ("name", "student_id", "group_name")


@dataclass(frozen=True)
class Change:
    learner: Learner
    kind: Literal["added", "asked", "updated", "unchanged"]
    """`asked`: they have an account of their own, and must agree."""


class Members:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, cohort: Cohort, pending_too: bool = False) -> list[Member]:
        with self._db.reading() as session:
            members = session.scalars(select(Member).filter_by(cohort_id=cohort.id)).all()
        wanted = (member for member in members if member.accepted or pending_too)
        return sorted(wanted, key=lambda member: (collation.key(member.label), member.user.email or ""))

    def get(self, cohort_id: int, user_id: int) -> Member | None:
        """One who has accepted."""
        with self._db.reading() as session:
            return session.scalar(select(Member).filter_by(cohort_id=cohort_id, user_id=user_id, accepted=True))

    def preview(self, desk: Desk, learners: Sequence[Learner]) -> list[Change]:
        with self._db.reading() as session:
            return _changes(session, desk, learners)

    def enrol(self, desk: Desk, learners: Sequence[Learner]) -> Counter[str]:
        """All or nothing. It removes nobody, and an empty cell erases nothing."""
        with self._db.writing() as session:
            changes, users = _changes(session, desk, learners), _users(session, learners)
            for learner in learners:
                if learner.email not in users:
                    users[learner.email] = User(email=learner.email, name=learner.name)
                    session.add(users[learner.email])
            session.flush()
            members = _members(session, desk.cohort)
            for change in changes:
                user = users[change.learner.email]
                if (member := members.get(user.id)) is None:
                    session.add(
                        member := Member(cohort_id=desk.cohort.id, user_id=user.id, accepted=change.kind != "asked")
                    )
                for detail in DETAILS:
                    setattr(member, detail, getattr(change.learner, detail) or getattr(member, detail) or "")
            counts: Counter[str] = Counter(change.kind for change in changes)
            if counts["unchanged"] < len(changes):
                added, updated = counts["added"] + counts["asked"], counts["updated"]
                desk.log(
                    session, say("Imported a roster: {added} added, {updated} updated.", added=added, updated=updated)
                )
            return counts

    def join(self, cohort: Cohort, user: User) -> None:
        with self._db.writing() as session:
            _join(session, cohort, user)

    def sign_up(self, cohort: Cohort, email: str, name: str, password: str) -> User:
        """A code opens no account that exists: a classmate knows both the code and the address."""
        name, password_hash = fields.line(name, say("The name")), hashed(password)
        with self._db.writing() as session:
            if session.scalar(select(User.id).filter_by(email=fields.email(email))):
                raise Problem(say("That address has an account. Sign in first, or ask your instructor for your link."))
            give_password(session, user := add_user(session, email, name), password_hash)
            _join(session, cohort, user)
            return user

    def answer_invitation(self, cohort_id: int, user: User, accept: bool) -> None:
        with self._db.writing() as session:
            if (member := session.get(Member, (cohort_id, user.id))) and not member.accepted:
                member.accepted = accept
                if not accept:
                    session.delete(member)

    def remove(self, desk: Desk, user_id: int) -> None:
        with self._db.writing() as session:
            if member := session.get(Member, (desk.cohort.id, user_id)):
                session.delete(member)
                desk.log(session, say("Removed a learner."), user_id)

    def hand_over(self, desk: Desk, members: Sequence[Member]) -> list[User]:
        """The accounts for which a password link may be made. Whoever holds the link can take the account."""
        with self._db.writing() as session:
            for member in members:
                others = select(Member.cohort_id).filter_by(user_id=member.user_id, accepted=True)
                if desk.user and not desk.user.is_admin and (member.user.claimed or member.user.is_staff):
                    taught = session.scalars(select(Instructor.cohort_id).filter_by(user_id=desk.user.id))
                    if member.user.is_staff or not set(taught) >= set(session.scalars(others)):
                        raise Problem(say("This account is used beyond your cohorts, so only an admin can reset it."))
                desk.log(session, say("Made a link to set a password."), member.user_id)
        return [member.user for member in members]


def _join(session: Session, cohort: Cohort, user: User) -> None:
    if (member := session.get(Member, (cohort.id, user.id))) is None:
        session.add(member := Member(cohort_id=cohort.id, user_id=user.id, accepted=False))
    if not member.accepted:
        member.accepted = True
        Desk(cohort, user).log(session, say("Joined with the code."), user.id)


def _users(session: Session, learners: Sequence[Learner]) -> dict[str | None, User]:
    return {user.email: user for user in session.scalars(select(User).where(User.email.in_(x.email for x in learners)))}


def _members(session: Session, cohort: Cohort) -> dict[int, Member]:
    return {member.user_id: member for member in session.scalars(select(Member).filter_by(cohort_id=cohort.id))}


def _changes(session: Session, desk: Desk, learners: Sequence[Learner]) -> list[Change]:
    users, members, actor = _users(session, learners), _members(session, desk.cohort), desk.user
    taught = select(Member.user_id).join(Instructor, Instructor.cohort_id == Member.cohort_id).where(Member.accepted)
    known = set(session.scalars(taught.where(Instructor.user_id == actor.id))) if actor else set()

    def change(learner: Learner) -> Change:
        user = users.get(learner.email)
        if user and (member := members.get(user.id)):
            same = all(getattr(learner, detail) in ("", getattr(member, detail)) for detail in DETAILS)
            return Change(learner, "unchanged" if same else "updated")
        stranger = user and actor and not actor.is_admin and user.id not in known and (user.claimed or user.is_staff)
        return Change(learner, "asked" if stranger else "added")

    return list(map(change, learners))
