"""Cohorts, and who teaches them."""

import secrets
import unicodedata

from sqlalchemy import Select, delete, select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from graders.text import suggestion
from labapp import collation, confirmation, fields
from labapp.accounts.models import Role, User
from labapp.db import Database

from . import clock
from .audit import AuditContext
from .models import Cohort, Instructor, Member
from .placeholders import forget_if_unused

CODE_LETTERS, CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 10


class Cohorts:
    def __init__(self, db: Database) -> None:
        self._db = db

    def create(self, name: str, time_zone: str, instructor: User | None) -> Cohort:
        with self._db.writing() as session:
            _describe(session, cohort := Cohort(), name, time_zone)
            session.add(cohort)
            session.flush()
            if instructor:
                session.add(Instructor(cohort_id=cohort.id, user_id=_staff(instructor).id))
            return cohort

    def get(self, cohort_id: int) -> Cohort | None:
        with self._db.reading() as session:
            return session.get(Cohort, cohort_id)

    def named(self, name: str) -> Cohort:
        with self._db.reading() as session:
            by_name = {cohort.name: cohort for cohort in session.scalars(select(Cohort))}
        if (name := fields.tidy(name)) not in by_name:
            advice = suggestion(name, by_name) or "Make it with labapp cohort create."
            raise Problem(f'There is no cohort "{name}". {advice}')
        return by_name[name]

    def with_code(self, typed: str) -> Cohort:
        code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:80]))).upper()
        with self._db.reading() as session:
            if cohort := session.scalar(select(Cohort).filter_by(join_code=code)):
                return cohort
        raise fields.Invalid("code", say("No cohort has that code. Ask your instructor whether it is still open."))

    def taught_by(self, user: User) -> list[Cohort]:
        """An admin has them all."""
        query = select(Cohort) if user.is_admin else select(Cohort).join(Instructor).filter_by(user_id=user.id)
        with self._db.reading() as session:
            return (
                sorted(session.scalars(query), key=lambda cohort: collation.key(cohort.name)) if user.is_staff else []
            )

    def taught_only_by(self, user: User) -> list[Cohort]:
        query = (
            select(Cohort).join(Instructor).filter_by(user_id=user.id).where(Cohort.id.not_in(_others_than(user.id)))
        )
        with self._db.reading() as session:
            return list(session.scalars(query.order_by(Cohort.name))) if user.is_staff else []

    def teaches(self, user: User, cohort_id: int) -> bool:
        with self._db.reading() as session:
            return user.is_admin or (user.is_staff and session.get(Instructor, (cohort_id, user.id)) is not None)

    def joined_by(self, user: User) -> list[tuple[Cohort, Member]]:
        query = select(Cohort, Member).join(Member).where(Member.user_id == user.id)
        with self._db.reading() as session:
            return sorted(session.execute(query), key=lambda pair: collation.key(pair[0].name))

    def instructors(self, cohort: Cohort) -> list[User]:
        with self._db.reading() as session:
            return list(session.scalars(select(User).join(Instructor).filter_by(cohort_id=cohort.id).order_by(User.id)))

    def edit(self, audit: AuditContext, name: str, time_zone: str) -> None:
        with self._db.writing() as session:
            _describe(session, cohort := session.get_one(Cohort, audit.cohort.id), name, time_zone)
            audit.log(session, say("Named the cohort {name}, in {zone}.", name=cohort.name, zone=cohort.time_zone))

    def set_code(self, audit: AuditContext, wanted: bool) -> None:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        with self._db.writing() as session:
            session.get_one(Cohort, audit.cohort.id).join_code = code if wanted else None
            audit.log(session, say("Made a new join code.") if wanted else say("Turned the join code off."))

    def add_instructor(self, audit: AuditContext, user: User) -> None:
        with self._db.writing() as session:
            session.merge(Instructor(cohort_id=audit.cohort.id, user_id=_staff(user).id))
            audit.log(session, say("Added an instructor."), user.id)

    def remove_instructor(self, audit: AuditContext, user_id: int, confirmed: str = "") -> None:
        with self._db.writing() as session:
            if instructor := session.get(Instructor, (audit.cohort.id, user_id)):
                if not session.scalar(_others_than(user_id).where(Instructor.cohort_id == audit.cohort.id)):
                    text = say("{name} will have no instructor, and only an admin will see it.", name=audit.cohort.name)
                    confirmation.require(text, confirmed)
                session.delete(instructor)
                audit.log(session, say("Removed an instructor."), user_id)

    def delete(self, cohort: Cohort) -> None:
        """Accounts and attempts are the learners', and stay."""
        with self._db.writing() as session:
            users = session.scalars(select(User).join(Member).filter_by(cohort_id=cohort.id)).all()
            session.execute(delete(Cohort).filter_by(id=cohort.id))
            for user in users:
                forget_if_unused(session, user)


def _others_than(user_id: int) -> Select[int]:
    """The cohorts that someone else teaches."""
    return select(Instructor.cohort_id).join(User).where(User.id != user_id, User.role != Role.LEARNER).correlate(None)


def _describe(session: Session, cohort: Cohort, name: str, time_zone: str) -> None:
    name = fields.line(name, say("The name"))
    if name != cohort.name and session.scalar(select(Cohort.id).filter_by(name=name)):
        raise fields.Invalid("name", say('There is a cohort named "{name}" already.', name=name))
    cohort.name, cohort.time_zone = name, clock.zone_named(time_zone)


def _staff(user: User) -> User:
    if not user.is_staff:
        raise fields.Invalid(
            "email", say("{email} is a learner. An admin can make them an instructor.", email=user.email)
        )
    return user
