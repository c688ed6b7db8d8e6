"""Judging a mutant without putting it into the cluster: its objects replace the solution's in what the checks read."""

import contextlib
import json
from collections.abc import Iterator, Mapping
from typing import Any

from graders import judging
from graders.api import Json
from graders.check_kind import Effort, Reads
from graders.checks import TOPICS, collect
from graders.collecting.session import GradingSession
from graders.content.exercise import Exercise
from graders.evidence import Evidence, MissingEvidence
from graders.messages import LabFault, Unmet
from graders.snapshot import Key, Snapshot

from .mutant import Mutant

Failure = tuple[str, str]
"""A check's name, and what it said."""


@contextlib.contextmanager
def with_files(session: GradingSession, solved: Snapshot, mutant: Mutant) -> Iterator[None]:
    for name, text in mutant.files.items():
        session.cluster.files.write(name, text.encode())
    try:
        yield
    finally:
        for name in mutant.files:
            session.cluster.files.write(name, solved.files[name].encode())


class OnEvidence:
    def __init__(self, exercise: Exercise, session: GradingSession, solved: Snapshot) -> None:
        self._exercise, self._session, self._solved = exercise, session, solved
        self._facts: dict[str, Any] = {}
        self._fickle: set[str] = set()
        """Checks that the solution itself fails just now, as one of a state that comes and goes may."""
        self._builds: dict[str, Any] = {}
        self.same_output = False
        """Whether the last mutant's files build what the solution's do, and so mean the same."""
        self._fickle = {name for name, _ in self._failures(Mutant("", "", ""))}

    def failure(self, mutant: Mutant) -> Failure | None:
        with with_files(self._session, self._solved, mutant):
            self._builds = {}
            found = next(self._failures(mutant), None)
        self.same_output = bool(self._builds) and all(
            self._facts.get(key) == fact for key, fact in self._builds.items()
        )
        return found

    def _failures(self, mutant: Mutant) -> Iterator[Failure]:
        evidence = Evidence(collect=lambda topic, arguments: self._fact(mutant, topic, arguments))
        for name, check in self._exercise.checks():
            for part in () if name in self._fickle else check.flattened():
                # A learner would have applied the changed kustomization too.
                if (
                    part.kind.key == "applied"
                    and mutant.files
                    and not mutant.objects
                    and "not changed" not in mutant.name
                ):
                    continue
                try:
                    judging.require(self._exercise, part, evidence.seen_by(name))
                except MissingEvidence:
                    continue
                except (Unmet, LabFault) as problem:
                    yield name, str(problem.message)

    def _fact(self, mutant: Mutant, topic: str, arguments: Mapping[str, Any]) -> Any:
        about, key = TOPICS[topic], json.dumps([topic, arguments], sort_keys=True)
        if about.effort_for(arguments) > Effort.QUICK:
            raise MissingEvidence(topic)
        names = [value for value in arguments.values() if isinstance(value, str) and value]
        if about.reads is Reads.FILES and any(
            name.split("/")[0] == file.split("/")[0] for name in names for file in mutant.files
        ):
            fact = collect(self._session, topic, arguments)
            if topic == "kustomization":
                self._builds[key] = fact
            return fact
        if key not in self._facts:
            self._facts[key] = collect(self._session, topic, arguments)
        fact = self._facts[key]
        return self._patched(fact, mutant, arguments) if about.reads is Reads.OBJECTS and "items" in fact else fact

    def _patched(self, fact: Json, mutant: Mutant, arguments: Mapping[str, Any]) -> Json:
        items = {Key.of(item): item for item in fact["items"]}
        for key, manifest in mutant.objects.items():
            if manifest is None:
                items.pop(key, None)
            elif key in items or (key not in self._solved.objects and self._belongs(key, arguments)):
                items[key] = self._as_stored(key, manifest, items.get(key))
        return fact | {"items": list(items.values())}

    def _belongs(self, key: Key, arguments: Mapping[str, Any]) -> bool:
        if "kind" not in arguments:
            return "Role" in key.kind
        resource = self._session.api.resource(arguments["kind"])
        return resource is not None and resource.kind == key.kind and key.namespace in ("", arguments["namespace"])

    def _as_stored(self, key: Key, manifest: Json, live: Json | None) -> Json:
        """The live object, with the mutant's differences from the solution made to it."""
        if live is None:
            return {**manifest, "metadata": {**manifest["metadata"], "uid": ""}, "status": {}}
        patched: Json = _carried_over(self._solved.objects.get(key, {}), manifest, live)
        return patched


def _carried_over(before: Any, after: Any, live: Any) -> Any:
    """What only the live object has, such as its status and its token's volume, stays."""
    if before == after:
        return live
    if not (isinstance(live, dict) and isinstance(after, dict)):
        return after
    before = before if isinstance(before, dict) else {}
    kept = {key: value for key, value in live.items() if key in after or key not in before}
    return kept | {key: _carried_over(before.get(key), value, live.get(key, value)) for key, value in after.items()}
