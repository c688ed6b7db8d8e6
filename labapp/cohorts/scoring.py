"""How work becomes a score. Nothing here reads a clock or a database, and a score carries its own explanation.

All figures are percentages. The types are tuples because a gradebook makes tens of thousands of them.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from labapp.rounding import rounded

DAY = timedelta(days=1)


class Terms(NamedTuple):
    items: Sequence[str]
    """Exercises and quizzes, which count equally."""
    opens_at: datetime | None = None
    due_at: datetime | None = None
    late_percent: float = 100
    """The share of an attempt's worth that each started day of lateness takes."""
    latest: bool = False
    """The latest attempt counts, and not the best."""
    hint_percent: float = 0
    solution_percent: float = 0


class Work(NamedTuple):
    """An attempt that did not meet a lab fault, with the help that had been shown by then."""

    id: int
    at: datetime
    points: float
    max_points: int
    hints: int = 0
    solutions: int = 0
    exam: bool = False
    """It is a whole exam, and its points are a percentage."""


class ScoreBreakdown(NamedTuple):
    work: Work
    earned: float
    help_cost: float
    days_late: int
    late_cost: float
    percent: float
    early: bool
    """Made before the assignment opened, so it cannot count."""


class Part(NamedTuple):
    item: str
    counted: ScoreBreakdown | None
    attempts: list[ScoreBreakdown]


class Score(NamedTuple):
    percent: float | None
    """None if there is neither work nor an override."""
    computed: float | None
    overridden: bool
    due_at: datetime | None
    parts: list[Part]
    provisional: bool = False
    """A lab fault kept part of an exam from being graded, and no instructor has settled it."""

    @property
    def late(self) -> bool:
        return any(part.counted and part.counted.days_late for part in self.parts)


def due_time(due_at: datetime | None, extension: datetime | None) -> datetime | None:
    """An extension can only lengthen the time."""
    return max(due_at, extension) if due_at and extension else due_at


def score(
    terms: Terms, work: Mapping[str, Sequence[Work]], extension: datetime | None = None, override: float | None = None
) -> Score:
    """`work` is by item, oldest first."""
    due_at = due_time(terms.due_at, extension)
    parts, computed = [], None
    for item in terms.items:
        attempts = [_breakdown(terms, due_at, each) for each in work.get(item, ())]
        parts.append(Part(item, counted := _choose(attempts, terms.latest), attempts))
        if counted:
            computed = (computed or 0) + counted.percent
    computed = computed and computed / len(parts)
    return Score(computed if override is None else override, computed, override is not None, due_at, parts)


def _breakdown(terms: Terms, due_at: datetime | None, work: Work) -> ScoreBreakdown:
    earned = 100 * work.points / (work.max_points or 1)
    help_cost = min(earned, work.hints * terms.hint_percent + work.solutions * terms.solution_percent)
    days_late = math.ceil((work.at - due_at) / DAY) if due_at and work.at > due_at else 0
    late_cost = (earned - help_cost) * min(1, days_late * terms.late_percent / 100) if days_late else 0
    early = terms.opens_at is not None and work.at < terms.opens_at and not work.exam
    return ScoreBreakdown(work, earned, help_cost, days_late, late_cost, earned - help_cost - late_cost, early)


def _choose(attempts: list[ScoreBreakdown], latest: bool) -> ScoreBreakdown | None:
    """Under either rule a late attempt counts only if it is an improvement, so later practice costs nothing."""
    counted = None
    for attempt in attempts:
        if attempt.early:
            continue
        if counted is None or attempt.percent > counted.percent or (latest and not attempt.days_late):
            counted = attempt
    return counted


def total(weighted: Iterable[tuple[float, float | None]]) -> float | None:
    """Of pairs of weight and score. Missing work is a zero."""
    weights = earned = 0.0
    for weight, percent in weighted:
        weights, earned = weights + weight, earned + weight * (percent or 0)
    return earned / weights if weights else None


def is_lower(percent: float | None, than: float | None) -> bool:
    """As they are shown. Missing work is a zero."""
    return rounded(percent or 0) < rounded(than or 0)
