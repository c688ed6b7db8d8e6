"""The quiz format: what `quizzes/<id>.<lang>.yaml` may hold."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from graders.content.errors import Model
from graders.content.fields import Id
from graders.content.schema import Competency
from graders.messages import Unmet

from . import commands

# The key that holds the answer, for each kind.
ANSWER_KEYS = {
    "one": "options",
    "several": "options",
    "output": "options",
    "number": "answer",
    "order": "items",
    "command": "commands",
}


class Option(Model):
    """A choice. Choices are shuffled, so none may refer to another's place."""

    text: str
    """Markdown, on one line."""
    correct: bool = False
    """Whether it is right."""
    why: str = ""
    """Shown afterwards. Required for a wrong option: why it is wrong."""

    @model_validator(mode="after")
    def _explained(self) -> Self:
        if not (self.correct or self.why):
            raise ValueError('a wrong option needs a "why"')
        return self


class Question(Model):
    """One question."""

    id: Id
    """Permanent, and unique in its quiz."""
    kind: Literal["one", "several", "output", "number", "order", "command"]
    """One choice, several, one choice about some output, a number, an ordering, or a typed kubectl command."""
    prompt: str
    """Markdown."""
    output: str = ""
    """Terminal output to read. Required for the kind `output`."""
    options: list[Option] = Field(default_factory=list, max_length=8)
    """For `one`, `several` and `output`."""
    answer: float | None = Field(None, allow_inf_nan=False)
    """For `number`."""
    tolerance: float = Field(0, ge=0)
    """How far from `answer` is still right."""
    unit: str = ""
    """Shown after the field of a number."""
    items: list[str] = Field(default_factory=list, max_length=8)
    """For `order`: the items, in the right order."""
    commands: list[str] = Field(default_factory=list)
    """For `command`: a right one, then any others that differ in meaning. Spellings need not be listed."""
    exact_output: bool = False
    """For `command`: the prompt asks for the output as it is, so a flag that decorates it is wrong."""
    skips: list[Id] = Field(default_factory=list)
    """In the placement test: courses whose lessons a learner skips by getting every question that names them right."""
    explanation: str
    """Markdown, shown afterwards."""

    @property
    def texts(self) -> list[str]:
        """Of its items or its options, as the file orders them. A question that takes a typed answer has none."""
        return self.items or [option.text for option in self.options]

    @property
    def opening(self) -> str:
        """The prompt without its blocks of code, for lists."""
        return " ".join(re.sub(r"(?s)```.*?```", "…", self.prompt).split())

    @model_validator(mode="after")
    def _complete(self) -> Self:
        given = {key for key in ANSWER_KEYS.values() if getattr(self, key) not in (None, [])}
        if given != {ANSWER_KEYS[self.kind]}:
            raise ValueError(f'a question of kind {self.kind} gives its answer in "{ANSWER_KEYS[self.kind]}" alone')
        texts, right = [*(option.text for option in self.options), *self.items], sum(o.correct for o in self.options)
        if len(texts) == 1 or len(set(texts)) < len(texts):
            raise ValueError("give at least two options or items, all different")
        if self.options and not (0 < right < len(self.options) if self.kind == "several" else right == 1):
            raise ValueError("mark one option correct or, for several, some but not all")
        if self.kind == "output" and not self.output:
            raise ValueError('"output" is missing')
        for command in self.commands:
            try:
                commands.parse(command)
            except Unmet as error:
                raise ValueError(f"{command}: {error}") from error
        return self


class QuizSpec(Model):
    """A quiz."""

    format: Literal[1]
    """The version of this format."""
    course: Id
    """The course that it belongs to."""
    title: str
    """Shown in the catalog."""
    competencies: list[Competency] = Field(min_length=1)
    """The CKAD competencies that it tests."""
    beyond_exam: bool = False
    """Its subject is not in the CKAD exam."""
    questions: list[Question] = Field(min_length=1)
    """In the order in which they are asked."""

    @property
    def is_placement_test(self) -> bool:
        return any(question.skips for question in self.questions)

    def question(self, question_id: str) -> Question | None:
        return next((question for question in self.questions if question.id == question_id), None)

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        ids = [question.id for question in self.questions]
        if twice := [name for name in ids if ids.count(name) > 1]:
            raise ValueError(f'the question id "{twice[0]}" is used twice')
        return self
