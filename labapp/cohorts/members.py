"""Who is in a cohort: by roster, or by join code."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from graders.messages import say
from labapp import collation
from labapp.accounts.models import User
from labapp.accounts.passwords import give_password, hashed
from labapp.accounts.service import add_user
from labapp.db import Database
from labapp.fields import Invalid
from labapp.mail.models import Mail

from .audit import AuditContext
from .models import Cohort, Instructor, Invitation, Member
from .placeholders import DETAILS, forget_if_unused
from .roster.rows import Learner


@dataclass(frozen=True)
class Change:
    learner: Learner
    kind: Literal["added", "asked", "updated", "unchanged"]
    """`asked`: they have an account of their own, and must agree."""
    user: User | None = None
    """Without one, the learner gets a new account or, if the address is taken, a placeholder."""


class Members:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, cohort: Cohort, pending_too: bool = False) -> list[Member]:
        with self._db.reading() as session:
            members = session.scalars(select(Member).filter_by(cohort_id=cohort.id)).all()
        wanted = (member for member in members if member.accepted or pending_too)
        return sorted(wanted, key=lambda member: (collation.key(member.label), member.email))

    def get(self, cohort_id: int, user_id: int, pending_too: bool = False) -> Member | None:
        with self._db.reading() as session:
            member = session.get(Member, (cohort_id, user_id))
        return member if member and (member.accepted or pending_too) else None

    def preview(self, audit: AuditContext, learners: Sequence[Learner]) -> list[Change]:
        with self._db.reading() as session:
            return _changes(session, audit, learners)

    def enrol(self, audit: AuditContext, learners: Sequence[Learner]) -> Counter[str]:
        """All or nothing. It removes nobody, and an empty cell erases nothing."""
        with self._db.writing() as session:
            changes, taken = _changes(session, audit, learners), _accounts(session, learners)
            users = [change.user or _newcomer(change.learner, change.learner.email in taken) for change in changes]
            session.add_all(users)
            session.flush()
            members = {member.user_id: member for member in _members(session, audit.cohort)}
            for change, user in zip(changes, users, strict=True):
                if (member := members.get(user.id)) is None:
                    member = Member(cohort_id=audit.cohort.id, user_id=user.id, accepted=change.kind != "asked")
                    member.invited_as = None if user.email == change.learner.email else change.learner.email
                    session.add(member)
                for detail in DETAILS:
                    setattr(member, detail, getattr(change.learner, detail) or getattr(member, detail) or "")
            counts: Counter[str] = Counter(change.kind for change in changes)
            if counts["unchanged"] < len(changes):
                added, updated = counts["added"] + counts["asked"], counts["updated"]
                audit.log(
                    session, say("Imported a roster: {added} added, {updated} updated.", added=added, updated=updated)
                )
            return counts

    def edit(
        self, audit: AuditContext, member: Member, name: str, student_id: str, group_name: str, login: str = ""
    ) -> None:
        """As this cohort knows them. Their account does not change."""
        with self._db.writing() as session:
            others = (other for other in _members(session, audit.cohort) if other.user_id != member.user_id)
            if twin := next((other for other in others if student_id and other.student_id == student_id), None):
                raise Invalid("student_id", say("{email} has this id already.", email=twin.email))
            if stored := session.get(Member, (audit.cohort.id, member.user_id)):
                stored.name, stored.student_id, stored.group_name, stored.login = name, student_id, group_name, login
                details = {"name": name or "–", "id": student_id or "–", "group": group_name or "–"}
                what = say("Set a learner's name to {name}, id to {id} and group to {group}.", **details)
                audit.log(session, what, member.user_id)

    def join(self, cohort: Cohort, user: User) -> None:
        with self._db.writing() as session:
            join_with_code(session, cohort, user)

    def sign_up(self, cohort: Cohort, email: str, name: str, password: str) -> User:
        """A code opens no account that exists: a classmate knows both the code and the address."""
        password_hash = hashed(password)
        with self._db.writing() as session:
            if session.scalar(select(User.id).filter_by(email=email)):
                cause = say("That address has an account. Sign in first, or ask your instructor for your link.")
                raise Invalid("email", cause)
            give_password(session, user := add_user(session, email, name), password_hash)
            join_with_code(session, cohort, user)
            return user

    def answer_invitation(self, cohort_id: int, user: User, accept: bool) -> None:
        with self._db.writing() as session:
            if (member := session.get(Member, (cohort_id, user.id))) and not member.accepted:
                member.accepted = accept
                if not accept:
                    session.delete(member)
                what = say("Accepted the invitation.") if accept else say("Declined the invitation.")
                AuditContext(session.get_one(Cohort, cohort_id), user).log(session, what, user.id)

    def remove(self, audit: AuditContext, user_id: int) -> None:
        with self._db.writing() as session:
            if member := session.get(Member, (audit.cohort.id, user_id)):
                session.delete(member)
                for table in (Invitation, Mail):
                    session.execute(delete(table).filter_by(cohort_id=audit.cohort.id, user_id=user_id))
                if member.user.email or member.user.claimed:
                    audit.log(session, say("Removed a learner."), user_id)
                else:  # an entry about a placeholder would go with it
                    audit.log(session, say("Withdrew the invitation for {email}.", email=member.email))
                    forget_if_unused(session, member.user)


def _newcomer(learner: Learner, address_taken: bool) -> User:
    return User(email=None if address_taken else learner.email, name=learner.name)


def join_with_code(session: Session, cohort: Cohort, user: User) -> None:
    if (member := session.get(Member, (cohort.id, user.id))) is None:
        session.add(member := Member(cohort_id=cohort.id, user_id=user.id, accepted=False))
    if not member.accepted:
        member.accepted = True
        AuditContext(cohort, user).log(session, say("Joined with the code."), user.id)


def _accounts(session: Session, learners: Sequence[Learner]) -> dict[str | None, User]:
    return {user.email: user for user in session.scalars(select(User).where(User.email.in_(x.email for x in learners)))}


def _members(session: Session, cohort: Cohort) -> Sequence[Member]:
    return session.scalars(select(Member).filter_by(cohort_id=cohort.id)).all()


def _by_address(members: Sequence[Member]) -> dict[str, Member]:
    """The address that a roster gave comes before an account's own."""
    own = {member.user.email: member for member in members if member.user.email}
    return own | {member.invited_as: member for member in members if member.invited_as}


def _changes(session: Session, audit: AuditContext, learners: Sequence[Learner]) -> list[Change]:
    accounts, members, actor = _accounts(session, learners), _by_address(_members(session, audit.cohort)), audit.user
    taught = select(Member).join(Instructor, Instructor.cohort_id == Member.cohort_id).where(Member.accepted)
    known = _by_address(session.scalars(taught.where(Instructor.user_id == actor.id)).all()) if actor else {}

    def change(learner: Learner) -> Change:
        if member := members.get(learner.email):
            same = all(getattr(learner, detail) in ("", getattr(member, detail)) for detail in DETAILS)
            return Change(learner, "unchanged" if same else "updated", member.user)
        account = accounts.get(learner.email)
        if actor is None or actor.is_admin:
            return Change(learner, "added", account)
        if member := known.get(learner.email):
            return Change(learner, "added", member.user)
        # Anyone can have taken an address that no admin has vouched for, so its account is not even asked.
        if account and (account.verified or account.is_staff):
            return Change(learner, "asked", account)
        return Change(learner, "added")

    return list(map(change, learners))
