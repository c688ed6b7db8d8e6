"""The order in which a learner meets the installed lessons, exercises and quizzes."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from .catalog import Catalog, Entry

LESSON = "lesson:"


@dataclass(frozen=True)
class PathItem:
    kind: Literal["lesson", "exercise", "quiz"]
    name: str
    course: str

    @property
    def key(self) -> str:
        """A course may have the id of an exercise."""
        return LESSON + self.name if self.kind == "lesson" else self.name


def path_of(catalog: Catalog) -> list[PathItem]:
    """What goes beyond the exam is not on it, nor is a course that has nothing else."""
    position = {name: at for at, name in enumerate(catalog.courses)}
    after_lesson: defaultdict[str, list[Entry]] = defaultdict(list)
    for name, entry in catalog.exercises.items():
        if catalog.installed(name) and not (spec := entry.sample.spec).beyond_exam:
            needed = [entry.course.id, *(course for course in spec.builds_on if course in position)]
            after_lesson[max(needed, key=position.__getitem__)].append(entry)
    return [
        item for name in catalog.courses if name in after_lesson for item in _part(catalog, name, after_lesson[name])
    ]


def _part(catalog: Catalog, name: str, entries: list[Entry]) -> Iterator[PathItem]:
    course, lesson = catalog.courses[name], PathItem("lesson", name, name)
    own_first = sorted(entries, key=lambda entry: entry.course.id != name)
    exercises = [PathItem("exercise", entry.source.id, entry.course.id) for entry in own_first]
    yield from [*exercises, lesson] if course.spec.taught_in_tasks else [lesson, *exercises]
    for quiz in catalog.quizzes_of(course):
        if catalog.installed(quiz.id) and not quiz.spec().beyond_exam:
            yield PathItem("quiz", quiz.id, name)


def exercise_after(catalog: Catalog, entry: Entry) -> Entry | None:
    """The next on the path, if nothing else comes between. Off the path, the next of its course."""
    path = path_of(catalog)
    if (here := PathItem("exercise", entry.source.id, entry.course.id)) not in path:
        return catalog.after(entry)
    following = path[path.index(here) + 1 :][:1]
    return next((catalog.exercises[item.name] for item in following if item.kind == "exercise"), None)
