"""All that there is to learn: the built-in content, the operator's packs, and what instructors have published."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from graders.content.exercise import Exercise, Source
from graders.content.phrasebook import Phrasebook
from graders.messages import Problem
from graders.quiz.source import Quiz, files_in, id_of
from graders.text import suggestion

from . import incidents
from .course import Course, folders_in

_PACKAGE = Path(__file__).parents[1]
BUILT_IN = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent
"""The folder that holds `exercises/` and `quizzes/`: inside the package in a wheel, beside it in a checkout."""
AUTHORED = Path(__file__).with_name("authored")
"""The course of exercises that were written in the browser."""


T = TypeVar("T")


def _without(mapping: Mapping[str, T], name: str) -> Mapping[str, T]:
    return {other: value for other, value in mapping.items() if other != name} if name in mapping else mapping


@dataclass(frozen=True, eq=False)
class Entry:
    course: Course
    source: Source

    @cached_property
    def sample(self) -> Exercise:
        """For what is the same for every learner."""
        return self.source.draw(0)


class Catalog:
    """Its mappings are replaced and never changed, so a page can walk one while an instructor publishes."""

    def __init__(self, packs: Sequence[Path] = ()) -> None:
        self.courses: Mapping[str, Course] = {}
        self.exercises: Mapping[str, Entry] = {}
        self.exam_tasks: Mapping[str, Entry] = {}
        """Kept apart from `exercises`, so that no page lists or opens one by accident."""
        self.quizzes: Mapping[str, Quiz] = {}
        self._origins: Mapping[str, str | None] = {}
        """What each published item began as a copy of."""
        self._on_trial: Mapping[tuple[str, str], Entry] = {}
        self._withdrawn: Mapping[str, Entry | Quiz] = {}
        self.cohorts_with: Callable[[str], int] = lambda name: 0
        """How many cohorts have been assigned an item. While any has, withdrawing it only unlists it."""
        self._publishing = threading.Lock()
        self._installed: dict[str, str] = {}
        for root in (BUILT_IN, *packs):
            self._install(root)

    def _install(self, root: Path) -> None:
        for course in map(Course.read, folders_in(root / "exercises")):
            for source in course.sources:
                self._claim(source.id, source.folder)
                self._add(Entry(self.courses.get(course.id, course), source))
            if not course.spec.exam_only:
                self._list(course)
        for name in dict.fromkeys(map(id_of, files_in(root / "quizzes"))):
            quiz = Quiz.read(root / "quizzes", name)
            self._claim(name, quiz.path())
            self.quizzes = {**self.quizzes, name: quiz}

    def _add(self, entry: Entry) -> None:
        name = entry.source.id
        if entry.course.spec.exam_only or entry.source.exam_only:
            self.exercises, self.exam_tasks = _without(self.exercises, name), {**self.exam_tasks, name: entry}
        else:
            self.exercises, self.exam_tasks = {**self.exercises, name: entry}, _without(self.exam_tasks, name)

    @cached_property
    def incidents(self) -> Mapping[str, Entry]:
        """Each installed incident again, for each topic and difficulty. They are offered, and not listed."""
        installed = (entry for name, entry in self.exercises.items() if self.installed(name))
        kinds = (Entry(entry.course, kind) for entry in installed for kind in incidents.kinds_of(entry.source))
        return {kind.source.id: kind for kind in kinds}

    def _claim(self, name: str, path: str) -> None:
        if self._installed.setdefault(name, path) != path:
            raise Problem(f'{path} and {self._installed[name]} both have the id "{name}". Rename one.')

    def _list(self, course: Course) -> Course:
        """Packs may share a course. The first one's lesson is used."""
        courses = {course.id: course, **self.courses}
        in_order = sorted(dict.fromkeys([*self.courses, course.id]), key=lambda name: courses[name].spec.position)
        self.courses = {name: courses[name] for name in in_order}
        return courses[course.id]

    def warm(self) -> None:
        """Parse now what the home page would, so that a class does not all do it at once."""
        for name in (*self.exercises, *self.quizzes):
            self.title(name)

    def installed(self, name: str) -> bool:
        return name in self._installed

    def publish(self, content: Source | Quiz, origin: str | None = None) -> None:
        """What is installed under the same id stays, so that work can move from the browser to a pack."""
        with self._publishing:
            listed = entry.source if (entry := self.any_exercise(content.id)) else self.quizzes.get(content.id)
            if self.installed(content.id) or (listed and listed.digest == content.digest):  # it is parsed already
                return
            self._withdrawn = _without(self._withdrawn, content.id)
            self._origins = {**self._origins, content.id: origin}
            if isinstance(content, Source):
                self._add(
                    Entry(Course.read(AUTHORED) if content.exam_only else self._list(Course.read(AUTHORED)), content)
                )
            else:
                if content.spec().course not in self.courses:
                    self._list(Course.read(AUTHORED))
                self.quizzes = {**self.quizzes, content.id: content}

    def withdraw(self, name: str) -> None:
        with self._publishing:
            if self.installed(name):
                return
            if listed := self.exercises.get(name) or self.quizzes.get(name):
                self._withdrawn = {**self._withdrawn, name: listed}
            self.exercises, self.exam_tasks = _without(self.exercises, name), _without(self.exam_tasks, name)
            self.quizzes = _without(self.quizzes, name)

    def take_out(self, name: str) -> None:
        """An installed exercise that has turned out to be flawed."""
        with self._publishing:
            self.exercises, self.exam_tasks = _without(self.exercises, name), _without(self.exam_tasks, name)

    def put_on_trial(self, source: Source, user_key: str) -> None:
        """Let one user open a draft in the workbench."""
        with self._publishing:
            self._on_trial = {**self._on_trial, (user_key, source.id): Entry(Course.read(AUTHORED), source)}

    def entry_for(self, user_key: str, name: str) -> Entry | None:
        return found if isinstance(found := self._offered(name), Entry) else self._on_trial.get((user_key, name))

    def versions_of(self, name: str) -> dict[str, Source | Quiz]:
        """The exercise or the quiz itself, and the published copies of it, by id."""
        entries = {**self.incidents, **self.all_exercises}
        listed: dict[str, Source | Quiz] = {each: entry.source for each, entry in entries.items()}
        return {
            each: item for each, item in {**listed, **self.quizzes}.items() if name in (each, self._origins.get(each))
        }

    def quiz(self, name: str) -> Quiz | None:
        return found if isinstance(found := self._offered(name), Quiz) else None

    def offers(self, name: str) -> bool:
        return self._offered(name) is not None

    def _offered(self, name: str) -> Entry | Quiz | None:
        found = None if name in self.exam_tasks else self._known(name)
        return None if found and found is self._withdrawn.get(name) and not self.cohorts_with(name) else found

    def _known(self, name: str) -> Entry | Quiz | None:
        return (
            self.any_exercise(name) or self.quizzes.get(name) or self._withdrawn.get(name) or self.incidents.get(name)
        )

    def any_exercise(self, name: str) -> Entry | None:
        """Also one that is only for exams."""
        return self.exercises.get(name) or self.exam_tasks.get(name)

    @property
    def all_exercises(self) -> Mapping[str, Entry]:
        return {**self.exercises, **self.exam_tasks}

    @property
    def placement_test(self) -> Quiz | None:
        tests = (quiz for name, quiz in self.quizzes.items() if self.installed(name) and quiz.spec().is_placement_test)
        return next(tests, None)

    def quizzes_of(self, course: Course) -> list[Quiz]:
        own = (quiz for quiz in self.quizzes.values() if quiz.spec().course == course.id)
        return [quiz for quiz in own if not quiz.spec().is_placement_test]

    def entries(self, course: Course) -> list[Entry]:
        return [entry for entry in self.exercises.values() if entry.course.id == course.id]

    def after(self, entry: Entry) -> Entry | None:
        """The next exercise of the same course."""
        entries = self.entries(entry.course)
        return next(iter(entries[entries.index(entry) + 1 :]), None) if entry in entries else None

    def title(self, name: str, language: str = "en") -> str:
        """Of an exercise or a quiz. One that is no longer here goes by its id."""
        if isinstance(found := self._known(name), Entry):
            return found.sample.task(language).title
        return found.spec(language).title if found else name

    def step_title(self, name: str, step: str, language: str = "en") -> str:
        """One that the exercise no longer has goes by its id."""
        steps = found.sample.task(language).steps if isinstance(found := self._known(name), Entry) else {}
        return steps[step].title if step in steps else step

    def phrasebook(self, name: str, language: str) -> Phrasebook:
        """Today's serves attempts at earlier versions too, as far as their checks said the same."""
        return found.source.phrasebook(language) if isinstance(found := self._known(name), Entry) else Phrasebook({})

    def source(self, name: str) -> Source:
        """An exercise by its id, or by the path of its folder."""
        if entry := self.any_exercise(name) or self.incidents.get(name):
            return entry.source
        if Path(name, "exercise.yaml").is_file():
            return Source.read(Path(name))
        advice = suggestion(name, self.exercises) or "See labapp content list."
        raise Problem(f'There is no exercise "{name}". {advice}')
