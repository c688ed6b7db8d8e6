"""The checks that a recording suggests for each step."""

import contextlib
import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from graders import documents
from graders.api import Json
from graders.content.errors import BadContent
from graders.differences import ABSENT, differences, shown, value_at
from graders.meaning import pod_specs
from graders.snapshot import Key, Snapshot
from graders.text import BadFile

from .field_checks import FieldChecks, Suggestion, title
from .marks import Change, Recording
from .predicting import exercise_of, failed

MOST_IN_A_STEP = 60
FILE_NAME = re.compile(r"[\w-][\w.-]{0,80}(/[\w-][\w.-]{0,80}){0,3}", re.ASCII)


@dataclass(frozen=True)
class Proposal:
    step: str
    check: Json
    """As in `exercise.yaml`."""
    ticked: bool
    """Whether it most likely matters."""
    about: Key | None

    @property
    def name(self) -> str:
        return f"{self.step}/{self.check['id']}"

    @property
    def goal(self) -> str:
        return str(self.check["goal"])


def step_ids(recording: Recording) -> list[str]:
    return [f"step-{number}" for number in range(1, len(recording.marks))]


def proposals(recording: Recording) -> list[Proposal]:
    """Without those that the starting state passes, or that a later step undoes."""
    found: list[Proposal] = []
    start, end = recording.marks[0].state, recording.marks[-1].state
    for number, step in enumerate(step_ids(recording), 1):
        own: list[Proposal] = []
        for key, each in _of_step(recording, number):
            base = re.sub(r"[^a-z0-9]+", "-", each.name.lower())[:40].strip("-") or "check"
            taken = {proposal.check["id"] for proposal in own}
            name = next(name for n in range(1, len(own) + 2) if (name := base + f"-{n}" * (n > 1)) not in taken)
            elsewhere = {"namespace": key.namespace} if key and key.namespace not in ("", recording.namespace) else {}
            proposal = Proposal(step, {"id": name, "goal": each.goal, **elsewhere, **each.check}, each.ticked, key)
            if len(own) < MOST_IN_A_STEP and each.goal not in [other.goal for other in own]:
                own += [proposal] * _tells_apart(recording.namespace, proposal, start, end)
        earning = [each for each in own if not each.check.get("guard")]
        first = earning[:1] if not any(each.ticked for each in earning) else []
        found += [replace(each, ticked=True) if each in first else each for each in own]
    return found


def _tells_apart(namespace: str, proposal: Proposal, start: Snapshot, end: Snapshot) -> bool:
    try:
        alone = exercise_of(namespace, {proposal.step: [proposal.check]})
    except BadContent:  # the format cannot name it
        return False
    may_hold_at_first = proposal.check.get("guard") or {"healthy", "file"} & set(proposal.check)
    return not failed(alone, start, end) and bool(may_hold_at_first or failed(alone, start, start))


def _of_step(recording: Recording, number: int) -> Iterator[tuple[Key | None, Suggestion]]:
    mark, before, end = recording.marks[number], recording.marks[number - 1].state, recording.marks[-1]
    for change in mark.changes:
        yield from ((change.key, each) for each in _of_change(change, before, mark.state))
    for name in filter(FILE_NAME.fullmatch, mark.files):
        yield None, _of_file(name, mark.state.files[name])
    for key in end.running:
        if _last_step_of(recording, {key, *used_by(key, end.state)}) == number:
            check = {"healthy": {"object": key.reference, "seconds": 0}}
            yield (
                key,
                Suggestion(
                    "ready",
                    f"The pods of {title(key)} are Ready" if key.kind != "Pod" else f"{title(key)} is Ready",
                    check,
                ),
            )
    start = recording.marks[0]
    for key in (change.key for change in start.changes if change.short and change.key not in recording.empty.objects):
        if (_last_step_of(recording, {key}) or len(recording.marks) - 1) == number and key in end.state.objects:
            yield key, _rest_of(key, start.state.objects[key], end.state.objects[key])


def _last_step_of(recording: Recording, keys: set[Key]) -> int:
    marks = enumerate(recording.marks)
    return max((number for number, mark in marks if keys & {change.key for change in mark.changes}), default=0)


def used_by(workload: Key, state: Snapshot) -> list[Key]:
    """The objects that its pods need."""
    text, kinds = (
        json.dumps(list(pod_specs(state.objects[workload]))),
        ("ConfigMap", "Secret", "ServiceAccount", "PersistentVolumeClaim"),
    )
    return [
        key
        for key in state.objects
        if key.kind in kinds and key.namespace == workload.namespace and json.dumps(key.name) in text
    ]


def _of_change(change: Change, before: Snapshot, after: Snapshot) -> Iterator[Suggestion]:
    key = change.key
    if change.short is None:
        check = {"object": key.kind.lower(), "path": f"$[?@.metadata.name=={json.dumps(key.name)}]", "present": False}
        yield Suggestion(f"{key.name}-deleted", f"{title(key)} is deleted", check)
        return
    whole = after.objects[key]
    special = [*_of_policy(key, whole), *_of_rights(key, after.objects)]
    fields = (
        []
        if special
        else list(FieldChecks(key, before.objects.get(key), whole, change.short, after.objects).suggestions())
    )
    if key not in before.objects:
        nothing_else = not (special or any(each.ticked for each in fields))
        yield Suggestion(key.name, f"{title(key)} exists", {"object": key.reference}, ticked=nothing_else)
    yield from (*special, *fields)


def _of_policy(key: Key, policy: Json) -> Iterator[Suggestion]:
    if key.kind != "NetworkPolicy" or set(selector := policy["spec"].get("podSelector", {})) - {"matchLabels"}:
        return
    labels = selector.get("matchLabels", {})
    pods = "pods labelled `" + ",".join(f"{k}={v}" for k, v in labels.items()) + "`" if labels else "all pods"
    for direction in map(str.lower, policy["spec"]["policyTypes"]):
        rules = policy["spec"].get(direction, [])
        check = {"allows": {"direction": direction, "policy": key.name, "pods": labels, "exactly": rules}}
        what = f"exactly this {direction}, for {pods}: `{shown(rules)}`" if rules else f"no {direction}, for {pods}"
        yield Suggestion(direction, f"{title(key)} allows {what}", check)


def _of_rights(key: Key, objects: Mapping[Key, Json]) -> Iterator[Suggestion]:
    """For a role or a binding, what the accounts that it reaches may do."""
    for bound, binding in objects.items() if "Role" in key.kind else ():
        reference = binding.get("roleRef", {})
        role = Key(reference.get("kind"), bound.namespace * (reference.get("kind") == "Role"), reference.get("name"))
        if key not in (bound, role) or role not in objects:
            continue
        must: list[Json] = [
            {
                "verbs": rule["verbs"],
                "resources": [_qualified(r, g) for r in rule["resources"] for g in rule["apiGroups"]],
            }
            | ({"names": rule["resourceNames"]} if "resourceNames" in rule else {})
            | ({} if bound.namespace else {"everywhere": True})
            for rule in objects[role].get("rules", [])
            if "resources" in rule
        ]
        words = "; ".join(f"{', '.join(each['verbs'])} {', '.join(each['resources'])}" for each in must)
        for subject in binding.get("subjects", []) if must else ():
            if subject["kind"] == "User" or (
                subject["kind"] == "ServiceAccount" and subject.get("namespace") == key.namespace
            ):
                account = subject["name"] if subject["kind"] == "User" else f"serviceaccount/{subject['name']}"
                who = f"{subject['kind']} `{subject['name']}`"
                yield Suggestion("rights", f"{who} may {words}", {"permissions": {"as": account, "must": must}})
                check: Json = {"permissions": {"as": account, "must": must, "nothing_else": True}}
                check["permissions"]["nobody_else"] = len(binding["subjects"]) == 1
                yield Suggestion("nothing-else", f"{who} may do that, and nothing else", check)


def _qualified(resource: str, group: str) -> str:
    plural, slash, subresource = resource.partition("/")
    return f"{plural}{'.' * bool(group)}{group}{slash}{subresource}"


def _of_file(name: str, text: str) -> Suggestion:
    """A manifest was most likely only the author's way to make an object."""
    with contextlib.suppress(BadFile):
        first = next((each.data for each in documents.read(text, name)), None)
        if ABSENT not in (kind := value_at(first, ("kind",)), called := value_at(first, ("metadata", "name"))):
            check: Json = {"file": name, "object": f"{str(kind).lower()}/{called}"}
            return Suggestion("file", f"`{name}` is a valid manifest of {kind} `{called}`", check, ticked=False)
    if 0 < len(answer := text.strip()) <= 200 and "\n" not in answer:
        return Suggestion("answer", f"`{name}` holds the right answer", {"answer": name, "equals": answer})
    check = {
        "file": name,
        "format": "text",
        "contains": [line.strip() for line in text.split("\n") if line.strip()][:20],
    }
    return Suggestion("file", f"`{name}` has the right lines", check | {"reveal": False}, ticked=False)


def _rest_of(key: Key, start: Json, end: Json) -> Suggestion:
    paths = FieldChecks(key, start, end, end, {})
    changed = [paths.path(each.location, start if each.after is ABSENT else end) for each in differences(start, end)]
    free = sorted(
        {re.sub(r"(\.(volumes|env|envFrom)\b).*", r"\1", path).replace(".envFrom", ".env") for path in changed}
    )
    free += [f"{path}From" for path in free if path.endswith(".env")]
    check = {"guard": True, "unchanged": {"objects": [key.reference], **({"except": free} if free else {})}}
    return Suggestion(
        "rest", f"{'Nothing else in' if free else 'Nothing in'} {title(key)} has changed", check, ticked=False
    )
