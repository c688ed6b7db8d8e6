"""The jobs that send scores to the LMS.

No change is queued. A course's job sends whatever differs from what the LMS last accepted, so an older score can never
follow a newer one, and every way of changing a score is covered.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from urllib.parse import urlsplit

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from graders.messages import Message
from labapp.cohorts.gradebook import Gradebook
from labapp.cohorts.members import Members
from labapp.cohorts.models import Assignment, AuditEntry, Cohort, Member
from labapp.db import Database, now
from labapp.exams.models import CohortExam, Exam, ExamState
from labapp.jobs.lease import Lease
from labapp.jobs.worker import Worker
from labapp.rounding import rounded
from labapp.sign_on.models import Identity
from labapp.submissions.models import Submission
from labapp.web.remote import RemoteFailure

from . import names
from .courses import ROSTER, SCORES, WATCH
from .models import LineItem, LmsCourse, SentScore
from .services import Services

LOOK_EVERY_SECONDS, SHORTEST_WAIT, LONGEST_WAIT = 3, 5, 900
TO_THE_SECOND = timedelta(seconds=1)
"""Some platforms compare timestamps no more finely."""


def retry_after(failing_since: datetime) -> float:
    return min(max((now() - failing_since).total_seconds() / 2, SHORTEST_WAIT), LONGEST_WAIT)


@dataclass(frozen=True)
class Delivery:
    line_item: LineItem
    assignment: Assignment
    member: Member
    subject: str
    percent: float | None
    last: SentScore | None
    handed_in: datetime | None
    """When the last of the work that counts was done."""

    @property
    def error(self) -> Message | None:
        return Message.from_json(self.last.error) if self.last and self.last.error else None


class Scores:
    def __init__(self, db: Database, services: Services, worker: Worker) -> None:
        self._db, self._services, self._worker = db, services, worker
        worker.handle(WATCH, self._watch)
        worker.handle(SCORES, self._deliver, at_once=4)

    def resume(self) -> None:
        with self._db.writing() as session:
            for course_id in session.scalars(select(LmsCourse.id)).all():
                self._worker.request(session, ROSTER, course_id)
                self._worker.request(session, WATCH, "all")

    def try_now(self, course: LmsCourse) -> None:
        with self._db.writing() as session:
            for kind in (ROSTER, SCORES):
                self._worker.request(session, kind, course.id)

    def has_failures(self, course: LmsCourse) -> bool:
        failed = (
            select(SentScore.user_id).join(LineItem).filter_by(course_id=course.id).where(SentScore.error.is_not(None))
        )
        members = select(Member.user_id).filter_by(cohort_id=course.cohort_id)
        with self._db.reading() as session:
            return bool(
                course.roster_error
                or course.scores_error
                or session.scalar(failed.where(SentScore.user_id.in_(members)).limit(1))
            )

    def columns(self, course: LmsCourse) -> list[tuple[LineItem, Assignment]]:
        with self._db.reading() as session:
            query = select(LineItem, Assignment).join(Assignment).where(LineItem.course_id == course.id)
            return [(item, assignment) for item, assignment in session.execute(query.order_by(LineItem.id))]

    def waiting(self, course: LmsCourse) -> list[Delivery]:
        """A provisional score waits until it is settled, and is not among these."""
        columns = self.columns(course)
        with self._db.reading() as session:
            cohort = session.get_one(Cohort, course.cohort_id)
            identities = select(Identity.user_id, Identity.subject).filter_by(provider=course.platform.provider)
            subjects = dict(
                session.execute(
                    identities.join(Member, Member.user_id == Identity.user_id).where(Member.cohort_id == cohort.id)
                ).all()
            )
            sent = session.scalars(select(SentScore).join(LineItem).filter_by(course_id=course.id))
            last = {(each.line_item_id, each.user_id): each for each in sent}
        members, found = [member for member in Members(self._db).of(cohort) if member.user_id in subjects], []
        for row in Gradebook(self._db).rows(
            cohort, [assignment for _, assignment in columns], members if columns else []
        ):
            for (item, assignment), score in zip(columns, row.scores, strict=True):
                percent, before = (
                    None if score.percent is None else rounded(score.percent),
                    last.get((item.id, row.member.user_id)),
                )
                if not score.provisional and (
                    percent != (before.percent if before else None) or (before and before.error)
                ):
                    handed_in = max((part.counted.work.at for part in score.parts if part.counted), default=None)
                    subject = subjects[row.member.user_id]
                    found.append(Delivery(item, assignment, row.member, subject, percent, before, handed_in))
        return found

    def _deliver(self, lease: Lease) -> float | None:
        with self._db.reading() as session:
            if (course := session.get(LmsCourse, int(lease.key))) is None:
                return None
        refused, outage = False, None
        try:
            for delivery in self.waiting(course):
                refused |= not self._send(lease, course, delivery)
        except RemoteFailure as failure:
            outage = failure.message.to_json()
        if outage != course.scores_error:
            lease.write(
                lambda session: session.execute(update(LmsCourse).filter_by(id=course.id).values(scores_error=outage))
            )
        return retry_after(lease.created_at) if outage or refused else None

    def _send(self, lease: Lease, course: LmsCourse, delivery: Delivery) -> bool:
        """False if the platform refuses this score. It raises if the platform cannot take any."""
        self._services.token(course, names.SCORE_SCOPE)
        at = max(now(), delivery.last.tried_at + TO_THE_SECOND) if delivery.last else now()
        score: dict[str, object] = {"userId": delivery.subject, "timestamp": at.isoformat(timespec="milliseconds")}
        if delivery.percent is None:  # a score with no figure clears the one before
            score |= {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
        else:
            score |= {"activityProgress": "Completed", "gradingProgress": "FullyGraded"}
            score |= {"scoreGiven": delivery.percent, "scoreMaximum": 100}
        if delivery.handed_in:  # or the LMS takes the time of this delivery
            score["submission"] = {"submittedAt": delivery.handed_in.isoformat(timespec="milliseconds")}
        url, headers = urlsplit(delivery.line_item.url), {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
        if "/api/lti/courses/" in url.path:  # Canvas would count each score as a new attempt, and perhaps a late one
            score["https://canvas.instructure.com/lti/submission"] = {"new_submission": False}
        address = url._replace(path=url.path.rstrip("/") + "/scores").geturl()
        try:
            self._services.call(course, names.SCORE_SCOPE, "POST", address, headers, json=score, expecting=None)
        except RemoteFailure as failure:
            lease.write(partial(_note, delivery, at, failure.message))
            if failure.status in (0, 401, 429) or failure.status > 500:
                raise
            return False
        lease.write(partial(_note, delivery, at, None))
        return True

    def _watch(self, lease: Lease) -> None:
        """A score changes by a submission, at the end of an exam, or by something that is in the audit log."""
        seen = None
        while True:
            with self._db.reading() as session:
                if not (courses := dict(session.execute(select(LmsCourse.cohort_id, LmsCourse.id)).all())):
                    return
                latest = _Latest.of(session)
                changed = set(courses) if seen is None else latest.cohorts_changed_since(session, seen)
            if due := [courses[cohort] for cohort in changed if cohort in courses]:
                with lease.writing() as session:
                    for course_id in due:
                        self._worker.request(session, SCORES, course_id)
            seen = latest
            lease.pause(LOOK_EVERY_SECONDS)


@dataclass(frozen=True)
class _Latest:
    submission: int
    audit_entry: int
    exams_finished: int

    @classmethod
    def of(cls, session: Session) -> "_Latest":
        finished = select(func.count(Exam.id)).filter_by(state=ExamState.FINISHED)
        queries = (select(func.max(Submission.id)), select(func.max(AuditEntry.id)), finished)
        return cls(*(session.scalar(query) or 0 for query in queries))

    def cohorts_changed_since(self, session: Session, earlier: "_Latest") -> set[int]:
        if self == earlier:
            return set()
        working = select(Submission.user_id).where(Submission.id > earlier.submission)
        queries = [
            select(Member.cohort_id).where(Member.user_id.in_(working)),
            select(AuditEntry.cohort_id).where(AuditEntry.id > earlier.audit_entry),
            *[select(CohortExam.cohort_id)] * (self.exams_finished != earlier.exams_finished),
        ]
        return {cohort for query in queries for cohort in session.scalars(query.distinct())}


def _note(delivery: Delivery, at: datetime, error: Message | None, session: Session) -> None:
    item, user = delivery.line_item.id, delivery.member.user_id
    if session.get(LineItem, item) and session.get(Member, (delivery.member.cohort_id, user)):
        session.merge(
            SentScore(
                line_item_id=item, user_id=user, percent=delivery.percent, tried_at=at, error=error and error.to_json()
            )
        )
