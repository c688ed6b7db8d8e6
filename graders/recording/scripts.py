"""A recording's set-up, solutions and near misses, as the files of an exercise."""

import json
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from graders.api import Json
from graders.content.exercise import Exercise
from graders.differences import with_value
from graders.mutation import widening
from graders.snapshot import Key, Snapshot

from .escaping import as_yaml, with_input
from .marks import Change, Recording, Variant
from .predicting import failed
from .proposals import step_ids

_FIRST = (
    "Namespace",
    "CustomResourceDefinition",
    "LimitRange",
    "ResourceQuota",
    "ServiceAccount",
    "ConfigMap",
    "Secret",
)


@dataclass(frozen=True)
class Departure:
    """How a script's result differs from the recording's."""

    objects: Mapping[Key, Variant] = field(default_factory=dict)
    files: Mapping[str, str] = field(default_factory=dict)
    skipped: int = 0
    """The number of a step that is not done."""
    down: Sequence[str] = ()


class Scripts:
    def __init__(self, recording: Recording, checks: Exercise) -> None:
        self._recording, self._checks, self._marks = recording, checks, recording.marks
        self._last = {
            change.key: (number, change) for number, mark in enumerate(self._marks) for change in mark.changes
        }

    def set_up(self) -> tuple[list[Json], dict[str, str]]:
        """The actions for `exercise.yaml`, and their files."""
        start, files, actions = self._marks[0], {}, list[Json]()
        made = [change for change in _in_order(start.changes) if change.short and not self._is_patched(change.key)]
        if commands := [self._command(change, 0) for change in start.changes if change not in made]:
            files["setup/start.sh"] = "".join(commands)
        if made:
            files["setup/start.yaml"] = as_yaml(*(self._portable(change.short) for change in made))
        actions += [{"apply": "start.yaml"}] * bool(made) + [{"script": "start.sh"}] * bool(commands)
        for key in start.running:
            elsewhere = {} if key.namespace == self._recording.namespace else {"namespace": key.namespace}
            actions.append({"wait": {"healthy": {"object": key.reference, "seconds": 0}, **elsewhere}})
        return actions, files

    def solutions(self) -> dict[str, str]:
        respelt: dict[Key, Variant] = {}
        for key, (_, change) in self._last.items():
            fair = (each for each in change.variants if each.right and not self._failed(Departure({key: each})))
            if chosen := next(fair, None):
                respelt[key] = chosen
        second = self._script(Departure(respelt), as_json=True)
        return {"solutions/1-recorded.sh": self._script(Departure()), "solutions/2-respelt.sh": second}

    def mistakes(self) -> dict[str, str]:
        """One for each step, and whatever more it takes for every check to be failed by something."""
        found: dict[str, str] = {}
        for name, departure in self._departures():
            if (fails := self._failed(departure)) and name not in found and (len(found) < 2 or not departure.skipped):
                found[name] = f"# fails: {' '.join(fails)}\n{self._script(departure)}"
        if len(found) == 1:
            nothing = "".join(f"# step: {step}\ntrue\n" for step in step_ids(self._recording))
            fails = failed(self._checks, self._marks[0].state, self._marks[0].state)
            found["nothing-done"] = f"# fails: {' '.join(fails)}\n# The learner only looks around.\n{nothing}"
        return {f"mistakes/{name}.sh": text for name, text in found.items()}

    def _departures(self) -> Iterator[tuple[str, Departure]]:
        end, steps, seen = self._marks[-1].state, step_ids(self._recording), self._checks.observations()
        for key, (number, change) in self._last.items():
            yield from (
                (f"{steps[number - 1]}-wrong", Departure({key: each})) for each in change.variants if not each.right
            )
        for number, mark in enumerate(self._marks[1:]):
            for name in self._checks.checked_files() & set(mark.files):
                yield f"{steps[number]}-wrong-file", Departure(files={name: "wrong\n"})
        watched = [each.wanted.object for each in seen if each.kind.key == "healthy"]
        stuck = {key: self._variant(key, _unschedulable) for key in end.objects if key.reference in watched}
        yield "pods-never-start", Departure(stuck, down=watched)
        guarded = [name for each in seen if each.kind.key == "unchanged" for name in each.wanted.objects]
        keys = [key for key in end.objects if key.reference in guarded]
        yield (
            "changes-the-rest",
            Departure({key: self._variant(key, lambda each: widening.touched(each).result) for key in keys}),
        )
        yield from ((f"{step}-skipped", Departure(skipped=number)) for number, step in enumerate(steps, 1))

    def _variant(self, key: Key, edit: Callable[[Any], Any]) -> Variant:
        return Variant("", False, edit(self._last[key][1].short), edit(self._marks[-1].state.objects[key]))

    def _failed(self, departure: Departure) -> list[str]:
        objects, files = dict(self._marks[0].state.objects), dict(self._marks[0].state.files)
        for number, mark in enumerate(self._marks):
            if number != departure.skipped:
                for change in mark.changes:
                    objects.pop(change.key, None)
                    objects |= {change.key: mark.state.objects[change.key]} if change.short else {}
                files |= {name: mark.state.files[name] for name in mark.files}
        objects |= {key: each.stored for key, each in departure.objects.items()}
        return failed(
            self._checks, self._marks[0].state, Snapshot(objects, files | dict(departure.files)), departure.down
        )

    def _script(self, departure: Departure, as_json: bool = False) -> str:
        parts, steps = [], step_ids(self._recording)
        for number, (step, mark) in enumerate(zip(steps, self._marks[1:], strict=True), 1):
            changes = {change.key: change for change in mark.changes} if number != departure.skipped else {}
            for key, variant in departure.objects.items():
                if (self._last[key][0] or len(steps)) == number:
                    changes[key] = Change(key, variant.short, [])
            commands = [self._command(change, number, as_json) for change in _in_order(list(changes.values()))]
            for name in sorted(self._checks.checked_files() & set(mark.files)) if number != departure.skipped else ():
                folder = f"mkdir -p {shlex.quote(name.rpartition('/')[0])}\n" if "/" in name else ""
                command = f"{'tee' if as_json else 'cat'} > {shlex.quote(name)}"
                commands.append(folder + with_input(command, departure.files.get(name, mark.state.files[name])))
            parts.append(f"# step: {step}\n{''.join(commands) or 'true'}".rstrip("\n") + "\n")
        return "\n".join(parts)

    def _is_patched(self, key: Key) -> bool:
        """It is there in every lab, with fields that are that lab's own."""
        return key in self._recording.empty.objects or (key.kind, key.name) == ("ServiceAccount", "default")

    def _command(self, change: Change, number: int, as_json: bool = False) -> str:
        key = change.key
        target = [
            key.reference,
            *(["-n", key.namespace] if key.namespace not in ("", self._recording.namespace) else []),
        ]
        if change.short is None:
            return shlex.join(["kubectl", "delete", *target, *["--now"] * as_json]) + "\n"
        if self._is_patched(key):
            before = (self._marks[number - 1].state if number else self._recording.empty).objects.get(key, {})
            patch = json.dumps(_merge_patch(before, change.short), indent=1 if as_json else None)
            return shlex.join(["kubectl", "patch", *target, "--type=merge", "-p", patch]) + "\n"
        manifest = self._portable(change.short)
        text = json.dumps(manifest, indent=2, ensure_ascii=False) if as_json else as_yaml(manifest)
        existed = number and key in self._marks[number - 1].state.objects
        return with_input(f"kubectl apply{' --force --grace-period=1' if existed else ''} -f -", text)

    def _portable(self, manifest: Any) -> Json:
        """With `apiVersion` and `kind` first, and with no namespace if it is the exercise's."""
        metadata = {k: v for k, v in manifest["metadata"].items() if (k, v) != ("namespace", self._recording.namespace)}
        return {"apiVersion": manifest["apiVersion"], "kind": manifest["kind"], **manifest, "metadata": metadata}


def _in_order(changes: Sequence[Change]) -> list[Change]:
    return sorted(changes, key=lambda each: (*_FIRST, each.key.kind).index(each.key.kind))


def _merge_patch(before: Json, after: Json) -> Json:
    patch: Json = dict.fromkeys(before.keys() - after.keys())
    for key, value in after.items():
        if value != before.get(key):
            patch[key] = _merge_patch(before.get(key) or {}, value) if isinstance(value, dict) else value
    return patch


def _unschedulable(manifest: Json) -> Any:
    at = ("spec",) if manifest["kind"] == "Pod" else ("spec", "template", "spec")
    return with_value(manifest, (*at, "nodeSelector"), {"disk": "none"})
