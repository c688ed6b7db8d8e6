"""A finished quiz as a result with evidence, like an exercise's: one check for each question."""

import json
from collections.abc import Mapping
from dataclasses import replace

from graders.evidence import Evidence
from graders.messages import say
from graders.results import CheckResult, Outcome, Rejudged, Result, StepResult

from .marking import Mark, Unanswered, mark
from .schema import Question
from .source import Quiz

STEP, TOPIC = "questions", "reply"


def _check(question: Question, correct: bool) -> CheckResult:
    return CheckResult(question.id, question.opening, Outcome.PASSED if correct else Outcome.FAILED, 1)


def grade(quiz: Quiz, marks: Mapping[str, Mark]) -> tuple[Result, Evidence]:
    checks = tuple(_check(question, marks[question.id].correct) for question in quiz.spec().questions)
    facts = {f"{TOPIC} {json.dumps({'question': name})}": {"value": each.given} for name, each in marks.items()}
    return Result(quiz.id, (StepResult(STEP, checks),)), Evidence(facts)


def reply_to(question: Question, evidence: Evidence) -> list[str] | str:
    """What was typed, or the texts that were chosen. The question must be of the version that was asked."""
    given: list[int] | str = evidence.seen_by(question.id).ask(TOPIC, question=question.id)
    return given if isinstance(given, str) else [question.texts[place] for place in given]


def _is_right(question: Question, reply: list[str] | str) -> bool | None:
    """None if the question has changed so much that the reply is no answer to it."""
    if isinstance(reply, str):
        try:
            return None if question.texts else mark(question, "", [reply]).correct
        except Unanswered:
            return None
    if not set(reply) <= set(question.texts):
        return None
    if question.items:
        return reply == question.items if len(reply) == len(question.items) else None
    return set(reply) == {option.text for option in question.options if option.correct}


def rejudge(corrected: Quiz, original: Quiz, evidence: Evidence, old: Result) -> Rejudged:
    """A question that was removed no longer counts, and one that the learner was never asked does not count."""
    checks, before, lacking = [], old.checks(), []
    for question in corrected.spec().questions:
        if asked := original.spec().question(question.id):
            if (right := _is_right(question, reply_to(asked, evidence))) is not None:
                checks.append(_check(question, right))
            elif kept := before.get(f"{STEP}/{question.id}"):
                checks.append(replace(kept, goal=question.opening))
                lacking.append(question.id)
    if not checks:
        return Rejudged(None, say("No question is the same as before, so the old result is kept."))
    caveat = say(
        "These questions have changed too much, so each keeps its old mark: {names}.", names=", ".join(lacking)
    )
    return Rejudged(Result(old.exercise, (StepResult(STEP, tuple(checks)),)), caveat if lacking else None)
