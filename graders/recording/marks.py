"""What is noted each time that the author marks the starting state, or the end of a step."""

import contextlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Self

from graders.api import Json, Refusal
from graders.cluster import Cluster
from graders.collecting.manifests import with_defaults
from graders.collecting.objects import staying, with_pods
from graders.collecting.session import GradingSession
from graders.differences import path_of
from graders.meaning import pod_specs
from graders.messages import Problem, say
from graders.mutation.editing import as_stored, manifest_edits, set_locations
from graders.mutation.fields import Texts
from graders.snapshot import Key, Snapshot, take_snapshot, without_defaults

MOST_STEPS, MOST_CHANGES, MOST_BYTES, MOST_VARIANTS = 10, 40, 200_000, 12
LONG_RUNNING = ("Pod", "Deployment", "StatefulSet", "DaemonSet", "ReplicaSet")


@dataclass(frozen=True)
class Variant:
    """A mutant or a respelling of a change, which the cluster would take."""

    name: str
    right: bool
    short: Json
    stored: Json


@dataclass(frozen=True)
class Change:
    key: Key
    short: Json | None
    """The object without its defaults. None if it was deleted."""
    variants: Sequence[Variant]


@dataclass(frozen=True)
class Mark:
    state: Snapshot
    changes: Sequence[Change]
    files: Sequence[str]
    """Those that were written since the mark before."""
    running: Sequence[Key]
    """The workloads that were not failing."""

    def to_json(self) -> Json:
        rest = {"changes": list(map(asdict, self.changes)), "files": self.files, "running": self.running}
        return {"state": self.state.to_json(), **rest}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        changes = [Change(Key(*c["key"]), c["short"], [Variant(**v) for v in c["variants"]]) for c in data["changes"]]
        return cls(Snapshot.from_json(data["state"]), changes, data["files"], [Key(*key) for key in data["running"]])


@dataclass(frozen=True)
class Recording:
    namespace: str
    empty: Snapshot
    """The lab before the author did anything."""
    marks: Sequence[Mark] = ()
    """The starting state, and then the end of each step."""

    def to_json(self) -> Json:
        marks = [mark.to_json() for mark in self.marks]
        return {"namespace": self.namespace, "empty": self.empty.to_json(), "marks": marks}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(data["namespace"], Snapshot.from_json(data["empty"]), list(map(Mark.from_json, data["marks"])))

    def marked(self, cluster: Cluster) -> "Recording":
        """With one more mark, of the lab as it is now."""
        if len(self.marks) > MOST_STEPS:
            raise Problem(say("A recording can have {count} steps.", count=MOST_STEPS))
        before, now = self.marks[-1].state if self.marks else self.empty, recordable(cluster)
        keys, files = now.changed_since(before), now.files_changed_since(before)
        if self.marks and not (keys or files):
            raise Problem(say("Nothing has changed since the last mark. Do the step in the terminal first."))
        if len(keys) + len(files) > MOST_CHANGES or len(json.dumps(now.to_json())) > MOST_BYTES + len(
            json.dumps(self.empty.to_json())
        ):
            limits = {"count": MOST_CHANGES, "size": MOST_BYTES // 1000}
            raise Problem(
                say(
                    "That is too much to record: a step can change {count} objects and files, of {size} kB in all.",
                    **limits,
                )
            )
        with GradingSession(cluster, f"{self.namespace}-grader") as session:
            changes = [_change(session, key, before, now, is_step=bool(self.marks)) for key in keys]
            running = [
                key
                for key in now.objects
                if key.kind in LONG_RUNNING and _runs(session, key, starting=bool(self.marks))
            ]
        return Recording(self.namespace, self.empty, [*self.marks, Mark(now, changes, files, running)])


def recordable(cluster: Cluster) -> Snapshot:
    """Without Helm's own records, and what Kubernetes puts into every new namespace."""

    def is_noise(key: Key, manifest: Json) -> bool:
        untouched_account = (key.kind, key.name) == ("ServiceAccount", "default") and len(manifest) == 3
        return manifest["metadata"].get("labels", {}).get("owner") == "helm" or untouched_account

    state = take_snapshot(cluster)
    return Snapshot({key: each for key, each in state.objects.items() if not is_noise(key, each)}, state.files)


def _change(session: GradingSession, key: Key, before: Snapshot, now: Snapshot, is_step: bool) -> Change:
    if (whole := now.objects.get(key)) is None:
        return Change(key, None, [])
    short = whole if key.kind == "Node" else without_defaults(session, whole)
    variants: list[Variant] = []
    texts = Texts(" ".join(_words(short)), "")  # the task is not written yet, and may prescribe any of its values
    with contextlib.suppress(Refusal):
        stored = with_defaults(session, whole)
        places = set_locations(before.objects.get(key), short) if is_step and key.kind != "Node" else []
        edits = [edit for at in places for edit in manifest_edits(short, at, texts, now.objects)]
        for edit in sorted(edits, key=lambda edit: edit.verb == "dropped"):
            room = sum(each.right == edit.right for each in variants) < MOST_VARIANTS
            if room and (taken := as_stored(session, edit, stored)):
                name = f"{path_of(short, edit.location)}: {edit.verb}"
                variants.append(Variant(name, edit.right, taken[0].result, taken[1]))
    return Change(key, short, variants)


def _words(data: object) -> list[str]:
    if isinstance(data, Mapping | list):
        return [word for item in (data.values() if isinstance(data, Mapping) else data) for word in _words(item)]
    return [str(data)]


def _runs(session: GradingSession, key: Key, starting: bool) -> bool:
    """With `starting`, a pod that is only on its way counts: an author marks a step as soon as it is typed."""
    owner, pods = with_pods(session, key.namespace, key.reference)

    def is_well(pod: Json) -> bool:
        status = pod["status"]
        statuses = [*status.get("initContainerStatuses", []), *status.get("containerStatuses", [])]
        conditions = {each["type"]: each["status"] for each in status.get("conditions", [])}
        waiting = {each["state"].get("waiting", {}).get("reason") for each in statuses}
        on_its_way = (
            waiting <= {None, "ContainerCreating", "PodInitializing"} and conditions.get("PodScheduled") != "False"
        )
        ended = status["phase"] in ("Succeeded", "Failed") or any(each["restartCount"] for each in statuses)
        return conditions.get("Ready") == "True" or (starting and on_its_way and not ended)

    if owner is None or not (pods := staying(pods)):
        return False
    finite = any(spec.get("restartPolicy") != "Always" for spec in pod_specs(owner))
    return not finite and is_well(max(pods, key=lambda pod: str(pod["metadata"]["creationTimestamp"])))
