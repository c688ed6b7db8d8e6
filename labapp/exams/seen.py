"""Which tasks learners have seen, in an exam or in practice."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from labapp.practice.models import Reveal
from labapp.submissions.models import Kind, Submission

from .models import Exam, ExamState, ExamTask


@dataclass
class Seen:
    """By one learner."""

    in_exams: dict[str, int] = field(default_factory=dict)
    """With the id of the last exam that asked each."""
    in_practice: set[str] = field(default_factory=set)

    def __contains__(self, name: str) -> bool:
        return name in self.in_exams or name in self.in_practice


def seen_by(session: Session, user_ids: Collection[int]) -> defaultdict[int, Seen]:
    """An exam shows its tasks once its clock runs. In practice, a Check or a hint counts."""
    found: defaultdict[int, Seen] = defaultdict(Seen)
    asked = select(Exam.user_id, ExamTask.exercise_id, func.max(Exam.id)).join(ExamTask)
    asked = asked.where(Exam.user_id.in_(user_ids), Exam.state != ExamState.PREPARING)
    for user, name, exam in session.execute(asked.group_by(Exam.user_id, ExamTask.exercise_id)):
        found[user].in_exams[name] = exam
    checked = select(Submission.user_id, Submission.item_id).filter_by(kind=Kind.PRACTICE)
    helped = select(Reveal.user_id, Reveal.exercise_id).where(Reveal.user_id.in_(user_ids))
    for user, name in session.execute(checked.where(Submission.user_id.in_(user_ids)).union(helped)):
        found[user].in_practice.add(name)
    return found
