"""Asking a question without giving it away, and marking the reply."""

import hashlib
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from graders.messages import Message, Problem, say

from . import commands
from .schema import Question


class Unanswered(Problem):
    """The reply is no answer at all, so it is not marked and the learner can try again."""


@dataclass(frozen=True)
class Mark:
    correct: bool
    given: list[int] | str
    """Options or items by their place in the quiz's file, or what was typed."""
    note: Message | None = None

    def to_json(self) -> dict[str, Any]:
        return {"correct": self.correct, "given": self.given, "note": self.note and self.note.to_json()}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(data["correct"], data["given"], data["note"] and Message.from_json(data["note"]))


@dataclass(frozen=True)
class Asked:
    """All of a question that may be shown before it is answered."""

    kind: str
    prompt: str
    output: str
    unit: str
    choices: list[str]

    @classmethod
    def of(cls, question: Question, seed: str) -> Self:
        choices = [question.texts[index] for index in shuffled(question, seed)]
        return cls(question.kind, question.prompt, question.output, question.unit, choices)


def shuffled(question: Question, seed: str) -> list[int]:
    """The options or items in the order shown. A page knows them only by their place in this order."""
    places = list(range(len(question.options or question.items)))
    order = sorted(places, key=lambda place: hashlib.sha256(f"{seed}/{question.id}/{place}".encode()).digest())
    return order[1:] + order[:1] if question.items and order == places else order


def mark(question: Question, seed: str, reply: Sequence[str]) -> Mark:
    """The reply is what was typed; or the chosen places, from 0; or, for an ordering, each item's rank, from 1."""
    if question.kind in ("number", "command"):
        if not (typed := " ".join(reply).strip()) or len(typed) > commands.MAX_LENGTH:
            raise Unanswered(say("Type an answer of at most {count} characters.", count=commands.MAX_LENGTH))
        if question.answer is not None:
            return Mark(abs(_number(typed, question.unit) - question.answer) <= question.tolerance + 1e-9, typed)
        note = commands.difference(typed, question.commands, question.exact_output)
        return Mark(note is None, typed, note)
    order = shuffled(question, seed)
    if question.items:
        if sorted(reply) != [str(rank + 1) for rank in range(len(order))]:
            raise Unanswered(say("Give each item a place of its own."))
        ranked = [index for _, index in sorted(zip(reply, order, strict=True))]
        return Mark(ranked == sorted(ranked), ranked)
    chosen = [index for place, index in enumerate(order) if str(place) in reply]
    if not chosen or (len(chosen) > 1 and question.kind != "several"):
        raise Unanswered(say("Choose an answer first."))
    right = [index for index, option in enumerate(question.options) if option.correct]
    return Mark(sorted(chosen) == right, sorted(chosen))


def _number(typed: str, unit: str) -> float:
    text, unit = (unicodedata.normalize("NFKC", each).casefold() for each in (typed, unit))
    text = text.replace("−", "-").removesuffix(unit).strip()
    text = re.sub(r"(?<=[0-9]) (?=[0-9]{3}(?![0-9]))", "", text)  # thousands, as Russian groups them
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}", text):
        raise Unanswered(say("{text} could mean two numbers. Leave out the comma, or use a point.", text=text))
    if not re.fullmatch(r"[-+]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)", text):
        raise Unanswered(say("Type just a number, such as 12 or 0.5."))
    return float(text.replace(",", "."))
