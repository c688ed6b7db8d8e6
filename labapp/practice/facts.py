"""Stored evidence, as a person would read it."""

import contextlib
import json
import shlex
from collections.abc import Mapping
from typing import Any

import yaml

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
        self._wanted = (check.object or "").partition("/")[2]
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


def _heading(topic: str, arguments: Mapping[str, Any]) -> Message:
    def given(name: str) -> str:
        value = arguments.get(name, "")
        if isinstance(value, dict):
            value = ",".join(f"{key}={item}" for key, item in value.items())
        return clip(shlex.join(value) if isinstance(value, list) else str(value), 100)

    def with_details(heading: Message, *names: str) -> Message:
        details = ", ".join(filter(None, map(given, names)))
        return say("{heading} ({details})", heading=heading, details=details) if details else heading

    subject, source = given("object"), given("from_namespace")
    headings = {
        "objects": with_details(say("objects of kind {kind}", kind=given("kind")), "namespace"),
        "namespaces-with": say("namespaces that have {object}", object=f"{given('kind')}/{given('name')}"),
        "file": say("file {name}", name=given("name")),
        "manifests": say("what the cluster makes of {name}", name=given("file")),
        "health": say("whether {object} stays up", object=subject),
        "replies": with_details(say("replies to {method} {url}", method=given("method"), url=given("url")), "headers"),
        "connection": with_details(
            say(
                "a connection to {target} on port {port} from namespace {namespace}",
                target=given("to"),
                port=given("port"),
                namespace=source,
            ),
            "from_labels",
        ),
        "policies-enforced": say("whether the cluster enforces network policies"),
        "command": with_details(
            say("the result of {command} in {object}", command=given("command"), object=subject), "container"
        ),
        "stored": say("file {name} in the volume of {object}", name=given("file"), object=f"pvc/{given('claim')}"),
        "probe": with_details(
            say("a trial of the {probe} of {object}", probe=f"{given('type')}Probe", object=subject), "after"
        ),
        "access": with_details(
            say(
                "whether {account} may {verb} {resource}",
                account=given("account"),
                verb=given("verb"),
                resource=given("resource"),
            ),
            "name",
        ),
        "eviction": say("whether a pod of {object} can be evicted", object=subject),
        "script": say("the result of the grader's script"),
        "damage": say("what was deleted from the cluster"),
        "trouble": say("what was wrong with the lab"),
    }
    return headings.get(topic, say("something else that the grader saw"))
