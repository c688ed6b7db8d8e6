"""Reading the content folders."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from graders.content.checks import Id
from graders.content.errors import BadContent, Flaw, Model, read_mapping, validate
from graders.content.exercise import Exercise, Source, read_text
from graders.messages import Problem
from graders.quiz.source import Quiz, files_in, id_of
from graders.text import suggestion

COURSE = "course.yaml"
_PACKAGE = Path(__file__).parents[1]
BUILT_IN = _PACKAGE / "content" if (_PACKAGE / "content").is_dir() else _PACKAGE.parent
"""The folder that holds `exercises/` and `quizzes/`: inside the package in a wheel, beside it in a checkout."""


class CourseSpec(Model):
    """What `course.yaml` holds."""

    format: Literal[1]
    """The version of this format."""
    position: int = 100
    """Courses are listed from the lowest position up."""
    exercises: list[Id] = Field(default_factory=list)
    """The folders beside this file, in teaching order."""


@dataclass(frozen=True)
class Lesson:
    title: str
    text: str
    language: str

    @property
    def summary(self) -> str:
        return self.text.partition("\n\n")[0]


@dataclass(frozen=True)
class Course:
    folder: Path
    spec: CourseSpec

    @classmethod
    def read(cls, folder: Path) -> "Course":
        file = str(folder / COURSE)
        document = read_mapping(read_text(folder / COURSE), file)
        return cls(folder, validate(CourseSpec, document.data, document, file))

    @property
    def id(self) -> str:
        return self.folder.resolve().name

    @cached_property
    def sources(self) -> list[Source]:
        return [Source.read(self.folder / name) for name in self.spec.exercises]

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        lessons = {}
        for path in sorted({self.folder / "lesson.en.md", *self.folder.glob("lesson.*.md")}):
            parts = re.fullmatch(r"\s*# +([^\n]+)\s+(.*)", read_text(path), re.DOTALL)
            if parts is None:
                raise BadContent(Flaw(str(path), 1, 'a lesson must begin with a title, as in "# Probes".'))
            language = path.name.split(".")[1]
            lessons[language] = Lesson(parts[1].strip(), parts[2], language)
        return lessons

    def lesson(self, language: str = "en") -> Lesson:
        return self.lessons.get(language, self.lessons["en"])


@dataclass(frozen=True, eq=False)
class Entry:
    course: Course
    source: Source

    @cached_property
    def sample(self) -> Exercise:
        """For what is the same for every learner."""
        return self.source.draw(0)


def course_folders(root: Path) -> Iterator[Path]:
    return (path for path in sorted(root.iterdir()) if path.is_dir() and not path.name.startswith((".", "_")))


class Catalog:
    def __init__(self, root: Path = BUILT_IN) -> None:
        self.root = root
        courses = [Course.read(folder) for folder in course_folders(root / "exercises")]
        self.courses: Mapping[str, Course] = {c.id: c for c in sorted(courses, key=lambda course: course.spec.position)}
        self.exercises: Mapping[str, Entry] = {
            source.id: Entry(course, source) for course in self.courses.values() for source in course.sources
        }
        names = dict.fromkeys(map(id_of, files_in(root / "quizzes")))
        self.quizzes: Mapping[str, Quiz] = {name: Quiz.read(root / "quizzes", name) for name in names}

    def quizzes_of(self, course: Course) -> list[Quiz]:
        return [quiz for quiz in self.quizzes.values() if quiz.spec().course == course.id]

    def entries(self, course: Course) -> list[Entry]:
        return [self.exercises[source.id] for source in course.sources]

    def after(self, entry: Entry) -> Entry | None:
        """The next exercise of the same course."""
        entries = self.entries(entry.course)
        return next(iter(entries[entries.index(entry) + 1 :]), None)

    def source(self, name: str) -> Source:
        """An exercise by its id, or by the path of its folder."""
        if name in self.exercises:
            return self.exercises[name].source
        if Path(name, "exercise.yaml").is_file():
            return Source.read(Path(name))
        advice = suggestion(name, self.exercises) or "See labapp content list."
        raise Problem(f'There is no exercise "{name}". {advice}')
