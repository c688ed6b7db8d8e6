"""What an instructor decides about a finished exam: to set it aside, to restore it, or to settle its ungraded part."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.messages import Problem, say
from labapp import confirmation
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.models import Member
from labapp.cohorts.notices import telling
from labapp.db import Database
from labapp.fields import Invalid
from labapp.rounding import rounded, written

from .cohort_exams import allowance
from .marks import as_graded, marks
from .models import CohortExam, Exam, ExamState, count_in


def _score(exam: Exam) -> str:
    return "–" if (percent := marks(exam).percent) is None else f"{percent:g}%"


def _counted(session: Session, exam: CohortExam, member: Member) -> Exam | None:
    return session.scalar(select(Exam).filter_by(cohort_exam_id=exam.id, user_id=member.user_id))


def _set_aside(session: Session, taken: Exam) -> None:
    taken.cohort_exam_id, taken.set_aside_from = None, taken.cohort_exam_id
    count_in(session, taken, None)


class ExamDecisions:
    def __init__(self, db: Database) -> None:
        self._db = db

    def allow_again(self, audit: AuditContext, exam: CohortExam, member: Member, confirmed: str) -> None:
        """The first go stays among the learner's own reports."""
        with self._db.writing() as session:
            if (taken := _counted(session, exam, member)) is None or taken.state != ExamState.FINISHED:
                return
            warning = say(
                "The result of {who}, {score}, stops counting until you restore it. They can then take the same tasks "
                "again, even after the last start. They have seen the solutions.",
                who=member.label,
                score=(score := _score(taken)),
            )
            confirmation.require(warning, confirmed, f"exam-{taken.id}")
            told = say("Your result was set aside, so that you can take the exam again.")
            with telling(session, audit.cohort, [exam.assignment], [member], told, always=True):
                _set_aside(session, taken)
            allowance(session, exam, member).second_go = True
            what = say("Set aside a score of {score} in {title}, for a second go.", title=exam.title, score=score)
            audit.log(session, what, member.user_id)

    def restore(self, audit: AuditContext, exam: CohortExam, member: Member, exam_id: int, confirmed: str) -> None:
        """A later result is set aside in its turn, so this too can be undone."""
        with self._db.writing() as session:
            wanted = select(Exam).filter_by(id=exam_id, set_aside_from=exam.id, user_id=member.user_id)
            if (earlier := session.scalar(wanted)) is None:
                return
            if (later := _counted(session, exam, member)) and later.state != ExamState.FINISHED:
                raise Problem(say("{who} is taking the exam again now. Wait until that is graded.", who=member.label))
            if later:
                names = {"who": member.label, "old": _score(later), "new": _score(earlier)}
                warning = say("For {who}, {new} will count in place of {old}.", **names)
                confirmation.require(warning, confirmed, f"exam-{later.id}")
            told = say("A result of yours that was set aside counts again.")
            with telling(session, audit.cohort, [exam.assignment], [member], told, always=True):
                if later:
                    _set_aside(session, later)
                earlier.cohort_exam_id, earlier.set_aside_from = exam.id, None
                count_in(session, earlier, exam)
            allowance(session, exam, member).second_go = False
            what = say("Restored a score of {score} in {title}.", title=exam.title, score=_score(earlier))
            audit.log(session, what, member.user_id)

    def settle(self, audit: AuditContext, exam: Exam, given: float, reason: str) -> None:
        """Decide what the ungraded part of a finished exam earns. It can be decided again."""
        if given > (ungraded := rounded(exact := as_graded(exam.tasks).ungraded, 1)):
            raise Invalid("marks", say("Only {count} marks were not graded.", count=written(ungraded)))
        figures = {"given": written(given), "count": written(ungraded), "title": exam.title}
        told = say("An instructor gave {given} of the {count} marks that were not graded in {title}.", **figures)
        with self._db.writing() as session:
            exam, member = session.get_one(Exam, exam.id), session.get_one(Member, (audit.cohort.id, exam.user_id))
            columns = [exam.cohort_exam.assignment] if exam.cohort_exam else []
            with telling(session, audit.cohort, columns, [member], told, reason, always=True):
                exam.settled_marks, exam.settled_reason = given, reason
                for submission in filter(None, (task.submission for task in exam.tasks)):
                    submission.settled_share = min(given / exact, 1) if exact else 0
            what = say("Gave {given} of the {count} marks that were not graded in {title}.", **figures)
            audit.log(session, what, exam.user_id, reason)
