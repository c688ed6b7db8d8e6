"""Exams that an instructor sets for a cohort."""

from collections.abc import Mapping
from dataclasses import dataclass

from sqlalchemy import delete, select

from graders.messages import Problem, say
from labapp import fields
from labapp.accounts.models import User
from labapp.cohorts import clock
from labapp.cohorts.audit import Desk
from labapp.cohorts.models import Cohort, Member
from labapp.db import Database

from .marks import Marks, marks
from .models import CohortExam, Exam, ExamState, ExtraTime
from .paper import MINUTES, Paper

MOST_EXTRA_MINUTES = 240


@dataclass(frozen=True)
class Candidate:
    member: Member
    extra_minutes: int
    exam: Exam | None

    @property
    def marks(self) -> Marks | None:
        return marks(self.exam.tasks) if self.exam and self.exam.state == ExamState.FINISHED else None


class CohortExams:
    def __init__(self, db: Database) -> None:
        self._db = db

    def of(self, cohort: Cohort) -> list[CohortExam]:
        with self._db.reading() as session:
            return list(session.scalars(select(CohortExam).filter_by(cohort_id=cohort.id).order_by(CohortExam.id)))

    def set_for(self, user: User) -> list[tuple[CohortExam, Cohort, int]]:
        """With the learner's minutes for each."""
        theirs = (ExtraTime.cohort_exam_id == CohortExam.id) & (ExtraTime.user_id == user.id)
        query = select(CohortExam, Cohort, ExtraTime.minutes).select_from(CohortExam).join(Cohort).join(Member)
        query = query.outerjoin(ExtraTime, theirs).where(Member.user_id == user.id, Member.accepted)
        with self._db.reading() as session:
            rows = session.execute(query.order_by(CohortExam.id))
            return [(exam, cohort, MINUTES + (extra or 0)) for exam, cohort, extra in rows]

    def add(self, desk: Desk, paper: Paper, form: Mapping[str, str]) -> CohortExam:
        with self._db.writing() as session:
            session.add(exam := _described(CohortExam(cohort_id=desk.cohort.id, paper=paper), desk.cohort, form))
            desk.log(session, say("Set the exam {title}, open from {opens} to {closes}.", **_summary(exam, desk)))
            return exam

    def edit(self, desk: Desk, exam: CohortExam, form: Mapping[str, str]) -> None:
        with self._db.writing() as session:
            exam = _described(session.get_one(CohortExam, exam.id), desk.cohort, form)
            desk.log(session, say("Changed the exam {title}: open from {opens} to {closes}.", **_summary(exam, desk)))

    def delete(self, desk: Desk, exam: CohortExam) -> None:
        """Learners keep their reports."""
        with self._db.writing() as session:
            session.execute(delete(CohortExam).filter_by(id=exam.id))
            desk.log(session, say("Deleted the exam {title}.", title=exam.title))

    def candidates(self, exam: CohortExam, members: list[Member]) -> list[Candidate]:
        with self._db.reading() as session:
            extra = {e.user_id: e.minutes for e in session.scalars(select(ExtraTime).filter_by(cohort_exam_id=exam.id))}
            taken = {e.user_id: e for e in session.scalars(select(Exam).filter_by(cohort_exam_id=exam.id))}
        return [Candidate(member, extra.get(member.user_id, 0), taken.get(member.user_id)) for member in members]

    def give_time(self, desk: Desk, exam: CohortExam, member: Member, typed: str) -> None:
        """An exam that is under way gets it at once."""
        minutes = round(fields.number(typed or "0", say("Extra time"), MOST_EXTRA_MINUTES))
        with self._db.writing() as session:
            session.merge(ExtraTime(cohort_exam_id=exam.id, user_id=member.user_id, minutes=minutes))
            taken = session.scalar(select(Exam).filter_by(cohort_exam_id=exam.id, user_id=member.user_id))
            if taken and taken.state in (ExamState.PREPARING, ExamState.RUNNING):
                taken.minutes = MINUTES + minutes
            what = say("Gave {minutes} extra minutes in the exam {title}.", minutes=minutes, title=exam.title)
            desk.log(session, what, member.user_id)

    def allow_again(self, desk: Desk, exam: CohortExam, member: Member) -> None:
        """The first go becomes the learner's own, like any mock exam."""
        with self._db.writing() as session:
            finished = {"cohort_exam_id": exam.id, "user_id": member.user_id, "state": ExamState.FINISHED}
            if taken := session.scalar(select(Exam).filter_by(**finished)):
                taken.cohort_exam_id, score = None, marks(taken.tasks).percent
                names = {"title": exam.title, "score": "–" if score is None else f"{score:g}%"}
                desk.log(
                    session, say("Set aside a score of {score} in {title}, for a second go.", **names), member.user_id
                )


def _described(exam: CohortExam, cohort: Cohort, form: Mapping[str, str]) -> CohortExam:
    exam.title = fields.line(form.get("title", ""), say("The title"))
    exam.opens_at = clock.parse(form.get("opens_at", ""), cohort)
    exam.closes_at = clock.parse(form.get("closes_at", ""), cohort, deadline=True)
    if exam.opens_at and exam.closes_at and exam.closes_at < exam.opens_at:
        raise Problem(say("An exam cannot close before it opens."))
    return exam


def _summary(exam: CohortExam, desk: Desk) -> dict[str, str]:
    opens, closes = (clock.stamp(moment, desk.cohort) for moment in (exam.opens_at, exam.closes_at))
    return {"title": exam.title, "opens": opens, "closes": closes}
