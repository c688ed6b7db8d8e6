"""A quiz's files: `<id>.<language>.yaml`, one for each language."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from graders.content.errors import BadContent, Flaw, read_mapping, validate
from graders.content.exercise import read_text
from graders.content.translation import is_stale
from graders.text import suggestion

from .schema import QuizSpec

FILE_NAME = re.compile(r"([a-z0-9][a-z0-9-]{0,49})\.([a-z]{2,3})\.yaml")
CAPTURE_SCRIPT = ".capture.sh"
"""After a quiz's id, it names the script that builds what the questions' sample output shows."""


@dataclass(frozen=True)
class Quiz:
    id: str
    folder: str
    texts: Mapping[str, str]
    """By language."""

    @classmethod
    def read(cls, folder: Path, quiz_id: str) -> "Quiz":
        paths = sorted({folder / f"{quiz_id}.en.yaml", *folder.glob(f"{quiz_id}.*.yaml")})
        return cls(quiz_id, str(folder), {path.name.split(".")[1]: read_text(path) for path in paths})

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps([self.id, self.texts], sort_keys=True).encode()).hexdigest()

    @cached_property
    def specs(self) -> dict[str, QuizSpec]:
        specs = {}
        for language, text in self.texts.items():
            document = read_mapping(text, self.path(language))
            specs[language] = validate(QuizSpec, document.data, document, self.path(language))
        return specs

    @cached_property
    def languages(self) -> list[str]:
        """Those that it can be shown in."""
        return [language for language, text in self.texts.items() if not is_stale(text, self.texts["en"])]

    def shown_in(self, language: str) -> str:
        return language if language in self.languages else "en"

    def spec(self, language: str = "en") -> QuizSpec:
        return self.specs[self.shown_in(language)]

    def require_course(self, courses: Sequence[str]) -> None:
        """Raises every flaw of its files, or that its course is not one of these."""
        if (course := self.spec().course) not in courses:
            advice = suggestion(course, courses) or f"There are {', '.join(sorted(set(courses)))}."
            line = read_mapping(self.texts["en"], self.path()).line_of(["course"])
            raise BadContent(Flaw(self.path(), line, f'there is no course "{course}". {advice}'))

    def path(self, language: str = "en") -> str:
        return f"{self.folder}/{self.id}.{language}.yaml"


def id_of(path: Path) -> str:
    if not (name := FILE_NAME.fullmatch(path.name)):
        raise BadContent(Flaw(str(path), 1, "a quiz's file is named ID.LANGUAGE.yaml, as in probes-quiz.en.yaml."))
    return name[1]


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*") if not path.name.endswith(("~", CAPTURE_SCRIPT)))
