"""An LMS's course as a cohort: who is in it, and which assignment each link leads to."""

from itertools import count

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from labapp.accounts.models import User
from labapp.cohorts import placeholders
from labapp.cohorts.assignments import Assignments, Rules, assign
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.models import EXAM, Assignment, Cohort, Instructor, Member
from labapp.db import Database
from labapp.jobs.worker import Worker
from labapp.sign_on.models import Identity

from . import names
from .launches import Launch, Person
from .models import LineItem, LinkedContent, LmsCourse, Platform

ROSTER, SCORES, WATCH = "lms-roster", "lms-scores", "lms-watch"
"""Kinds of job."""


class LmsCourses:
    def __init__(self, db: Database, assignments: Assignments, worker: Worker) -> None:
        self._db, self._assignments, self._worker = db, assignments, worker

    def of_launch(self, launch: Launch) -> LmsCourse | None:
        with self._db.reading() as session:
            return _course(session, launch)

    def of_cohort(self, cohort_id: int) -> LmsCourse | None:
        with self._db.reading() as session:
            return session.scalar(select(LmsCourse).filter_by(cohort_id=cohort_id))

    def may_have_account(self, launch: Launch) -> bool:
        """Only what their own course shows, so that a launch cannot be used to look for accounts."""
        with self._db.reading() as session:
            course = _course(session, launch)
            namesake = course and member_with_address(session, course.cohort_id, launch.person.email)
        return launch.person.role == names.INSTRUCTOR or bool(namesake and namesake.user.claimed)

    def enter(self, launch: Launch, platform: Platform, user: User, chosen: Cohort | None = None) -> LmsCourse:
        """`chosen` is for a course that has no cohort yet. Without it, one is made."""
        with self._db.writing() as session:
            course = _course(session, launch) or self._connect(session, launch, platform, user, chosen)
            course.title, course.roster_url = (
                launch.context_title or course.title,
                launch.roster_url or course.roster_url,
            )
            if launch.line_items_url:
                course.line_items_url, course.line_items_scope = launch.line_items_url, launch.line_items_scope
            audit = AuditContext(session.get_one(Cohort, course.cohort_id), user)
            if launch.person.role == names.LEARNER:
                if not user.is_admin and (teaching := session.get(Instructor, (course.cohort_id, user.id))):
                    session.delete(teaching)
                    audit.log(
                        session, say("Came in from the LMS as a learner, so is no longer an instructor."), user.id
                    )
                if enrol(session, course, session.get_one(User, user.id), launch.person):
                    audit.log(session, say("Came in from the LMS."), user.id)
            elif session.get(Instructor, (course.cohort_id, user.id)) is None:
                session.add(Instructor(cohort_id=course.cohort_id, user_id=user.id))
                audit.log(session, say("Came in from the LMS as an instructor."), user.id)
            if launch.person.role == names.INSTRUCTOR or course.synced_at is None:
                self._worker.request(session, ROSTER, course.id)
            return course

    def _connect(
        self, session: Session, launch: Launch, platform: Platform, user: User, chosen: Cohort | None
    ) -> LmsCourse:
        if chosen and session.scalar(select(LmsCourse.id).filter_by(cohort_id=chosen.id)):
            raise Problem(say("{name} belongs to another course already.", name=chosen.name))
        cohort, title = chosen, launch.context_title or platform.name[:190]
        if cohort is None:
            taken = set(session.scalars(select(Cohort.name)))
            name = next(
                name for number in count(1) if (name := f"{title} ({number})".removesuffix(" (1)")) not in taken
            )
            session.add(cohort := Cohort(name=name, time_zone="UTC"))
            session.flush()
        where = {"deployment": launch.deployment, "context_id": launch.context_id, "title": title}
        session.add(course := LmsCourse(platform_id=platform.id, cohort_id=cohort.id, **where))
        session.flush()
        AuditContext(cohort, user).log(
            session, say("Connected the course {title} of {name}.", title=title, name=platform.name)
        )
        self._worker.request(session, WATCH, "all")
        return course

    def disconnect(self, audit: AuditContext) -> None:
        with self._db.writing() as session:
            if course := session.scalar(select(LmsCourse).filter_by(cohort_id=audit.cohort.id)):
                session.delete(course)
                audit.log(session, say("Disconnected the LMS."))

    def assignment(self, course: LmsCourse, content: str, user: User | None, line_item_url: str = "") -> Assignment:
        """The one that the cohort has for this content, or else a new one with the usual rules."""
        with self._db.writing() as session:
            assignment = self.linked(session, course, content, user)
            if line_item_url and note_line_item(session, course, assignment, line_item_url):
                self._worker.request(session, SCORES, course.id)
            return assignment

    def linked(self, session: Session, course: LmsCourse, content: str, user: User | None) -> Assignment:
        if known := session.get(LinkedContent, (course.id, content)):
            return session.get_one(Assignment, known.assignment_id)
        title, items = ("", [content]) if content.startswith(EXAM) else self._assignments.resolve(content)
        theirs = session.scalars(select(Assignment).filter_by(cohort_id=course.cohort_id).order_by(Assignment.id))
        if (assignment := next((each for each in theirs if each.items == items), None)) is None:
            if content.startswith(EXAM):
                raise Problem(
                    say("This link is to an exam that this cohort does not have. Its instructor must pick it again.")
                )
            audit = AuditContext(session.get_one(Cohort, course.cohort_id), user if user and user.is_staff else None)
            assignment = assign(session, audit, title, items, Rules())
        session.add(LinkedContent(course_id=course.id, content=content, assignment_id=assignment.id))
        return assignment


def _course(session: Session, launch: Launch) -> LmsCourse | None:
    where = {"platform_id": launch.platform_id, "deployment": launch.deployment, "context_id": launch.context_id}
    return session.scalar(select(LmsCourse).filter_by(**where))


def note_line_item(session: Session, course: LmsCourse, assignment: Assignment, url: str) -> bool:
    """Whether that is news. A link that was picked again keeps its column, which then gets the new content's scores."""
    known = session.scalar(select(LineItem).filter_by(course_id=course.id, url=url))
    if known is None:
        session.add(LineItem(course_id=course.id, assignment_id=assignment.id, url=url))
    elif known.assignment_id == assignment.id:
        return False
    else:
        known.assignment_id = assignment.id
    return True


def member_with_address(session: Session, cohort_id: int, address: str) -> Member | None:
    """One whom no LMS has named, and so who came by a roster or a code."""
    from_an_lms = select(Identity.user_id).where(Identity.provider.startswith("lti:"))
    others = select(Member).join(User).where(Member.cohort_id == cohort_id, Member.user_id.not_in(from_an_lms))
    return (
        session.scalar(others.where((Member.invited_as == address) | (User.email == address)).limit(1))
        if address
        else None
    )


def enrol(session: Session, course: LmsCourse, user: User, person: Person) -> bool:
    """Whether they are new. A roster's row that no one has opened becomes theirs, and its account does not."""
    is_new = session.get(Member, (course.cohort_id, user.id)) is None
    if is_new and (row := member_with_address(session, course.cohort_id, person.email)) and not row.user.claimed:
        placeholders.merge(session, row, user)
    if (member := session.get(Member, (course.cohort_id, user.id))) is None:
        session.add(member := Member(cohort_id=course.cohort_id, user_id=user.id, name="", student_id=""))
    member.accepted, member.name, member.student_id = (
        True,
        person.name or member.name,
        member.student_id or person.student_id,
    )
    if person.email:
        member.invited_as = None if person.email == user.email else person.email
    return is_new
