"""Warnings of checks that demand what the task never asked for: the usual way to reject a right answer."""

import re
from collections.abc import Iterator
from typing import Any

from graders.meaning import quantity, seconds

from .assertion import Assertion
from .checks import Observation
from .errors import Flaw
from .exercise import Exercise

COMPARED = ("equals", "quantity", "at_least", "at_most", "contains", "image")
ADVICE = 'Say it in the task or, if finding it is the point, add "reveal: false".'


def warnings(exercise: Exercise) -> list[Flaw]:
    """A value must be in the task. A name may be in set-up instead, since the learner can list what exists."""
    task, source = exercise.task(), exercise.source
    told = " ".join([task.title, *(step.title for step in task.steps.values()), task.statement])
    there = " ".join([told, *(exercise.text(name) for name in source.files if name.startswith("setup/"))])
    found = []
    for s, step in enumerate(exercise.spec.steps):
        for c, check in enumerate(step.checks):
            if check.guard or check.kind.key == "answer" or not check.reveal:
                continue
            parts = [part for part in check.flattened() if part.reveal]
            unsaid = [name for part in parts for name in _names(part) if not mentions(there, name)]
            unsaid += [value for part in parts for value in _unsaid(part, told)]
            for word in dict.fromkeys(map(str, unsaid)):
                text = f'warning: {step.id}/{check.id} demands "{word}", which the task never mentions. {ADVICE}'
                found.append(source.flaw(("steps", s, "checks", c), text))
    return found


def _names(check: Observation) -> Iterator[str]:
    if check.object_name:
        yield check.object_name
    yield from _selected_by(check)


def _selected_by(assertion: Assertion) -> Iterator[str]:
    yield from re.findall(r"\.name *== *['\"]([^'\"]+)", assertion.path)
    for inner in assertion.all_of:
        yield from _selected_by(inner)


def _unsaid(assertion: Assertion, told: str) -> list[Any]:
    if not assertion.reveal:
        return []

    def missing(value: Any) -> list[Any]:
        return [leaf for leaf in _leaves(value) if leaf != assertion.default and not mentions(told, leaf)]

    unsaid = missing([getattr(assertion, test) for test in COMPARED])
    if assertion.duration and (length := seconds(assertion.duration)):
        spellings = [assertion.duration, *(f"{float(length / unit):g}" for unit in (1, 60, 3600))]
        unsaid += [] if any(mentions(told, spelling) for spelling in spellings) else [assertion.duration]
    unsaid += [leaf for inner in assertion.all_of for leaf in _unsaid(inner, told)]
    for choices in (map(missing, assertion.one_of or ()), (_unsaid(inner, told) for inner in assertion.any_of)):
        fewest: list[Any] = min(choices, key=len, default=[])  # one alternative that the task offers is enough
        unsaid += fewest
    return unsaid


def _leaves(value: Any) -> Iterator[Any]:
    """A task says yes, no, none and one in words, so those are not looked for."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _leaves(item)
    elif value not in (None, "", 0, 1, "True", "False"):
        yield value


def mentions(text: str, value: Any) -> bool:
    if (amount := quantity(value)) is not None and amount in map(quantity, re.findall(r"\d+(?:\.\d+)?[A-Za-z]*", text)):
        return True
    unit = r"(?![\d.]\d|\d)" if amount is not None else r"(?!\w)"  # 30 is mentioned by "30s"
    return re.search(rf"(?<!\w){re.escape(str(value))}{unit}", text, re.IGNORECASE) is not None
