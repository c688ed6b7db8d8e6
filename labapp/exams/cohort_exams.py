"""Exams that an instructor sets for a cohort."""

from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property

from sqlalchemy import func, select, update
from sqlalchemy.orm import Session

from graders.messages import say
from labapp import confirmation
from labapp.accounts.models import User
from labapp.cohorts import clock
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.models import Cohort, Member
from labapp.db import Database, now
from labapp.fields import Invalid
from labapp.rounding import rounded, written

from .marks import Marks, as_graded, marks
from .models import CohortExam, Exam, ExamState, ExtraTime
from .paper import MINUTES, Paper

MOST_EXTRA_MINUTES = 240


@dataclass(frozen=True)
class Window:
    title: str
    opens_at: datetime | None = None
    closes_at: datetime | None = None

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
            session.add(exam := CohortExam(cohort_id=audit.cohort.id, paper=paper, **asdict(window)))
            audit.log(session, say("Set the exam {title}, open from {opens} to {closes}.", **_summary(window, audit)))
            return exam

    def edit(self, audit: AuditContext, exam: CohortExam, window: Window) -> None:
        with self._db.writing() as session:
            session.execute(update(CohortExam).filter_by(id=exam.id).values(asdict(window)))
            session.execute(update(Exam).filter_by(cohort_exam_id=exam.id).values(title=window.title))
            audit.log(
                session, say("Changed the exam {title}: open from {opens} to {closes}.", **_summary(window, audit))
            )

    def delete(self, audit: AuditContext, exam_id: int, confirmed: str = "") -> None:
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
                session.delete(exam)
                audit.log(session, say("Deleted the exam {title}.", title=exam.title))

    def candidates(self, exam: CohortExam, members: list[Member]) -> list[Candidate]:
        with self._db.reading() as session:
            extra = {e.user_id: e.minutes for e in session.scalars(select(ExtraTime).filter_by(cohort_exam_id=exam.id))}
            taken = {e.user_id: e for e in session.scalars(select(Exam).filter_by(cohort_exam_id=exam.id))}
        return [Candidate(member, extra.get(member.user_id, 0), taken.get(member.user_id)) for member in members]

    def give_time(self, audit: AuditContext, exam: CohortExam, member: Member, minutes: int) -> int:
        """On top of what the learner has. Returns their extra minutes in all."""
        with self._db.writing() as session:
            had = (extra := _allowance(session, exam, member)).minutes
            if not 0 < minutes <= MOST_EXTRA_MINUTES - had:
                limits = {"had": had, "most": MOST_EXTRA_MINUTES}
                raise Invalid("minutes", say("Give 1 or more. They have {had}, and can have {most} in all.", **limits))
            _set_minutes(session, extra, had + minutes)
            what = say("Gave {minutes} extra minutes in the exam {title}.", minutes=minutes, title=exam.title)
            audit.log(session, what, member.user_id)
            return extra.minutes

    def take_back_time(self, audit: AuditContext, exam: CohortExam, member: Member, confirmed: str) -> None:
        with self._db.writing() as session:
            if had := (extra := _allowance(session, exam, member)).minutes:
                text = say(
                    "{who} loses {minutes} extra minutes, also from a running clock.", who=member.label, minutes=had
                )
                confirmation.require(text, confirmed)
                _set_minutes(session, extra, 0)
                what = say("Took back {minutes} extra minutes in the exam {title}.", minutes=had, title=exam.title)
                audit.log(session, what, member.user_id)

    def allow_again(self, audit: AuditContext, exam: CohortExam, member: Member, confirmed: str) -> None:
        """The first go stays among the learner's own reports."""
        with self._db.writing() as session:
            finished = {"cohort_exam_id": exam.id, "user_id": member.user_id, "state": ExamState.FINISHED}
            if taken := session.scalar(select(Exam).filter_by(**finished)):
                score = "–" if (percent := marks(taken).percent) is None else f"{percent:g}%"
                warning = say(
                    "The cohort loses the result of {who}, {score}, for good. They can then take the same tasks again, "
                    "even after the last start. They have seen the solutions.",
                    who=member.label,
                    score=score,
                )
                confirmation.require(warning, confirmed, f"exam-{taken.id}")
                taken.cohort_exam_id, _allowance(session, exam, member).second_go = None, True
                what = say("Set aside a score of {score} in {title}, for a second go.", title=exam.title, score=score)
                audit.log(session, what, member.user_id)

    def settle(self, audit: AuditContext, exam: Exam, given: float, reason: str) -> None:
        """Decide what the ungraded part of a finished exam earns. It can be decided again."""
        if given > (ungraded := rounded(as_graded(exam.tasks).ungraded, 1)):
            raise Invalid("marks", say("Only {count} marks were not graded.", count=written(ungraded)))
        with self._db.writing() as session:
            session.execute(update(Exam).filter_by(id=exam.id).values(settled_marks=given, settled_reason=reason))
            figures = {"given": written(given), "count": written(ungraded), "title": exam.title}
            what = say("Gave {given} of the {count} marks that were not graded in {title}.", **figures)
            audit.log(session, what, exam.user_id, reason)


def _allowance(session: Session, exam: CohortExam, member: Member) -> ExtraTime:
    if (extra := session.get(ExtraTime, (exam.id, member.user_id))) is None:
        session.add(extra := ExtraTime(cohort_exam_id=exam.id, user_id=member.user_id, minutes=0))
    return extra


def _set_minutes(session: Session, extra: ExtraTime, minutes: int) -> None:
    """An exam that is under way gets them at once."""
    extra.minutes = minutes
    theirs = update(Exam).filter_by(cohort_exam_id=extra.cohort_exam_id, user_id=extra.user_id)
    under_way = Exam.state.in_([ExamState.PREPARING, ExamState.RUNNING])
    session.execute(theirs.where(under_way).values(minutes=MINUTES + minutes))


def _summary(window: Window, audit: AuditContext) -> dict[str, str]:
    opens, closes = (clock.stamp(moment, audit.cohort) for moment in (window.opens_at, window.closes_at))
    return {"title": window.title, "opens": opens, "closes": closes}
