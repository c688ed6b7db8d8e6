"""A draft's files as an exercise or a quiz, and as a pack."""

import io
import zipfile
from collections.abc import Mapping, Sequence

from graders.content.exercise import Source
from graders.quiz.source import Quiz
from labapp.catalog import schemas
from labapp.catalog.catalog import AUTHORED
from labapp.catalog.course import COURSE

from .models import Draft


def source_of(name: str, files: Mapping[str, str]) -> Source:
    return Source(name, name, dict(sorted(files.items())))


def quiz_of(name: str, files: Mapping[str, str]) -> Quiz:
    return Quiz(name, name, {file.split(".")[1]: text for file, text in sorted(files.items())})


def content_of(draft: Draft, files: Mapping[str, str]) -> Source | Quiz:
    return quiz_of(draft.name, files) if draft.is_quiz else source_of(draft.name, files)


def digest_of(draft: Draft) -> str:
    return content_of(draft, draft.files).digest


def pack_of(parts: Sequence[tuple[Draft, Mapping[str, str]]]) -> io.BytesIO:
    course = f"exercises/{AUTHORED.name}"
    names = ", ".join(f'"{draft.name}"' for draft, _ in parts if not draft.is_quiz)
    files = {f"schemas/{name}": text for name, text in schemas.files().items()}
    files[f"{course}/{COURSE}"] = (AUTHORED / COURSE).read_text().replace("[]", f"[{names}]")
    files[f"{course}/lesson.en.md"] = (AUTHORED / "lesson.en.md").read_text()
    for draft, texts in parts:
        folder = "quizzes" if draft.is_quiz else f"{course}/{draft.name}"
        files |= {f"{folder}/{name}": text for name, text in texts.items()}
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in sorted(files.items()):
            archive.writestr(f"pack/{name}", text)
    packed.seek(0)
    return packed
