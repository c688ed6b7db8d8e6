"""How ready a learner is for the exam, from their unaided results and how recent those are."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import fmean

from graders.content.schema import COMPETENCIES, DOMAINS
from labapp.catalog.catalog import Catalog
from labapp.exams.paper import WEIGHTS

from .history import Work

HALF_LIFE = timedelta(days=60)
FIRST_STEPS_WEIGHT, UNSEEN_WEIGHT, FULL_WEIGHT = 0.5, 2, 2
"""An ordinary result weighs 1. Until a competency's results weigh `FULL_WEIGHT`, the rest counts as a zero."""


@dataclass(frozen=True)
class Readiness:
    """Each figure is from 0 to 1."""

    competencies: dict[str, float]

    @property
    def domains(self) -> dict[str, float]:
        return {domain: fmean(self.competencies[name] for name in names) for domain, names in DOMAINS.items()}

    @property
    def overall(self) -> float:
        return sum(level * WEIGHTS[domain] for domain, level in self.domains.items()) / 100


def readiness(catalog: Catalog, work: Sequence[Work], now: datetime) -> Readiness:
    earned, weights = dict.fromkeys(COMPETENCIES, 0.0), dict.fromkeys(COMPETENCIES, 0.0)
    for competency, weight, result in _counted(catalog, work):
        weight *= 0.5 ** (max((now - result.at).days, 0) / HALF_LIFE.days)
        earned[competency] += weight * result.share
        weights[competency] += weight
    return Readiness({name: earned[name] / max(weights[name], FULL_WEIGHT) for name in COMPETENCIES})


def _best_of_latest_values(work: Iterable[Work]) -> dict[str, Work]:
    """By exercise. Experimenting after a solution costs nothing, but fresh values and exams start afresh."""
    kept: dict[str, Work] = {}
    for each in work:
        before = kept.get(each.item)
        if before is None or each.in_exam or before.in_exam or each.seed != before.seed or each.share >= before.share:
            kept[each.item] = each
    return kept


def _counted(catalog: Catalog, work: Sequence[Work]) -> Iterator[tuple[str, float, Work]]:
    """One unaided result of each exercise. An exam's report shows the solution of a task that is reopened."""
    unaided = (each for each in work if each.in_exam or not (each.aided or each.item in catalog.exam_tasks))
    for name, result in _best_of_latest_values(unaided).items():
        entry = catalog.any_exercise(name) or catalog.incidents.get(name)
        if entry and not (entry.course.spec.taught_in_tasks or (spec := entry.sample.spec).beyond_exam):
            weight = UNSEEN_WEIGHT if result.unseen else FIRST_STEPS_WEIGHT if spec.difficulty == "intro" else 1
            yield spec.competencies[0], weight, result
