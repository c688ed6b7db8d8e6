"""Stored evidence, as a person would read it."""

import contextlib
import json
import shlex
from collections import defaultdict
from collections.abc import Mapping
from typing import Any

import yaml

from graders.checks import TOPICS
from graders.content.checks import Check
from graders.content.exercise import Exercise
from graders.evidence import Evidence, MissingEvidence, View
from graders.judging import require
from graders.messages import Message, Problem, say
from graders.text import clip
from labapp.web.i18n import translated

MAX_SHOWN = 100_000

Fact = tuple[Message, str]
"""A question in a few words, and its answer."""


def readable(evidence: Evidence) -> list[Fact]:
    facts = []
    for key, fact in evidence.to_json()["facts"].items():
        topic, brace, arguments = key.partition("{")  # a check's own fact has its id before the topic
        if (value := fact.get("value", fact)) is not None:
            facts.append(_fact(topic.split()[-1], json.loads(brace + arguments), value))
    return facts


def by_check(exercise: Exercise, evidence: Evidence) -> dict[str, list[Fact]]:
    """What each check looked at, found by judging it again."""
    found = {}
    for name, check in exercise.checks():
        view = _RecordingView(evidence, name, check)
        with contextlib.suppress(Problem, MissingEvidence):
            require(exercise, check, view)
        found[name] = [fact for at, fact in enumerate(view.facts) if fact not in view.facts[:at]]
    return found


class _RecordingView(View):
    def __init__(self, evidence: Evidence, name: str, check: Check) -> None:
        super().__init__(evidence, name, afresh=False)
        self._wanted = check.object_name
        self.facts: list[Fact] = []

    def ask(self, topic: str, **arguments: Any) -> Any:
        shown = value = super().ask(topic, **arguments)
        if topic == "objects" and "items" in value:  # the one that the check names or, failing that, the names
            by_name = {item["metadata"]["name"]: item for item in value["items"]}
            shown = by_name.get(self._wanted, list(by_name)) if self._wanted else value["items"]
        if topic != "namespaces-with" and value is not None:
            self.facts.append(_fact(topic, arguments, shown))
        return value


def _fact(topic: str, arguments: Mapping[str, Any], value: Any) -> Fact:
    return _heading(topic, arguments), clip(_answer(topic, value), MAX_SHOWN)


def _answer(topic: str, value: Any) -> str:
    if isinstance(value, dict) and "metadata" not in value:  # one that has it is the learner's object
        if message := value.get("fault") or value.get("unmet") or (topic == "trouble" and value):
            return translated(Message.from_json(message))
        if topic in ("file", "stored") and "text" in value:
            return str(value["text"])
        if topic == "damage":
            value = value["gone"]
        if topic == "manifests":
            value = [_manifest(manifest) for manifest in value["manifests"]]
    text = json.dumps(value)
    return text if len(text) > MAX_SHOWN else yaml.safe_dump(value, sort_keys=False, allow_unicode=True)


def _manifest(fact: Mapping[str, Any]) -> Any:
    return {"object": fact["object"], "refused": fact["words"]} if "refusal" in fact else fact["object"]


def _heading(name: str, arguments: Mapping[str, Any]) -> Message:
    if (topic := TOPICS.get(name)) is None:
        return say("something else that the grader saw")
    given = defaultdict(str, {key: _as_text(value) for key, value in arguments.items()})
    heading, details = topic.heading(given), ", ".join(given[key] for key in topic.details if given[key])
    return say("{heading} ({details})", heading=heading, details=details) if details else heading


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        value = ",".join(f"{key}={item}" for key, item in value.items())
    return clip(shlex.join(value) if isinstance(value, list) else str(value), 100)
