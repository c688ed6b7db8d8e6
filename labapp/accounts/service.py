"""Users and their roles."""

import secrets
from collections.abc import Callable

from sqlalchemy import bindparam, select, update
from sqlalchemy.orm import Session

from graders.messages import Message, Problem, say
from labapp import fields
from labapp.db import Database

from .models import Role, User, end_sign_in_links

# Building a statement costs more than running it, so those that every request needs are built once.
_BY_SESSION = select(User).where(User.session_key == bindparam("key"))


def add_user(session: Session, email: str, name: str, role: Role = Role.LEARNER) -> User:
    user = User(name=name, role=role)
    give_email(session, user, email)
    session.add(user)
    session.flush()
    return user


def give_email(session: Session, user: User, email: str) -> None:
    address = fields.email(email)
    if address != user.email and session.scalar(select(User.id).filter_by(email=address)):
        raise fields.Invalid("email", say("{email} has an account or an invitation already.", email=address))
    user.email = address


def require_another_admin(session: Session, user: User) -> None:
    if session.scalars(select(User.id).filter_by(role=Role.ADMIN)).all() == [user.id]:
        raise Problem(say("This is the only admin. Make someone else an admin first."))


class Accounts:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.end_links: list[Callable[[Session, User], bool]] = [end_sign_in_links]
        """One for each place that keeps links to an account. It deletes them, and says whether there were any."""

    def get(self, user_id: int) -> User | None:
        with self._db.reading() as session:
            return session.get(User, user_id)

    def by_session(self, session_key: str) -> User | None:
        with self._db.reading() as session:
            return session.scalar(_BY_SESSION, {"key": session_key})

    def with_email(self, email: str, advice: Message | None = None) -> User:
        with self._db.reading() as session:
            if user := session.scalar(select(User).filter_by(email=(address := fields.email(email)))):
                return user
        raise fields.Invalid("email", say("No account has the address {email}.", email=address).then(advice))

    def first_admin(self) -> User:
        with self._db.writing() as session:
            if (user := session.scalar(select(User).filter_by(role=Role.ADMIN).order_by(User.id).limit(1))) is None:
                session.add(user := User(role=Role.ADMIN))
            return user

    def create(self, email: str, name: str, role: Role) -> User:
        with self._db.writing() as session:
            (user := add_user(session, email, name, role)).verified = True
            return user

    def edit(self, user: User, name: str, email: str = "", role: Role | None = None) -> Message | None:
        """Returns a note if links to the account have stopped working."""
        with self._db.writing() as session:
            stored, ends_links = session.get_one(User, user.id), False
            stored.name = name
            if email and fields.email(email) != stored.email:
                ends_links = bool(stored.email)  # a link may be waiting in the old mailbox
                give_email(session, stored, email)
            if role and role != stored.role:
                require_another_admin(session, stored)
                stored.role, ends_links = role, True  # whoever holds a link must not come into more
            ended = [end(session, stored) for end in self.end_links if ends_links]
        return say("Links that were made for this account no longer work. Make a new one.") if any(ended) else None

    def note_language(self, user: User, language: str) -> None:
        if user.language != language:
            with self._db.writing() as session:
                session.execute(update(User).filter_by(id=user.id).values(language=language))

    def sign_out(self, user: User) -> None:
        with self._db.writing() as session:
            session.execute(update(User).where(User.id == user.id).values(session_key=secrets.token_hex(16)))
