"""An exam's score. A task that the lab kept from being graded is never a zero: it is left out."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from graders.results import Outcome, Result

from .models import ExamTask

PASS_MARK = 66


@dataclass(frozen=True)
class Marks:
    earned: float
    graded: float
    """The weight of the tasks that have a result."""
    ungraded: float

    @property
    def percent(self) -> float | None:
        """Rounded down, so that nothing short of the pass mark reads as the pass mark."""
        return math.floor(round(1000 * self.earned / self.graded, 6)) / 10 if self.graded else None

    @property
    def passed(self) -> bool | None:
        """None if it would depend on the tasks that were not graded."""
        needed = round((self.graded + self.ungraded) * PASS_MARK / 100, 6)
        if round(self.earned, 6) >= needed:
            return True
        return None if round(self.earned + self.ungraded, 6) >= needed else False


def share(task: ExamTask) -> float | None:
    result = Result.from_json(task.result) if task.result else None
    return None if result is None or result.outcome is Outcome.ERRORED else result.points / result.max_points


def marks(tasks: Iterable[ExamTask]) -> Marks:
    shares = [(task.weight, share(task)) for task in tasks]
    return Marks(
        earned=sum(weight * part for weight, part in shares if part),
        graded=sum(weight for weight, part in shares if part is not None),
        ungraded=sum(weight for weight, part in shares if part is None),
    )


def costliest(tasks: Iterable[ExamTask]) -> list[ExamTask]:
    """Those that lost marks, from the greatest loss down."""
    losses = [(task.weight * (1 - part), task) for task in tasks if (part := share(task)) is not None and part < 1]
    return [task for _, task in sorted(losses, key=lambda pair: -pair[0])]
