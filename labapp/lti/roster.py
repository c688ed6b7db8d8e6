"""The job that brings a cohort's learners, and its gradebook's columns, into line with the LMS."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from labapp.accounts.models import User
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.models import Assignment, Cohort, Instructor, Member
from labapp.cohorts.placeholders import forget_if_unused
from labapp.cohorts.roster.reader import MAX_LEARNERS
from labapp.db import Database, now
from labapp.jobs.lease import Lease
from labapp.jobs.worker import Worker
from labapp.school_settings import is_safe_address
from labapp.sign_on.id_tokens import text_claim
from labapp.sign_on.models import Identity
from labapp.web.remote import RemoteFailure

from . import names
from .courses import ROSTER, SCORES, enrol, member_with_address, note_line_item
from .launches import Person
from .models import LineItem, LinkedContent, LmsCourse, SentScore
from .scores import retry_after
from .services import Services

EVERY_SECONDS = 6 * 3600


class RosterSync:
    def __init__(self, db: Database, services: Services, worker: Worker) -> None:
        self._db, self._services, self._worker = db, services, worker
        worker.handle(ROSTER, self._sync, at_once=4)

    def _sync(self, lease: Lease) -> float | None:
        with self._db.reading() as session:
            if (course := session.get(LmsCourse, int(lease.key))) is None:
                return None
        error = None
        for part in (self._people, self._line_items):
            try:
                part(lease, course)
            except Problem as problem:
                error = error or problem.message.to_json()
        with lease.writing() as session:
            if stored := session.get(LmsCourse, course.id):
                stored.roster_error, stored.synced_at = error, stored.synced_at if error else now()
                self._worker.request(session, SCORES, course.id)
        return retry_after(course.synced_at or lease.created_at) if error else EVERY_SECONDS

    def _people(self, lease: Lease, course: LmsCourse) -> None:
        """Nothing changes until every page has come."""
        if not course.roster_url:
            return
        media_type, people = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json", dict[str, Person]()
        for page in self._services.pages(course, names.ROSTER_SCOPE, course.roster_url, media_type, dict):
            if not isinstance(members := page.get("members"), list):
                raise RemoteFailure(course.roster_url, "the reply has no list of members")
            people |= {person.subject: person for person in map(partial(_person, course), members) if person}
            if len(people) > MAX_LEARNERS:
                raise Problem(say("A roster can have at most {count} learners.", count=MAX_LEARNERS))
        if not people:  # not even its instructor, so this is no reason to empty the cohort
            raise RemoteFailure(course.roster_url, "the list of members is empty")
        lease.write(partial(_bring_into_line, course, list(people.values())))

    def _line_items(self, lease: Lease, course: LmsCourse) -> None:
        """So that a column gets its scores before anyone has opened its link, and one that is gone gets no more."""
        if not (course.line_items_url and course.line_items_scope):
            return
        media_type = "application/vnd.ims.lis.v2.lineitemcontainer+json"
        pages = self._services.pages(course, course.line_items_scope, course.line_items_url, media_type, list)
        found = [(text_claim(item, "resourceId"), text_claim(item, "id")) for page in pages for item in page]
        with lease.writing() as session:
            for content, url in found:
                linked = session.get(LinkedContent, (course.id, content)) if content.isprintable() else None
                if linked and is_safe_address(url):
                    note_line_item(session, course, session.get_one(Assignment, linked.assignment_id), url)
            refusing = select(SentScore.line_item_id).where(SentScore.error.is_not(None))
            unlisted = LineItem.url.not_in([url for _, url in found if is_safe_address(url)])
            session.execute(delete(LineItem).filter_by(course_id=course.id).where(unlisted, LineItem.id.in_(refusing)))


def _person(course: LmsCourse, member: Any) -> Person | None:
    if not (0 < len(subject := text_claim(member, "user_id")) <= 255 and subject.isprintable()):
        raise RemoteFailure(course.roster_url, "a member has no user_id")
    active = member.get("status", "Active") == "Active"
    return (
        Person.of(member, subject, text_claim(member, "lis_person_sourcedid"), member.get("roles")) if active else None
    )


def _bring_into_line(course: LmsCourse, people: Sequence[Person], session: Session) -> None:
    """Only those whom this platform has named are ever taken out.

    Moodle lists a non-editing teacher as a learner, and launches them as an instructor. So an instructor stays one
    for as long as they are listed at all, or until they launch as a learner.
    """
    if session.get(LmsCourse, course.id) is None:
        return
    provider, audit = course.platform.provider, AuditContext(session.get_one(Cohort, course.cohort_id), None)
    known = {each.subject: each.user for each in session.scalars(select(Identity).filter_by(provider=provider))}
    added, teaching = 0, set(session.scalars(select(Instructor.user_id).filter_by(cohort_id=course.cohort_id)))
    for person in (person for person in people if person.role == names.LEARNER):
        if person.subject not in known:
            if (namesake := member_with_address(session, course.cohort_id, person.email)) and namesake.user.claimed:
                continue  # their first launch asks whether that is their account
            known[person.subject] = user = User(name=person.name)
            session.add(
                Identity(provider=provider, subject=person.subject, provider_name=course.platform.name, user=user)
            )
            session.flush()
        if known[person.subject].id not in teaching:
            added += enrol(session, course, known[person.subject], person)
    if added:
        audit.log(session, say("Learners added from the LMS: {count}.", count=added))
    for roles, model in (([names.LEARNER], Member), ([names.LEARNER, names.INSTRUCTOR], Instructor)):
        staying = {known[person.subject].id for person in people if person.role in roles and person.subject in known}
        gone = {user.id for user in known.values() if not user.is_admin} - staying
        for user_id in gone.intersection(session.scalars(select(model.user_id).filter_by(cohort_id=course.cohort_id))):
            session.execute(delete(model).filter_by(cohort_id=course.cohort_id, user_id=user_id))
            user = session.get_one(User, user_id)
            audit.log(session, say("Removed someone whom the LMS no longer lists."), user_id if user.claimed else None)
            forget_if_unused(session, user)
