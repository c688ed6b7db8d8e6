"""Stored evidence, as a person would read it."""

import contextlib
import json
from collections.abc import Mapping
from typing import Any

import yaml

from graders.content.checks import Check
from graders.content.exercise import Exercise
from graders.evidence import Evidence, MissingEvidence, View
from graders.judging import require
from graders.messages import Problem
from graders.text import clip

MAX_SHOWN = 100_000
UNSAID = frozenset(["namespace", "count", "seconds", "ready_within"])

Fact = tuple[str, str]
"""A question in a few words, and its answer."""


def readable(evidence: Evidence) -> list[Fact]:
    facts = []
    for key, fact in evidence.to_json()["facts"].items():
        topic, brace, arguments = key.partition("{")
        if (value := fact.get("value", fact)) is not None:
            facts.append(_fact(topic.strip(), json.loads(brace + arguments), value))
    return facts


def by_check(exercise: Exercise, evidence: Evidence) -> dict[str, list[Fact]]:
    """What each check looked at, found by judging it again."""
    found = {}
    for name, check in exercise.checks():
        view = _Witness(evidence, name, check)
        with contextlib.suppress(Problem, MissingEvidence):
            require(exercise, check, view)
        found[name] = list(dict.fromkeys(view.facts))
    return found


class _Witness(View):
    def __init__(self, evidence: Evidence, name: str, check: Check) -> None:
        super().__init__(evidence, name, afresh=False)
        self._wanted = (check.object or "").partition("/")[2]
        self.facts: list[Fact] = []

    def ask(self, topic: str, **arguments: Any) -> Any:
        shown = value = super().ask(topic, **arguments)
        if topic == "objects" and "items" in value:  # the one that the check names or, failing that, the names
            by_name = {item["metadata"]["name"]: item for item in value["items"]}
            shown = by_name.get(self._wanted, list(by_name)) if self._wanted else value["items"]
        if topic != "namespaces-with":
            self.facts.append(_fact(topic, {} if topic == "script" else arguments, shown))
        return value


def _fact(topic: str, arguments: Mapping[str, Any], value: Any) -> Fact:
    words = [str(word) for name, word in arguments.items() if word and name not in UNSAID and word != "GET"]
    if topic.endswith("file") and "text" in value:
        text = value["text"]
    else:
        text = json.dumps(value)
        text = text if len(text) > MAX_SHOWN else yaml.safe_dump(value, sort_keys=False, allow_unicode=True)
    return clip(" ".join([topic, *words]), 120), clip(text, MAX_SHOWN)
