"""`content check` without a lab: finds the content under some paths, and all that is wrong with it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from graders.content import fairness, lint
from graders.content.errors import BadContent, Flaw
from graders.content.exercise import SPEC, Exercise, Source, read_text
from graders.content.translated import Findings
from graders.messages import Problem
from graders.quiz import source as quizzes
from graders.text import suggestion

from . import markup
from .captures import Capturable, LessonOutput, QuizOutput
from .catalog import BUILT_IN
from .course import COURSE, Course, folders_in
from .lesson_blocks import blocks_in


@dataclass
class Review:
    flaws: list[Flaw] = field(default_factory=list)
    warnings: list[Flaw] = field(default_factory=list)
    translations: Findings = field(default_factory=Findings)
    """Kept apart, as they are no reason not to serve the content."""
    valid: list[Source] = field(default_factory=list)
    """The exercises with no flaw, which are worth proving."""
    with_output: list[Capturable] = field(default_factory=list)
    """The lessons and quizzes whose output comes from a lab."""
    seen: dict[str, Path] = field(default_factory=dict)
    quiz_files: set[Path] = field(default_factory=set)
    looks_into: Callable[[Path], bool] = lambda folder: True

    @classmethod
    def of(cls, paths: Sequence[Path], looks_into: Callable[[Path], bool] = looks_into) -> "Review":
        """`looks_into` is asked about each exercise's folder."""
        review = cls(looks_into=looks_into)
        for path in paths:
            if quizzes.FILE_NAME.fullmatch(path.name):
                review._quiz(path)
            else:
                review._look_at(path if path.is_dir() else path.parent)
        return review

    def _look_at(self, folder: Path) -> None:
        if (folder / SPEC).exists():
            self._exercise(folder)
        elif (folder / COURSE).exists():
            self._course(folder)
        elif parts := [folder / name for name in ("exercises", "quizzes") if (folder / name).is_dir()]:
            for part in parts:
                self._look_at(part)
        elif folder.resolve().name == "quizzes":
            for path in quizzes.files_in(folder):
                self._quiz(path)
        elif any((course / COURSE).exists() for course in folders_in(folder)):
            for course in folders_in(folder):
                self._course(course)
        else:
            raise Problem(f"{folder} holds no {SPEC}, {COURSE}, exercises folder or quizzes folder.")

    def _quiz(self, path: Path) -> None:
        known = any(file.parent == path.resolve().parent and _stem(file) == _stem(path) for file in self.quiz_files)
        self.quiz_files.add(path.resolve())
        courses = _courses(path.resolve().parents[1] / "exercises")
        try:
            (quiz := quizzes.Quiz.read(path.parent, quizzes.id_of(path))).require_course(list(courses))
            if not known:
                self.translations.quiz(quiz)
                self._note_output(QuizOutput(quiz, Course.read(courses[quiz.spec().course]).spec.requires))
        except BadContent as error:
            self.flaws += [flaw for flaw in error.flaws if flaw not in self.flaws]

    def _course(self, folder: Path) -> None:
        try:
            self.flaws += _course_flaws(course := Course.read(folder))
            self._note_output(LessonOutput(course))
            self._course_translations(folder)
        except BadContent as error:
            self.flaws += error.flaws
        for exercise in _exercise_folders(folder):
            self._exercise(exercise)

    def _note_output(self, item: Capturable) -> None:
        if item.commands():
            self.with_output.append(item)

    def _course_translations(self, folder: Path) -> None:
        for path in sorted(set(folder.glob("lesson.*.md")) - {folder / "lesson.en.md"}):
            self.translations.lesson(str(path), read_text(path), read_text(folder / "lesson.en.md"))
        for path in sorted(folder.glob(f"{markup.FIGURES}/*.*.svg")):
            if (original := path.with_name(f"{_stem(path)}.svg")).exists():
                self.translations.stamp(str(path), read_text(path), read_text(original))

    def _exercise(self, folder: Path) -> None:
        folder_id = folder.resolve().name
        if folder_id in self.seen:
            if self.seen[folder_id] != folder.resolve():
                self.flaws.append(Flaw(str(folder / SPEC), 1, f"{self.seen[folder_id]} has the same id."))
            return
        self.seen[folder_id] = folder.resolve()
        if not self.looks_into(folder):
            return
        try:
            source = Source.read(folder)
            flaws = lint.flaws(source)
        except BadContent as error:
            flaws = error.flaws
        self.flaws += flaws
        if not flaws:
            self.valid.append(source)
            self.translations.exercise(source)
            self.warnings += fairness.warnings(exercise := source.draw(0))
            self.flaws += _unknown_courses(exercise, folder)


def _courses(exercises: Path) -> dict[str, Path]:
    """The built-in ones, and those of this folder."""
    return {
        file.parent.name: file.parent
        for root in (exercises, BUILT_IN / "exercises")
        for file in root.glob(f"*/{COURSE}")
    }


def _unknown_courses(exercise: Exercise, folder: Path) -> Iterator[Flaw]:
    for name in exercise.spec.builds_on:
        if name not in (courses := _courses(folder.resolve().parent.parent)):
            advice = suggestion(name, courses) or ""
            yield exercise.source.flaw(("builds_on",), f'there is no course "{name}". {advice}'.strip())


def _stem(path: Path) -> str:
    return path.name.partition(".")[0]


def _exercise_folders(course: Path) -> list[Path]:
    return [folder for folder in folders_in(course) if folder.name != markup.FIGURES]


def _course_flaws(course: Course) -> Iterator[Flaw]:
    file, present = str(course.folder / COURSE), {folder.name for folder in _exercise_folders(course.folder)}
    for name in sorted(present.symmetric_difference(course.spec.exercises)):
        yield Flaw(
            file, 1, f'"{name}" is not listed under exercises.' if name in present else f'"{name}" has no folder.'
        )
    extends = (BUILT_IN / "exercises" / course.id).is_dir() and not any(course.folder.glob("lesson.*"))
    for language, lesson in () if extends or course.spec.exam_only else course.lessons.items():
        try:
            markup.lesson(lesson.text, course.folder)
        except Problem as problem:
            yield Flaw(str(course.folder / f"lesson.{language}.md"), 1, str(problem))
        yield from _block_flaws(course, language)


def _block_flaws(course: Course, language: str) -> Iterator[Flaw]:
    path = course.folder / f"lesson.{language}.md"
    blocks = blocks_in(read_text(path))
    for block in blocks:
        try:
            block.require_valid()
        except Problem as problem:
            yield Flaw(str(path), block.line, str(problem))
    running = [block for block in blocks if block.runs]
    if [block.text for block in running] != [each.command for each in course.captured]:
        if language != "en":
            yield Flaw(str(path), 1, 'the blocks marked "run" must be those of the English, in the same order.')
        else:
            advice = f"Run: labapp content capture {course.id}"
            yield Flaw(str(path), running[0].line if running else 1, f"the output is not of these commands. {advice}")
