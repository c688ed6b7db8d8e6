"""What is wrong with the translations of an exercise, a quiz or a lesson. None of it stops the English being used."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from graders.documents import Location
from graders.quiz.source import Quiz
from graders.text import clip

from . import phrasebook, task, translation
from .errors import BadContent, Flaw, read_mapping
from .exercise import Source
from .scripts import PYTHON

_WORDED_QUIZ_KEYS = ("title", "prompt", "text", "why", "explanation", "unit", "items")


@dataclass
class Findings:
    flaws: list[Flaw] = field(default_factory=list)
    warnings: list[Flaw] = field(default_factory=list)

    def stamp(self, file: str, text: str, english: str) -> None:
        self.flaws += translation.staleness(file, text, english)
        self.warnings += translation.unstamped(file, text, english)

    def lesson(self, file: str, text: str, english: str) -> None:
        self.stamp(file, text, english)
        self.flaws += (
            Flaw(file, 1, each) for each in translation.differences(translation.without_stamp(text), english)
        )

    def exercise(self, source: Source) -> None:
        """For one whose English has no flaw."""
        for language in source.translations:
            name = f"task.{language}.md"
            self.stamp(source.path(name), source.text(name), source.text("task.en.md"))
            self._gather(_task_flaws(source, name))
            if f"messages.{language}.yaml" in source.files:
                self._gather(_phrase_flaws(source, f"messages.{language}.yaml"))
            else:
                advice = f"warning: with no messages.{language}.yaml, the checks speak English."
                self.warnings.append(Flaw(source.path(name), 1, advice))

    def quiz(self, quiz: Quiz) -> None:
        for language in (language for language in quiz.texts if language != "en"):
            self.stamp(file := quiz.path(language), quiz.texts[language], quiz.texts["en"])
            document = read_mapping(quiz.texts[language], file)
            found = _quiz_differences(quiz.specs[language].model_dump(), quiz.spec().model_dump(), ())
            self.flaws += (Flaw(file, document.line_of(at), text) for at, text in found)

    def _gather(self, flaws: Iterator[Flaw]) -> None:
        try:
            self.flaws += flaws
        except BadContent as error:
            self.flaws += error.flaws


def _task_flaws(source: Source, name: str) -> Iterator[Flaw]:
    """Part by part: a name that the English states in the task must not move to a hint."""
    file = source.path(name)
    ours, english = task.parse(source.text(name), file), task.parse(source.text("task.en.md"), file)
    pairs = [(1, "the introduction", ours.introduction, english.introduction)]
    for step, theirs in english.steps.items():
        section = ours.steps.get(step)
        if section is None or len(section.hints) != len(theirs.hints):
            yield Flaw(file, section.line if section else 1, f"the English has {step}, with {len(theirs.hints)} hints.")
            continue
        pairs.append((section.line, step, section.text, theirs.text))
        pairs += [(section.line, f"a hint of {step}", *pair) for pair in zip(section.hints, theirs.hints, strict=True)]
    for line, where, text, original in [*pairs, (1, "the debrief", ours.debrief, english.debrief)]:
        yield from (Flaw(file, line, f"in {where}, {each}") for each in translation.differences(text, original))


def _phrase_flaws(source: Source, name: str) -> Iterator[Flaw]:
    file, document = source.path(name), read_mapping(source.text(name), source.path(name))
    said = [
        *phrasebook.phrases_of_spec(source.document.data),
        *phrasebook.phrases_of_python(source.files.get(PYTHON, "")),
    ]
    for english in dict.fromkeys(said):
        if "${%" in english:
            yield Flaw(file, 1, f"a text with a template statement cannot be translated: {english!r}")
        elif english not in document.data:
            yield Flaw(file, 1, f"there is no translation of {english!r}")
    for english, text in document.data.items():
        line = document.line_of([english])
        if english not in said:
            yield Flaw(file, line, f"this translation is stale: no check says {clip(str(english), 60)!r}.")
        elif not (isinstance(text, str) and text.strip()):
            yield Flaw(file, line, "the translation must be text. Put it in quotes.")
        else:
            yield from (Flaw(file, line, each) for each in translation.differences(text, english))


def _quiz_differences(ours: Any, english: Any, at: Location, worded: bool = False) -> Iterator[tuple[Location, str]]:
    if isinstance(english, dict):
        for key, value in english.items():
            yield from _quiz_differences(ours[key], value, (*at, key), key in _WORDED_QUIZ_KEYS)
    elif isinstance(english, list) and len(ours) == len(english):
        for index, pair in enumerate(zip(ours, english, strict=True)):
            yield from _quiz_differences(*pair, (*at, index), worded)
    elif isinstance(english, list):
        yield at, f"the English has {len(english)} {at[-1]}."
    elif worded and ours and english:
        yield from ((at, each) for each in translation.differences(ours, english))
    elif ours != english:
        yield at, f"{at[-1]} differs from the English, which has {clip(repr(english), 80)}."
