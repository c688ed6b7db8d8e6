"""Exams that an instructor sets for a cohort."""

from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from graders.messages import Message, say
from labapp import confirmation
from labapp.accounts.models import User
from labapp.cohorts import clock
from labapp.cohorts.assignments import Rules
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.members import Members
from labapp.cohorts.models import EXAM, Assignment, Cohort, Member, Override
from labapp.cohorts.notices import tell_of_weight, telling
from labapp.db import Database, now
from labapp.fields import Invalid
from labapp.rounding import written
from labapp.submissions.marks import Marks

from .marks import marks
from .models import CohortExam, Exam, ExamState, ExtraTime
from .paper import MINUTES, Paper

MOST_EXTRA_MINUTES = 240


@dataclass(frozen=True)
class Window:
    title: str
    opens_at: datetime | None = None
    closes_at: datetime | None = None
    weight: float = 1
    """In the gradebook's total."""

    def __post_init__(self) -> None:
        if self.opens_at and self.closes_at and self.closes_at < self.opens_at:
            raise Invalid("closes_at", say("An exam cannot close before it opens."))


@dataclass(frozen=True)
class Offer:
    """An exam as it is set for one learner."""

    exam: CohortExam
    cohort: Cohort
    minutes: int
    may_begin: bool


@dataclass(frozen=True)
class Candidate:
    member: Member
    extra_minutes: int
    exam: Exam | None
    set_aside: list[Exam]
    override: float | None

    @cached_property
    def marks(self) -> Marks | None:
        return marks(self.exam) if self.exam and self.exam.state == ExamState.FINISHED else None

    @property
    def provisional(self) -> bool:
        return self.marks is not None and self.marks.provisional


class CohortExams:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, cohort: Cohort) -> list[CohortExam]:
        with self._db.reading() as session:
            return list(session.scalars(select(CohortExam).filter_by(cohort_id=cohort.id).order_by(CohortExam.id)))

    def set_for(self, user: User) -> list[Offer]:
        theirs = (ExtraTime.cohort_exam_id == CohortExam.id) & (ExtraTime.user_id == user.id)
        query = select(CohortExam, Cohort, ExtraTime.minutes, ExtraTime.second_go).select_from(CohortExam)
        query = query.join(Cohort).join(Member).outerjoin(ExtraTime, theirs)
        with self._db.reading() as session:
            rows = session.execute(query.where(Member.user_id == user.id, Member.accepted).order_by(CohortExam.id))
            return [
                Offer(exam, cohort, MINUTES + (extra or 0), exam.is_open(now()) or bool(second_go))
                for exam, cohort, extra, second_go in rows
            ]

    def add(self, audit: AuditContext, paper: Paper, window: Window) -> CohortExam:
        with self._db.writing() as session:
            rules = Rules(window.title, window.weight, window.opens_at)
            assignment = Assignment(cohort_id=audit.cohort.id, items=[EXAM], **asdict(rules))
            exam = CohortExam(cohort_id=audit.cohort.id, paper=paper, assignment=assignment, title=window.title)
            exam.opens_at, exam.closes_at = window.opens_at, window.closes_at
            session.add(exam)
            session.flush()
            assignment.items = [f"{EXAM}{exam.id}"]
            audit.log(
                session,
                say("Set the exam {title}, open from {opens} to {closes}.", **_summary(window, audit)).then(
                    _weight(window)
                ),
            )
            return exam

    def edit(self, audit: AuditContext, exam: CohortExam, window: Window) -> None:
        members = Members(self._db).of(audit.cohort)
        with self._db.writing() as session:
            if (stored := session.get(CohortExam, exam.id)) is None:
                return
            stored.title, stored.opens_at, stored.closes_at = window.title, window.opens_at, window.closes_at
            column, old_weight = stored.assignment, stored.weight
            column.title, column.opens_at, column.weight = window.title, window.opens_at, window.weight
            tell_of_weight(session, column, members, old_weight, window.weight)
            session.execute(update(Exam).filter_by(cohort_exam_id=exam.id).values(title=window.title))
            audit.log(
                session,
                say("Changed the exam {title}: open from {opens} to {closes}.", **_summary(window, audit)).then(
                    _weight(window)
                ),
            )

    def delete(self, audit: AuditContext, exam_id: int, confirmed: str = "") -> None:
        members = Members(self._db).of(audit.cohort)
        with self._db.writing() as session:
            if exam := session.scalar(select(CohortExam).filter_by(id=exam_id, cohort_id=audit.cohort.id)):
                if count := session.scalar(select(func.count(Exam.id)).filter_by(cohort_exam_id=exam.id)):
                    warning = say(
                        "The cohort loses the results of {title} for good. Learners who have begun it: {count}. "
                        "They keep their own reports.",
                        title=exam.title,
                        count=count,
                    )
                    confirmation.require(warning, confirmed)
                with telling(session, audit.cohort, [exam.assignment], members, say("The exam is deleted.")):
                    session.delete(exam.assignment)
                    session.delete(exam)
                audit.log(session, say("Deleted the exam {title}.", title=exam.title))

    def candidates(self, exam: CohortExam, members: list[Member]) -> list[Candidate]:
        with self._db.reading() as session:
            extra = {e.user_id: e.minutes for e in session.scalars(select(ExtraTime).filter_by(cohort_exam_id=exam.id))}
            taken = {e.user_id: e for e in session.scalars(select(Exam).filter_by(cohort_exam_id=exam.id))}
            overrides = session.scalars(select(Override).filter_by(assignment_id=exam.assignment_id))
            given = {each.user_id: each.percent for each in overrides}
            aside = list(session.scalars(select(Exam).filter_by(set_aside_from=exam.id).order_by(Exam.id)))
        return [
            Candidate(
                member,
                extra.get(user, 0),
                taken.get(user),
                [each for each in aside if each.user_id == user],
                given.get(user),
            )
            for member, user in ((member, member.user_id) for member in members)
        ]

    def give_time(self, audit: AuditContext, exam: CohortExam, member: Member, minutes: int) -> int:
        """On top of what the learner has. Returns their extra minutes in all."""
        with self._db.writing() as session:
            had = (extra := allowance(session, exam, member)).minutes
            if not 0 < minutes <= MOST_EXTRA_MINUTES - had:
                limits = {"had": had, "most": MOST_EXTRA_MINUTES}
                raise Invalid("minutes", say("Give 1 or more. They have {had}, and can have {most} in all.", **limits))
            _set_minutes(session, extra, had + minutes)
            what = say("Gave {minutes} extra minutes in the exam {title}.", minutes=minutes, title=exam.title)
            audit.log(session, what, member.user_id)
            return extra.minutes

    def take_back_time(self, audit: AuditContext, exam: CohortExam, member: Member, confirmed: str) -> None:
        with self._db.writing() as session:
            if had := (extra := allowance(session, exam, member)).minutes:
                text = say(
                    "{who} loses {minutes} extra minutes, also from a running clock.", who=member.label, minutes=had
                )
                confirmation.require(text, confirmed)
                _set_minutes(session, extra, 0)
                what = say("Took back {minutes} extra minutes in the exam {title}.", minutes=had, title=exam.title)
                audit.log(session, what, member.user_id)


def allowance(session: Session, exam: CohortExam, member: Member) -> ExtraTime:
    if (extra := session.get(ExtraTime, (exam.id, member.user_id))) is None:
        session.add(extra := ExtraTime(cohort_exam_id=exam.id, user_id=member.user_id, minutes=0))
    return extra


def _set_minutes(session: Session, extra: ExtraTime, minutes: int) -> None:
    """An exam that is under way gets them at once."""
    extra.minutes = minutes
    theirs = update(Exam).filter_by(cohort_exam_id=extra.cohort_exam_id, user_id=extra.user_id)
    under_way = Exam.state.in_([ExamState.PREPARING, ExamState.RUNNING])
    session.execute(theirs.where(under_way).values(minutes=MINUTES + minutes))


def _weight(window: Window) -> Message:
    return say("Its weight is {weight}.", weight=written(window.weight))


def _summary(window: Window, audit: AuditContext) -> dict[str, str]:
    opens, closes = (clock.stamp(moment, audit.cohort) for moment in (window.opens_at, window.closes_at))
    return {"title": window.title, "opens": opens, "closes": closes}
