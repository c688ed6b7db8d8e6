"""Links with which an instructor lets a learner in.

An address may be unproved, and the instructor who makes a link can use it. So a link opens only the cohorts that its
maker teaches. Any other cohort waits under a placeholder, an account with no address, until its own link is used too or
the address is proved.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from labapp.accounts.links import INVITATION_LIFETIME, LINK_LIFETIME, SETS_PASSWORD
from labapp.accounts.models import User
from labapp.accounts.passwords import give_password, hashed, require_on
from labapp.accounts.service import give_email
from labapp.accounts.tokens import digest_of
from labapp.db import Database, now

from . import placeholders
from .audit import AuditContext
from .models import Cohort, Instructor, Invitation, Member


@dataclass(frozen=True)
class Invited:
    """Whom a link is for."""

    member: Member
    cohort: Cohort
    address_taken: bool
    """By an account that this link does not open. Its owner can add the cohort by giving their password."""


class Invitations:
    def __init__(self, db: Database) -> None:
        self._db = db

    def issue(self, audit: AuditContext, members: Sequence[Member]) -> list[str]:
        """Earlier links stay good until one is used: they may be in the post."""
        with self._db.writing() as session:
            return [make_link(session, audit, member) for member in members]

    def invited(self, token: str) -> Invited | None:
        """Looking does not use the link up, since mail scanners follow links."""
        with self._db.reading() as session:
            if (found := _usable(session, token)) is None:
                return None
            member, _ = found
            holder = _other_holder(session, member)
            taken = holder is not None and not placeholders.yields_address(holder)
            return Invited(member, session.get_one(Cohort, member.cohort_id), taken)

    def accept(self, token: str, name: str, email: str, password: str) -> User | None:
        """`email` is used only if the invited address is another account's."""
        password_hash = hashed(password)
        with self._db.writing() as session:
            if (found := _usable(session, token)) is None:
                return None
            member, issuer = found
            user, holder = member.user, _other_holder(session, member)
            for other in _beyond(session, issuer, user):
                if other.cohort_id != member.cohort_id:
                    placeholders.split_off(session, other)
            if holder and placeholders.yields_address(holder):
                placeholders.take_address(session, holder)
                holder = None
            give_email(session, user, user.email or (email or member.email if holder else member.email))
            if user.email != member.email:
                what = say("Accepted the invitation for {invited} under another address.", invited=member.email)
                AuditContext(session.get_one(Cohort, member.cohort_id), user).log(session, what, user.id)
            give_password(session, user, password_hash)
            proved = session.get_one(Invitation, digest_of(token)).mailed_to == user.email
            user.name, user.verified = name, proved or bool(issuer and issuer.is_admin)
            if proved:
                placeholders.offer_places(session, user)
            return user

    def add_to(self, token: str, account: User) -> bool:
        """Give the invited place to an account whose owner has signed in. False if the link is spent."""
        with self._db.writing() as session:
            if (found := _usable(session, token)) is None or found[0].user.claimed:
                return False
            cohort = session.get_one(Cohort, found[0].cohort_id)
            placeholders.merge(session, found[0], account)
            AuditContext(cohort, account).log(session, say("Accepted the invitation."), account.id)
            return True


def make_link(session: Session, audit: AuditContext, member: Member, mailed_to: str | None = None) -> str:
    require_on(session)
    token, user = secrets.token_urlsafe(24), session.get_one(User, member.user_id)
    if not _may_open(session, audit.user, user):
        raise Problem(say("This account is used beyond your cohorts, so only an admin can reset it."))
    session.execute(delete(Invitation).where(Invitation.user_id == user.id, Invitation.expires_at < now()))
    names = {"cohort_id": audit.cohort.id, "user_id": user.id, "issuer_id": audit.user and audit.user.id}
    end = now() + (LINK_LIFETIME if user.claimed else INVITATION_LIFETIME)
    session.add(
        Invitation(digest=digest_of(token), replaces=_state(user), expires_at=end, mailed_to=mailed_to, **names)
    )
    audit.log(
        session,
        say("Mailed a link to set a password.") if mailed_to else say("Made a link to set a password."),
        user.id,
    )
    return SETS_PASSWORD + token


def invitation_works(session: Session, token: str) -> bool:
    return _usable(session, token) is not None


def end_invitations(session: Session, user: User) -> bool:
    ended = delete(Invitation).filter_by(user_id=user.id).returning(Invitation.replaces)
    return _state(user) in session.scalars(ended).all()


def _state(user: User) -> str:
    """A link is spent once this has changed."""
    return digest_of(user.password_hash or "") if user.claimed else ""


def _beyond(session: Session, issuer: User | None, user: User) -> list[Member]:
    """The user's places in cohorts that the issuer does not teach."""
    if issuer and issuer.is_admin:
        return []
    taught = select(Instructor.cohort_id).filter_by(user_id=issuer.id if issuer and issuer.is_staff else None)
    theirs = select(Member).filter_by(user_id=user.id)
    return list(session.scalars(theirs.where(Member.cohort_id.not_in(taught))))


def _may_open(session: Session, issuer: User | None, user: User) -> bool:
    if issuer and issuer.is_admin:
        return True
    return not user.is_staff and not (user.claimed and any(each.accepted for each in _beyond(session, issuer, user)))


def _usable(session: Session, token: str) -> tuple[Member, User | None] | None:
    """The link's learner and its issuer. What was checked when it was made is checked again."""
    link = session.get(Invitation, digest_of(token))
    if link is None or link.expires_at <= now() or not (member := session.get(Member, (link.cohort_id, link.user_id))):
        return None
    issuer = session.get(User, link.issuer_id) if link.issuer_id else None
    usable = member.accepted and link.replaces == _state(member.user) and _may_open(session, issuer, member.user)
    return (member, issuer) if usable else None


def _other_holder(session: Session, member: Member) -> User | None:
    """The account that has a placeholder's address."""
    return None if member.user.email else session.scalar(select(User).filter_by(email=member.email))
