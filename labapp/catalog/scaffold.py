"""New exercises and quizzes that already pass their checks."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from graders.content.exercise import SPEC, Source, read_text
from graders.messages import Problem, say

from .catalog import BUILT_IN
from .course import COURSE, Course

STARTERS = Path(__file__).with_name("starters")
QUIZ = "quiz.en.yaml"


def require_id(name: str) -> str:
    if not re.fullmatch(r"[a-z0-9]([a-z0-9-]{0,48}[a-z0-9])?", name):
        raise Problem(
            say('"{name}" cannot be an id. Use up to 50 lower-case letters, digits and dashes.', name=name[:80])
        )
    return name


def exercise_files() -> dict[str, str]:
    return dict(Source.read(STARTERS / "exercise").files)


def quiz_text(course: str) -> str:
    return read_text(STARTERS / QUIZ).replace("course: authored", f"course: {course}")


def require_new(folder: Path) -> None:
    require_id(folder.resolve().name)
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise Problem(f"{folder} exists already{', and is an exercise' if (folder / SPEC).exists() else ''}.")


def new_exercise(folder: Path, files: Mapping[str, str] | None = None) -> None:
    """Under `exercises/COURSE/` it is listed in that course, which is made if need be."""
    require_new(folder)
    name, course = folder.resolve().name, folder.resolve().parent
    if course.parent.name == "exercises" and not (course / COURSE).exists():
        _new_course(course)
    if (course / COURSE).exists() and name not in Course.read(course).spec.exercises:
        (course / COURSE).write_text(_listing(read_text(course / COURSE), name), encoding="utf-8")
    write(folder, files or exercise_files())


def new_quiz(path: Path) -> Path:
    """It joins the pack's first course, which is made if need be."""
    name = require_id(path.name.removesuffix(".yaml").removesuffix(".en"))
    if (file := path.with_name(f"{name}.en.yaml")).exists():
        raise Problem(f"{file} exists already.")
    exercises = path.resolve().parents[1] / "exercises"
    if not (courses := sorted(exercises.glob(f"*/{COURSE}"))):
        _new_course(exercises / "my-course")
    write(path.parent, {file.name: quiz_text(courses[0].parent.name if courses else "my-course")})
    return file


def write(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def _new_course(folder: Path) -> None:
    title = require_id(folder.name).replace("-", " ").capitalize()
    write(folder, {COURSE: "format: 1\nexercises: []\n"})
    if not ((folder / "lesson.en.md").exists() or (BUILT_IN / "exercises" / folder.name).exists()):
        write(folder, {"lesson.en.md": f"# {title}\n\nOne paragraph for the catalog.\n\nThe lesson goes here.\n"})


def _listing(text: str, name: str) -> str:
    """`course.yaml` with one more exercise, and with its comments where they were."""
    top: Any = yaml.compose(text)
    node = next((value for key, value in top.value if key.value == "exercises"), None)
    if node is None:
        return f"{text.rstrip()}\nexercises: [{name}]\n"
    if node.flow_style:
        at = node.value[-1].end_mark.index if node.value else node.start_mark.index + 1
        return f"{text[:at]}{', ' if node.value else ''}{name}{text[at:]}"
    lines = text.split("\n")
    lines.insert(node.value[-1].end_mark.line + 1, f"{' ' * node.start_mark.column}- {name}")
    return "\n".join(lines)
