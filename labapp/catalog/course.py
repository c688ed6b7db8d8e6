"""A course's folder: `course.yaml`, its lessons and its exercises."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import Field

from graders.content import translation
from graders.content.errors import BadContent, Flaw, Model, read_mapping, validate
from graders.content.exercise import Source, read_text
from graders.content.fields import Id, Link
from graders.content.schema import Requires

COURSE = "course.yaml"
CAPTURED = "captured.yaml"


class CourseSpec(Model):
    """What `course.yaml` holds."""

    format: Literal[1]
    """The version of this format."""
    position: int = 100
    """Courses are taught, and listed, from the lowest position up."""
    domain: Literal["design", "deployment", "observability", "environment", "networking"] | None = None
    """The CKAD domain to list it under."""
    exercises: list[Id] = Field(default_factory=list)
    """The folders beside this file, in teaching order."""
    docs: dict[str, Link] = Field(default_factory=dict)
    """The pages of documentation that apply, by title. They are shown with the lesson."""
    requires: Requires = Requires()
    """What the lab for the lesson's commands must give."""
    taught_in_tasks: bool = False
    """Each task teaches what it needs. On the learner's path the lesson comes after them, as a summary."""
    exam_only: bool = False
    """It has no lesson and is not listed, and all its exercises are `exam_only`."""


class Captured(Model):
    command: str
    output: str


class _Captures(Model):
    captured: list[Captured]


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

    @cached_property
    def id(self) -> str:
        return self.folder.resolve().name

    @cached_property
    def sources(self) -> list[Source]:
        return [Source.read(self.folder / name) for name in self.spec.exercises]

    @cached_property
    def lessons(self) -> dict[str, Lesson]:
        """A stale translation is left out."""
        lessons, english = {}, read_text(self.folder / "lesson.en.md")
        for path in sorted(self.folder.glob("lesson.*.md")):
            if translation.is_stale(text := read_text(path), english):
                continue
            parts = re.fullmatch(r"\s*# +([^\n]+)\s+(.*)", translation.without_stamp(text), re.DOTALL)
            if parts is None:
                raise BadContent(Flaw(str(path), 1, 'a lesson must begin with a title, as in "# Probes".'))
            language = path.name.split(".")[1]
            lessons[language] = Lesson(parts[1].strip(), parts[2], language)
        return lessons

    @cached_property
    def captured(self) -> list[Captured]:
        """For each of the lesson's commands, in order."""
        if not (path := self.folder / CAPTURED).exists():
            return []
        document = read_mapping(read_text(path), str(path))
        return validate(_Captures, document.data, document, str(path)).captured

    def output_of(self, number: int, command: str) -> str:
        """Nothing, if that command has been changed since it was captured."""
        return next((each.output for each in self.captured[number:][:1] if each.command == command), "")

    def lesson(self, language: str = "en") -> Lesson:
        return self.lessons.get(language, self.lessons["en"])


def folders_in(root: Path) -> Iterator[Path]:
    return (path for path in sorted(root.glob("[!._]*")) if path.is_dir())
