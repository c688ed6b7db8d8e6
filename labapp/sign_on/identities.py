"""Which account is that of someone whom another system has signed in. An address alone opens none that is in use."""

from dataclasses import dataclass

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from labapp.accounts import passwords
from labapp.accounts.models import Role, User, end_sign_in_links
from labapp.cohorts import placeholders
from labapp.cohorts.models import Member
from labapp.db import Database

from .models import Identity


@dataclass(frozen=True)
class Arrival:
    provider: str
    provider_name: str
    subject: str
    name: str = ""
    email: str = ""
    proves_email: bool = False
    """Never so for an LMS."""
    is_instructor: bool | None = None
    """None leaves the role as it is."""


class Identities:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, user: User) -> list[Identity]:
        with self._db.reading() as session:
            return list(session.scalars(select(Identity).filter_by(user_id=user.id).order_by(Identity.id)))

    def count_unlinked(self) -> int:
        """The accounts that only a password opens."""
        alone = select(func.count(User.id)).where(
            User.password_hash.is_not(None), User.id.not_in(select(Identity.user_id))
        )
        with self._db.reading() as session:
            return session.scalar(alone) or 0

    def returning(self, arrival: Arrival) -> User | None:
        with self._db.writing() as session:
            identity = identity_of(session, arrival.provider, arrival.subject)
            return _admit(session, identity, arrival) if identity and identity.user.claimed else None

    def address_is_taken(self, arrival: Arrival) -> bool:
        with self._db.reading() as session:
            return (holder := _holder(session, arrival)) is not None and not _is_only_invited(holder)

    def begin(self, arrival: Arrival) -> User:
        """A new account, or one that has only been invited under the address that is proved."""
        with self._db.writing() as session:
            if (identity := identity_of(session, arrival.provider, arrival.subject)) is None:
                holder = _holder(session, arrival)
                user = holder if holder and _is_only_invited(holder) else User(role=Role.LEARNER)
                if arrival.proves_email and holder in (None, user):
                    user.email = arrival.email
                session.add(identity := _new_identity(arrival, user))
                session.flush()
                end_sign_in_links(session, user)
            identity.user.claimed, identity.user.name = True, arrival.name or identity.user.name
            return _admit(session, identity, arrival)

    def link(self, arrival: Arrival, user: User) -> User:
        """For someone who is signed in both ways. The places that the LMS's roster gave them move to the account."""
        with self._db.writing() as session:
            account = session.get_one(User, user.id)
            if (identity := identity_of(session, arrival.provider, arrival.subject)) is None:
                session.add(identity := _new_identity(arrival, account))
            elif (placeholder := identity.user) != account:
                if placeholder.claimed:
                    raise Problem(say("That sign-in is linked to another account already."))
                identity.user = account
                for member in session.scalars(select(Member).filter_by(user_id=placeholder.id)).all():
                    placeholders.merge(session, member, account)
            return _admit(session, identity, arrival)

    def unlink(self, user: User, identity_id: int) -> None:
        with self._db.writing() as session:
            session.execute(delete(Identity).filter_by(id=identity_id, user_id=user.id))
            has_password = user.password_hash and passwords.are_on(session)
            if not (
                has_password or user.is_admin or session.scalar(select(Identity.id).filter_by(user_id=user.id).limit(1))
            ):
                raise Problem(say("This is the only way to sign in to your account, so it must stay."))


def identity_of(session: Session, provider: str, subject: str) -> Identity | None:
    return session.scalar(select(Identity).filter_by(provider=provider, subject=subject))


def _new_identity(arrival: Arrival, user: User) -> Identity:
    return Identity(
        provider=arrival.provider, subject=arrival.subject, provider_name=arrival.provider_name[:200], user=user
    )


def _holder(session: Session, arrival: Arrival) -> User | None:
    return session.scalar(select(User).filter_by(email=arrival.email)) if arrival.proves_email else None


def _is_only_invited(user: User) -> bool:
    return not (user.claimed or user.is_admin)


def _admit(session: Session, identity: Identity, arrival: Arrival) -> User:
    """No claim makes an admin, or changes one."""
    user = identity.user
    if arrival.is_instructor and user.role == Role.LEARNER:
        user.role, identity.gave_role = Role.INSTRUCTOR, True
        end_sign_in_links(session, user)  # whoever holds one must not come into more
    elif arrival.is_instructor is False and identity.gave_role and user.role == Role.INSTRUCTOR:
        user.role, identity.gave_role = Role.LEARNER, False
    if arrival.proves_email and user.email == arrival.email:
        user.verified = True
        placeholders.offer_places(session, user)
    return user
