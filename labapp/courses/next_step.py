"""The one thing that a learner should do next."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal

from labapp.catalog.catalog import Catalog
from labapp.catalog.path import PathItem, path_of
from labapp.submissions.marks import PASS_MARK

from .history import History
from .readiness import Readiness

REST = timedelta(days=1)
"""A weak topic comes back no sooner than this after it was last practised."""
MISSED_TO_PRACTISE = 3


@dataclass(frozen=True)
class NextStep:
    reason: Literal["unfinished", "missed", "weak", "path", "exam"]
    item: PathItem | None = None
    competency: str = ""


class LearnerPath:
    def __init__(self, catalog: Catalog, history: History) -> None:
        self._catalog, self._history = catalog, history
        self._tried = {each.item for each in history.work}
        self._solved = {each.item for each in history.work if each.share == 1}
        self.items = path_of(catalog)
        self.left = [item for item in self.items if not self._is_behind(item)]

    def _is_behind(self, item: PathItem) -> bool:
        course, placed_out = self._catalog.courses[item.course], item.course in (self._history.placed_out_of or ())
        if item.key in self._history.passed:
            return True
        if item.kind == "quiz":
            return placed_out or item.name in self._tried
        if item.kind == "exercise":
            easy = self._catalog.exercises[item.name].sample.spec.difficulty in ("intro", "practice")
            return item.name in self._solved or (placed_out and easy)
        begun = not course.spec.taught_in_tasks and not self._solved.isdisjoint(course.spec.exercises)
        return placed_out or begun

    def next_step(self, readiness: Readiness, missed: Sequence[str], now: datetime) -> NextStep:
        """`missed` lost marks in the last exam, from the most down."""
        if again := self._unfinished_round(now):
            return NextStep("unfinished", self._exercise(again))
        for name in missed[:MISSED_TO_PRACTISE]:
            if self._is_open(name) and not self._solved_since_exam(name):
                return NextStep("missed", self._exercise(name))
        return self._weak_topic(readiness, now) or (NextStep("path", self.left[0]) if self.left else NextStep("exam"))

    def _exercise(self, name: str) -> PathItem:
        return PathItem("exercise", name, self._catalog.all_exercises[name].course.id)

    def _is_open(self, name: str) -> bool:
        return name not in self._history.passed and self._catalog.any_exercise(name) is not None

    def _solved_since_exam(self, name: str) -> bool:
        results = [each for each in self._history.work if each.item == name]
        asked = max((at for at, each in enumerate(results) if each.in_exam), default=0)
        return any(each.share == 1 for each in results[asked:])

    def _unfinished_round(self, now: datetime) -> str | None:
        solved = {each.item for each in self._history.work if each.current and each.share == 1}
        recent = [each for each in self._history.rounds.values() if now - each.started_at < REST]
        latest = [each.exercise_id for each in sorted(recent, key=lambda each: each.started_at)[-1:]]
        return next((name for name in latest if name not in solved and self._is_open(name)), None)

    def _weak_topic(self, readiness: Readiness, now: datetime) -> NextStep | None:
        """While the path is unfinished, at most one a day, so that repeating does not crowd out what is new."""
        if self.left and any(now - each.started_at < REST for each in self._history.rounds.values()):
            return None
        last = {each.item: each.at for each in self._history.work}
        exercises = {item.name: item for item in self.items if item.kind == "exercise"}
        entries = {name: self._catalog.exercises[name] for name in exercises}
        for competency, level in sorted(readiness.competencies.items(), key=lambda pair: pair[1]):
            names = [
                name
                for name, entry in entries.items()
                if entry.sample.spec.competencies[0] == competency and not entry.course.spec.taught_in_tasks
            ]
            solved = [name for name in names if name in self._solved and self._is_open(name)]
            rested = all(now - last[name] >= REST for name in names if name in last)
            in_hand = bool(self.left) and self.left[0].course == competency
            if 100 * level < PASS_MARK and solved and rested and not in_hand:
                return NextStep("weak", exercises[min(solved, key=last.__getitem__)], competency)
        return None
