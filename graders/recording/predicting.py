"""Which of a recording's checks a state would fail, worked out with no lab. The proof then confirms it."""

from collections.abc import Collection, Mapping
from typing import Any

import yaml

from graders import judging
from graders.api import Json
from graders.content.exercise import SPEC, Exercise, Source, prerequisites
from graders.evidence import Evidence, MissingEvidence
from graders.messages import say
from graders.results import CheckResult, Outcome
from graders.snapshot import Snapshot

from .escaping import escaped


def exercise_of(namespace: str, steps: Mapping[str, list[Json]]) -> Exercise:
    """One that has these checks, and nothing else."""
    head = {"format": 1, "difficulty": "intro", "minutes": 1, "competencies": ["workloads"], "namespace": namespace}
    listed = [{"id": step, "checks": checks} for step, checks in steps.items()]
    return Source("recording", "recording", {SPEC: yaml.safe_dump(escaped(head | {"steps": listed}))}).draw(0)


def failed(exercise: Exercise, start: Snapshot, state: Snapshot, down: Collection[str] = ()) -> list[str]:
    """`down` names the workloads whose pods do not start. All others are taken to be healthy."""

    def of_kind(snapshot: Snapshot, kind: str, namespace: str) -> list[Json]:
        kinds = {kind, kind.removesuffix("s"), kind.replace("policies", "policy")}
        return [
            each
            for key, each in snapshot.objects.items()
            if key.kind.lower() in kinds and key.namespace in ("", namespace)
        ]

    def fact(topic: str, arguments: Mapping[str, Any]) -> Any:
        if topic == "objects" and arguments["kind"] != "namespaces":
            return {"items": of_kind(state, **arguments), "namespaced": True}
        if topic == "baseline":
            return of_kind(start, **arguments)
        if topic == "rbac":
            return {"items": [each for key, each in state.objects.items() if "Role" in key.kind]}
        if topic == "file":
            text = state.files.get(arguments["name"])
            return (
                {"text": text} if text is not None else {"unmet": say("There is no such file.").to_json(), "names": []}
            )
        if topic == "health" and arguments["object"] in down:
            return {"state": "empty"}
        raise MissingEvidence(topic)

    evidence, results = Evidence(collect=fact), dict[str, CheckResult]()
    for name, check in exercise.checks():
        needed = [results[need] for need in prerequisites(name, check)]
        try:
            results[name] = judging.judge_check(exercise, check, evidence.seen_by(name), needed)
        except MissingEvidence:
            results[name] = CheckResult(check.id, check.goal, Outcome.PASSED, check.worth)
    return [name for name, result in results.items() if result.outcome is Outcome.FAILED]
