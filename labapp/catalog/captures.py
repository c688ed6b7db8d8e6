"""The output that lessons and quizzes show: capturing it in a lab, and checking that it still holds."""

import contextlib
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import yaml

from graders.content import translation
from graders.content.errors import BadContent, Flaw, read_mapping
from graders.content.exercise import read_text
from graders.content.schema import Requires
from graders.preparation import write_files
from graders.quiz.source import CAPTURE_SCRIPT, Quiz
from labapp.labs.interface import Backend, Lab, Needs
from labapp.labs.tied import tied_lab

from . import transcripts
from .course import CAPTURED, Course
from .lesson_blocks import blocks_in, files_in

_QUESTION = re.compile(r"^# question: *(\S+)(.*)\n", re.MULTILINE)
_PROMPT = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)


@dataclass(frozen=True)
class Command:
    script: str
    file: str
    line: int
    shown: bool = True
    fails: bool | None = False
    """None if it may or may not."""
    varies: bool = False

    def flaw(self, text: str) -> Flaw:
        return Flaw(self.file, self.line, text)


class Capturable(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def requires(self) -> Requires: ...

    def files(self) -> dict[str, str]: ...

    def commands(self) -> list[Command]: ...

    def captured(self) -> list[str]:
        """The output of each command that is shown."""

    def save(self, outputs: list[str]) -> None: ...


@dataclass(frozen=True)
class LessonOutput:
    course: Course

    @property
    def name(self) -> str:
        return self.course.id

    @property
    def requires(self) -> Requires:
        return self.course.spec.requires

    def files(self) -> dict[str, str]:
        return files_in(self.course.lesson().text)

    def commands(self) -> list[Command]:
        path = self.course.folder / "lesson.en.md"
        return [
            Command(block.text, str(path), block.line, block.runs, "fails" in block.marks, "varies" in block.marks)
            for block in (blocks_in(read_text(path)) if path.exists() else ())
            if block.runs or block.hidden
        ]

    def captured(self) -> list[str]:
        return [each.output for each in self.course.captured]

    def save(self, outputs: list[str]) -> None:
        shown = (command.script for command in self.commands() if command.shown)
        rows = [{"command": script, "output": text} for script, text in zip(shown, outputs, strict=True)]
        text = yaml.dump({"captured": rows}, Dumper=_BlockDumper, sort_keys=False, allow_unicode=True, width=1000)
        (self.course.folder / CAPTURED).write_text(f"# Written by `labapp content capture`.\n{text}")


class _BlockDumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)

    def analyze_scalar(self, scalar: str) -> yaml.emitter.ScalarAnalysis:
        """A tab, as in `kubectl explain`, is no reason to escape the whole text."""
        analysis = super().analyze_scalar(scalar)
        analysis.allow_block = super().analyze_scalar(scalar.replace("\t", "-")).allow_block
        return analysis


@dataclass(frozen=True)
class QuizOutput:
    """The lines of a question's `output` that begin with "$ " are its commands."""

    quiz: Quiz
    requires: Requires

    @property
    def name(self) -> str:
        return self.quiz.id

    def files(self) -> dict[str, str]:
        return {}

    def _sections(self) -> Iterator[tuple[int, Command]]:
        """Each part of the script, with the index of its question."""
        if not (path := Path(self.quiz.folder, self.quiz.id + CAPTURE_SCRIPT)).exists():
            return
        text, questions = read_text(path), self.quiz.spec().questions
        heads = list(_QUESTION.finditer(text))
        for head, end in zip(heads, [*(head.start() for head in heads[1:]), None], strict=False):
            line = text.count("\n", 0, head.start()) + 1
            question = self.quiz.spec().question(head[1])
            if question is None or not _PROMPT.match(question.output):
                raise BadContent(Flaw(str(path), line, f'no question "{head[1]}" has output that begins with "$ ".'))
            script = text[0 if head is heads[0] else head.end() : end]
            yield questions.index(question), Command(script, str(path), line, False, varies="varies" in head[2])

    def _transcript(self, index: int) -> list[str]:
        """Commands and their output, in turn."""
        return _PROMPT.split(self.quiz.spec().questions[index].output)[1:]

    def commands(self) -> list[Command]:
        document, found = read_mapping(self.quiz.texts["en"], self.quiz.path()), []
        for index, set_up in self._sections():
            at = self.quiz.path(), document.line_of(["questions", index, "output"])
            shown = self._transcript(index)[::2]
            found += [set_up, *(Command(script, *at, fails=None, varies=set_up.varies) for script in shown)]
        return found

    def captured(self) -> list[str]:
        return [text for index, _ in self._sections() for text in self._transcript(index)[1::2]]

    def save(self, outputs: list[str]) -> None:
        """Into every language. A translation that was current stays so."""
        texts, remaining = dict(self.quiz.texts), iter(outputs)
        for index, _ in self._sections():
            output = "".join(f"$ {script}\n{next(remaining)}" for script in self._transcript(index)[::2])
            for language in self.quiz.languages:
                texts[language] = _with_output(texts[language], self.quiz.path(language), index, output)
        for language in self.quiz.languages:
            path = self.quiz.path(language)
            stamp = "" if language == "en" else translation.stamp_for(path, texts["en"]) + "\n"
            Path(path).write_text(stamp + translation.without_stamp(texts[language]))


def _with_output(text: str, file: str, index: int, output: str) -> str:
    """The rest of the file stays as its author wrote it."""
    line = read_mapping(text, file).line_of(["questions", index, "output"])
    start = len("".join(text.splitlines(keepends=True)[: line - 1]))
    block = re.compile(r"( *)output: *\|-?\n(?:\n*\1 .*\n?)+").match(text, start)
    if block is None:
        raise BadContent(Flaw(file, line, 'write "output: |" on a line of its own, with the commands below it.'))
    return f"{text[:start]}{block[1]}output: |\n{textwrap.indent(output, block[1] + '  ')}{text[block.end() :]}"


def lesson_needs(requires: Requires) -> Needs:
    return Needs(scripts=True, **requires.model_dump())


@contextlib.contextmanager
def _lab_for(backend: Backend, item: Capturable) -> Iterator[Lab]:
    with tied_lab(backend, lesson_needs(item.requires)) as lab:
        write_files(item.files(), lab)
        yield lab


def outputs_now(backend: Backend, item: Capturable) -> list[str]:
    """Raises a flaw for each command that does not end as it is marked to."""
    commands = item.commands()
    with _lab_for(backend, item) as lab:
        printed = transcripts.run(lab, [command.script for command in commands])
    flaws = [command.flaw("this ends the shell.") for command in commands[len(printed) :][:1]]
    for command, result in zip(commands, printed, strict=False):
        if command.fails not in (None, result.failed):
            cause = f"this fails: {result.text[-400:].strip()}" if result.failed else "this does not fail, as marked."
            flaws.append(command.flaw(cause))
    if flaws:
        raise BadContent(*flaws)
    return [result.text for command, result in zip(commands, printed, strict=True) if command.shown]


def outdated(item: Capturable, outputs: list[str]) -> Iterator[Flaw]:
    shown = [command for command in item.commands() if command.shown]
    for command, captured, now in zip(shown, item.captured(), outputs, strict=False):
        if cause := transcripts.difference(captured, now, command.varies):
            yield command.flaw(f"the output is out of date: {cause}. Run: labapp content capture {item.name}")
