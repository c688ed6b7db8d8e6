"""The mutants of one solution, from what each of its steps changed."""

import contextlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import yaml

from graders import documents
from graders.api import Json, Refusal
from graders.collecting.manifests import with_defaults
from graders.collecting.session import GradingSession
from graders.content.exercise import Exercise
from graders.content.scripts import PYTHON
from graders.differences import ABSENT, as_manifest, differences, path_of, value_at, with_value
from graders.snapshot import Key, Snapshot, is_helms, without_defaults
from graders.text import BadFile

from . import fields, text_files, widening
from .editing import as_stored, manifest_edits, set_locations
from .mutant import Edit, Mutant

LEAVE_ALONE = re.compile(
    r"\bleave\b|\bunchanged\b|(do not|don't|must not|without) (chang|modif|edit|delet|remov|touch)|"
    r"\b(change|edit) (only|nothing)|\b(keeps?|stays?) [^.]*\b(as (it is|they are)|the same|other|every)",
    re.IGNORECASE,
)
"""A task with none of these words asks for nothing to be left alone."""
STRUCTURED = (".yaml", ".yml", ".json", "kubeconfig")


class Generator:
    def __init__(
        self, exercise: Exercise, session: GradingSession, start: Snapshot, steps: Sequence[tuple[str, Snapshot]]
    ) -> None:
        """`steps` has the state after each."""
        self._exercise, self._session, self._start, self._steps = exercise, session, start, steps
        self.end = steps[-1][1]
        set_up = [exercise.text(name) for name in exercise.source.files if name.startswith("setup/")]
        self._texts = fields.Texts(exercise.task().statement, "\n".join(set_up))
        self._leave_alone = LEAVE_ALONE.search(" ".join(self._texts.task.split())) is not None
        self._in_files: set[Key] = set()

    def mutants(self) -> list[Mutant]:
        found = [each for name in self._checked_files() for each in self._of_file(name)]
        changed = self.end.changed_since(self._start)
        for key in {**self.end.objects, **self._start.objects}:
            manifest = self.end.objects.get(key) or self._start.objects[key]
            if not is_helms(manifest) and (key in changed or self._is_set_ups(key)):
                found += self._of_object(key, key in changed)
        unique: dict[str, Mutant] = {}
        for mutant in found:
            unique.setdefault(json.dumps([list(mutant.objects.items()), mutant.files], sort_keys=True), mutant)
        return list(unique.values())

    def _is_set_ups(self, key: Key) -> bool:
        """As against what every lab has."""
        if key.name in ("default", "kubernetes") or key.kind in ("Node", "Namespace"):
            return False
        named = re.search(rf"(?<![\w-]){re.escape(key.name)}(?![\w-])", self._texts.set_up)
        return bool(named and (key.namespace or f"kind: {key.kind}" in self._texts.set_up))

    def _checked_files(self) -> list[str]:
        """Changing any other now, such as a Dockerfile, would change no verdict."""
        seen = self._exercise.observations()
        named = {word for each in seen for word in re.findall(r"[\w./-]+", each.kind.mentions(each.wanted))}
        named |= {
            *self._exercise.checked_files(),
            *re.findall(r"[\w./-]+", self._exercise.source.files.get(PYTHON, "")),
        }
        folders = {each.wanted.folder.partition("/")[0] for each in seen if each.kind.key == "kustomize"}
        changed = self.end.files_changed_since(self._start)
        return [
            name
            for name in self.end.files
            if (name in named and name in changed) or ("/" in name and name.partition("/")[0] in folders)
        ]

    def _step_of(self, read: Callable[[Snapshot], Any], path: str = "") -> str:
        """The last that changed this path of what `read` takes from a snapshot or, failing that, any of it."""
        states = [self._start, *(state for _, state in self._steps)]
        changes = [(step, differences(read(a), read(b))) for (step, b), a in zip(self._steps, states, strict=False)]
        near = [
            step for step, found in changes if any(path.startswith(d.path) or d.path.startswith(path) for d in found)
        ]
        return (near or [step for step, found in changes if found] or [self._steps[0][0]])[-1]

    def _of_object(self, key: Key, changed: bool) -> Iterator[Mutant]:
        before, after = self._start.objects.get(key), self.end.objects.get(key)
        subject = key.reference + (
            "" if key.namespace in ("", self._exercise.spec.namespace) else f" in {key.namespace}"
        )

        def step(path: str = "") -> str:
            return self._step_of(lambda state: state.objects.get(key, ABSENT), path)

        if changed and not (before is None and key.name == "default"):
            verb = "not created" if before is None else "not deleted" if after is None else "not changed"
            yield Mutant(f"{subject}: {verb}", step(), "", {key: before})
        if after is None or key in self._in_files or key.kind == "Node":
            return
        short = without_defaults(self._session, after)
        # An object that must match its manifest cannot be respelt alone.
        as_in_file = any(each.kind.key == "applied" for each in self._exercise.observations())
        with contextlib.suppress(Refusal):
            stored = with_defaults(self._session, after)
            for edit, left_alone in self._edits(before, short, manifest=True):
                if not (edit.right and as_in_file) and (result := as_stored(self._session, edit, stored)):
                    mutant = _mutant(subject, short, edit, left_alone)
                    yield replace(
                        mutant,
                        step=step(path_of(short, edit.location)),
                        objects={key: result[1]},
                        detail=result[0].detail,
                    )

    def _edits(self, before: Any, after: Any, manifest: bool) -> Iterator[tuple[Edit, bool]]:
        """Each with whether it changes what the solution left alone."""
        set_here = set_locations(before, after)
        for at in set_here:
            own = (
                manifest_edits(after, at, self._texts, self.end.objects)
                if manifest
                else fields.edits(after, at, self._texts)
            )
            yield from ((edit, False) for edit in own)
        if before is not None and self._leave_alone:
            if manifest:
                yield widening.touched(after), True
            for at in fields.locations(after, ()):
                if not any(location[: len(at)] == at for location in set_here):
                    leaf = not isinstance(value_at(after, at), dict | list) or at[-1:] in [("command",), ("args",)]
                    yield from ((edit, True) for edit in list(fields.edits(after, at, self._texts))[-1:] if leaf)

    def _of_file(self, name: str) -> Iterator[Mutant]:
        text, starter = self.end.files[name], self._start.files.get(name)
        step = self._step_of(lambda state: state.files.get(name, ABSENT))
        if starter is not None and starter != text:
            yield Mutant(f"{name}: not changed", step, "", files={name: starter})
        if name.endswith(STRUCTURED) and (found := _documents(text, name)):
            yield from self._of_documents(name, found, _documents(starter or "", name))
        elif not name.endswith(".sh") and starter is None:
            for edit in text_files.edits(text):
                yield replace(_mutant(name, None, edit, False), step=step, files={name: edit.result})

    def _of_documents(self, name: str, found: list[Any], starters: list[Any]) -> Iterator[Mutant]:
        if found != starters and name.endswith((".yaml", ".yml")) and len(found) == 1:
            step = self._step_of(lambda state: state.files.get(name, ABSENT))
            yield Mutant(
                f"{name}: respelt as JSON",
                step,
                "",
                files={name: json.dumps(found[0])},
                behaves_the_same=True,
                right=True,
            )
        for index, whole in enumerate(found):
            document, before, stored, twin = whole, starters[index] if index < len(starters) else None, None, None
            with contextlib.suppress(Refusal):
                stored = with_defaults(self._session, whole)
                document = without_defaults(self._session, as_manifest(whole))
                twin = self._twin(stored)
            subject = name if len(found) == 1 else f"{name}#{index + 1}"
            for edit, left_alone in self._edits(before, document, manifest=stored is not None):
                result = as_stored(self._session, edit, stored) if stored else (edit, edit.result)
                if result:
                    edit, path = result[0], path_of(document, edit.location)
                    text = yaml.safe_dump_all(with_value(found, (index,), edit.result), sort_keys=False)
                    objects = (
                        {twin: with_value(result[1], ("metadata", "namespace"), twin.namespace or ABSENT)}
                        if twin
                        else {}
                    )
                    step = self._step_of(partial(_document_in, name, index), path)
                    yield replace(
                        _mutant(subject, document, edit, left_alone), step=step, files={name: text}, objects=objects
                    )

    def _twin(self, stored: Json) -> Key | None:
        """The object in the cluster that a saved manifest was applied as. A learner's mistake would be in both."""
        for key in (Key.of(stored, self._exercise.spec.namespace), Key(stored["kind"], "", stored["metadata"]["name"])):
            if key in self.end.objects and all(
                each.before is ABSENT for each in differences(stored, self.end.objects[key])
            ):
                self._in_files.add(key)
                return key
        return None


def _document_in(name: str, index: int, state: Snapshot) -> Any:
    return value_at(_documents(state.files.get(name, ""), name), (index,))


def _documents(text: str, name: str) -> list[Any]:
    with contextlib.suppress(BadFile):
        return [each.data for each in documents.read(text, name) if isinstance(each.data, dict | list)]
    return []


def _mutant(subject: str, document: Any, edit: Edit, left_alone: bool) -> Mutant:
    name = f"{subject} {path_of(document, edit.location)}".strip()
    flags = {"behaves_the_same": edit.behaves_the_same, "stops_pods": edit.stops_pods, "right": edit.right}
    return Mutant(f"{name}: {edit.verb}", "", edit.detail, {}, {}, left_alone=left_alone, **flags)
