"""How much of each competency a learner has shown, and what they might do next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from labapp.catalog.catalog import Catalog
from labapp.catalog.coverage import items_by_competency


@dataclass(frozen=True)
class Suggestion:
    reason: Literal["missed", "unfinished", "lesson", "weakest", "exam"]
    item: str = ""
    """An exercise or a quiz or, for a lesson, its course."""
    competency: str = ""


def mastery(catalog: Catalog, best: Mapping[str, float]) -> dict[str, float]:
    """From 0 to 1. `best` is the learner's best share of each item, in practice or in an exam."""
    by_competency = items_by_competency(catalog).items()
    return {name: fmean(best.get(item, 0) for item in items) if items else 0 for name, items in by_competency}


def suggestion(catalog: Catalog, best: Mapping[str, float], missed: Sequence[str], last: str | None) -> Suggestion:
    """`missed` lost marks in the last exam, and `last` is the exercise that was last checked."""
    left = {name: [i for i in items if best.get(i, 0) < 1] for name, items in items_by_competency(catalog).items()}
    competency_of = {item: name for name, items in left.items() for item in items}
    if item := next((item for item in missed if item in competency_of), None):
        return Suggestion("missed", item, competency_of[item])
    if entry := catalog.exercises.get(last or ""):
        course = [
            *(each.source.id for each in catalog.entries(entry.course)),
            *(q.id for q in catalog.quizzes_of(entry.course)),
        ]
        if item := next((item for item in (entry.source.id, *course) if best.get(item, 0) < 1), None):
            return Suggestion("unfinished", item)
    levels, order = mastery(catalog, best), [*catalog.exercises, *catalog.quizzes]
    position = {course: at for at, course in enumerate(catalog.courses)}

    def course_of(item: str) -> str:
        return catalog.exercises[item].course.id if item in catalog.exercises else catalog.quizzes[item].spec().course

    if not competency_of:
        return Suggestion("exam")
    item = min(competency_of, key=lambda i: (levels[competency_of[i]], position.get(course_of(i), 0), order.index(i)))
    if not any(each.source.id in best for each in catalog.entries(catalog.courses[course_of(item)])):
        return Suggestion("lesson", course_of(item), competency_of[item])
    return Suggestion("weakest", item, competency_of[item])
