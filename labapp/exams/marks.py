"""The marks of an exam and of its tasks, as corrected by its instructors."""

from collections.abc import Iterable

from labapp.submissions import marks as scoring
from labapp.submissions.marks import Marks

from .models import Exam, ExamTask


def of_task(task: ExamTask, settled: bool = False) -> Marks:
    if (submission := task.submission) is None:
        return Marks(0, task.weight, task.weight)
    shown, share = submission.shown, submission.settled_share if settled else None
    return scoring.of_task(task.weight, shown.points, shown.ungraded_points, shown.max_points, share)


def as_graded(tasks: Iterable[ExamTask]) -> Marks:
    return scoring.total(map(of_task, tasks))


def marks(exam: Exam, domain: str | None = None) -> Marks:
    """With what an instructor gave for the ungraded part, of which each task gets its share."""
    return scoring.total(of_task(task, settled=True) for task in exam.tasks if domain in (None, task.domain))


def costliest(tasks: Iterable[ExamTask]) -> list[ExamTask]:
    """Those that lost marks, from the greatest loss down."""
    losses = [(lost, task) for task in tasks if (lost := of_task(task).lost)]
    return [task for _, task in sorted(losses, key=lambda pair: -pair[0])]
