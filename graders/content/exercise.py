"""An exercise's files, and the exercise that they give for one seed."""

import contextlib
import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from graders.documents import Document, Location
from graders.text import BadFile, decode

from . import faults, task, templates, translation
from .checks import Check, Observation
from .errors import BadContent, Flaw, read_mapping, validate
from .faults import Fault, FaultHead, Selection
from .phrasebook import Phrasebook
from .schema import Head, Spec
from .scripts import Script

SPEC = "exercise.yaml"
STARTERS = "setup/workspace/"
MAX_FILE = 256 << 10
_FAULT = re.compile(rf"{faults.FOLDER}([a-z0-9-]+)\.yaml")
_TASK = re.compile(r"task\.([a-z]{2,3})\.md")


def read_text(path: Path) -> str:
    """An author's file."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE + 1)
        if len(data) > MAX_FILE:
            raise BadContent(Flaw(str(path), 1, f"the file is larger than {MAX_FILE >> 10} KiB."))
        return decode(data, str(path))
    except OSError as error:
        raise BadContent(Flaw(str(path), 1, f"the file cannot be read: {error.strerror}.")) from error
    except BadFile as error:
        raise BadContent(Flaw(str(path), error.line, str(error.cause))) from error


@dataclass(frozen=True)
class Source:
    id: str
    folder: str
    """Where the files came from, for messages."""
    files: Mapping[str, str]
    installed: bool = False
    """The files are on the server's disk, where only its operator can put them. No others may hold Python."""

    @classmethod
    def read(cls, folder: Path) -> "Source":
        paths = (f"{parent}/{name}" for parent, _, names in os.walk(folder) for name in names)
        names = sorted(path.removeprefix(f"{folder}/") for path in paths if os.path.isfile(path))
        wanted = [name for name in names if not re.search(r"(^|/)(\.|__pycache__/)|~$", name)]
        return cls(folder.resolve().name, str(folder), {name: read_text(folder / name) for name in wanted}, True)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps([self.id, self.files], sort_keys=True).encode()).hexdigest()

    @cached_property
    def translations(self) -> list[str]:
        """The languages besides English that it has a task in, stale or not."""
        return [found[1] for name in self.files if (found := _TASK.fullmatch(name)) and found[1] != "en"]

    @cached_property
    def languages(self) -> list[str]:
        """Those that it can be shown in."""
        english = self.files.get("task.en.md", "")
        current = (
            each for each in self.translations if not translation.is_stale(self.files[f"task.{each}.md"], english)
        )
        return ["en", *current]

    def shown_in(self, language: str) -> str:
        return language if language in self.languages else "en"

    @cached_property
    def _phrasebooks(self) -> dict[str, Phrasebook]:
        books = {}
        for language in self.languages:
            name = f"messages.{language}.yaml"
            with contextlib.suppress(BadContent):  # content check reports it; meanwhile the checks speak English
                phrases = read_mapping(self.text(name), name).data.items()
                books[language] = Phrasebook({str(key): text for key, text in phrases if isinstance(text, str)})
        return books

    def phrasebook(self, language: str) -> Phrasebook:
        return self._phrasebooks.get(language) or Phrasebook({})

    def path(self, name: str) -> str:
        return f"{self.folder}/{name}"

    def text(self, name: str) -> str:
        if name not in self.files:
            raise BadContent(Flaw(self.path(name), 1, "the file is missing."))
        return self.files[name]

    @cached_property
    def document(self) -> Document:
        return read_mapping(self.text(SPEC), self.path(SPEC))

    @property
    def exam_only(self) -> bool:
        """Few have the key, so few are parsed for it."""
        return "exam_only" in self.files.get(SPEC, "") and self.document.data.get("exam_only") is True

    def flaw(self, at: Location, text: str) -> Flaw:
        return Flaw(self.path(SPEC), self.document.line_of(at), text)

    @cached_property
    def _fault_documents(self) -> dict[str, Document]:
        found = filter(None, map(_FAULT.fullmatch, self.files))
        return {name[1]: read_mapping(self.files[name[0]], self.path(name[0])) for name in found}

    @cached_property
    def fault_heads(self) -> dict[str, FaultHead]:
        """By id. An exercise that has any is an incident."""
        heads = {}
        for name, document in self._fault_documents.items():
            head = {key: value for key, value in document.data.items() if key in FaultHead.model_fields}
            heads[name] = validate(FaultHead, head, document, self.fault_path(name))
        return heads

    def fault_path(self, name: str) -> str:
        return self.path(f"{faults.FOLDER}{name}.yaml")

    def fault(self, name: str, values: Mapping[str, Any]) -> Fault:
        document, failed = self._fault_documents[name], list[tuple[Location, str]]()
        data = _filled(document.data, (), values, failed)
        if failed:
            raise BadContent(*(Flaw(self.fault_path(name), document.line_of(at), text) for at, text in failed))
        return validate(Fault, data, document, self.fault_path(name))

    @cached_property
    def selection(self) -> Selection:
        return Selection.model_validate_json(self.files.get(faults.SELECTION, "{}"))

    def narrowed(self, selection: Selection, name: str = "") -> "Source":
        """This incident, drawing only such faults."""
        files = {**self.files, faults.SELECTION: selection.model_dump_json(exclude_defaults=True)}
        narrowed = replace(self, id=name or self.id, files=files)
        vars(narrowed).update(document=self.document, _fault_documents=self._fault_documents)  # not parsed again
        return narrowed

    def fault_ids(self, seed: int) -> list[str]:
        return faults.choose(self.fault_heads, self.selection, f"{self.id}/{seed}") if self.fault_heads else []

    def draw(self, seed: int, cgroups: bool = False) -> "Exercise":
        """The exercise as the learner with this seed gets it, in a lab with or without cgroups."""
        values, data, flaws = self.filled(seed, cgroups)
        try:
            spec = validate(Spec, data, self.document, self.path(SPEC))
        except BadContent as error:  # a value whose template failed is of the wrong type too, which is no news
            flaws += [flaw for flaw in error.flaws if flaw.line not in {known.line for known in flaws}]
        if flaws:
            raise BadContent(*flaws)
        return Exercise(self, seed, values, spec)

    def filled(self, seed: int, cgroups: bool) -> tuple[dict[str, Any], dict[str, Any], list[Flaw]]:
        """The drawn values, `exercise.yaml` with its templates filled, and the templates that failed."""
        data, failed = self.document.data, list[tuple[Location, str]]()
        head = {name: data[name] for name in Head.model_fields if name in data}
        values: dict[str, Any] = {"cgroups": cgroups}
        if self.fault_heads:
            values |= {"fault_count": self.selection.count or 0, "fault_topic": self.selection.topic or ""}
        for name, draw in validate(Head, head, self.document, self.path(SPEC)).values.items():
            try:
                values[name] = draw.draw(f"{self.id}/{seed}/{name}", values)
            except templates.BadTemplate as error:
                raise BadContent(self.flaw(("values", name), str(error))) from error
        values["namespace"] = _filled(data.get("namespace"), ("namespace",), values, failed)
        rest = {name: _filled(value, (name,), values, failed) for name, value in data.items() if name not in head}
        return values, head | rest, [self.flaw(*each) for each in failed]


def _filled(value: Any, at: Location, values: Mapping[str, Any], failed: list[tuple[Location, str]]) -> Any:
    """Templates are filled after parsing, so no value can change the file's structure."""
    if isinstance(value, list):
        return [_filled(item, (*at, index), values, failed) for index, item in enumerate(value)]
    if isinstance(value, dict):
        return {
            str(_filled(key, (*at, key), values, failed)): _filled(item, (*at, key), values, failed)
            for key, item in value.items()
        }
    try:
        return templates.fill(value, values) if isinstance(value, str) else value
    except templates.BadTemplate as error:
        failed.append((at, str(error)))
        return value


@dataclass(frozen=True)
class Exercise:
    source: Source
    seed: int
    values: Mapping[str, Any]
    spec: Spec

    @property
    def id(self) -> str:
        return self.source.id

    @property
    def grader_namespace(self) -> str:
        """Where dry runs and the grader's own pods go, clear of the learner's objects and quotas."""
        return f"{self.spec.namespace}-grader"

    def checks(self) -> Iterator[tuple[str, Check]]:
        """Every check with its full name, `step/check`."""
        return ((f"{step.id}/{check.id}", check) for step in self.spec.steps for check in step.checks)

    def observations(self) -> list[Observation]:
        """Every check, and in place of one that has parts, each part."""
        return [each for _, check in self.checks() for each in check.flattened()]

    def checked_files(self) -> set[str]:
        return {name for each in self.observations() for name in each.workspace_files}

    @cached_property
    def faults(self) -> dict[str, Fault]:
        """Of an incident. `exercise.yaml` cannot see them, so its checks are the same whatever is broken."""
        return {name: self.source.fault(name, self.values) for name in self.source.fault_ids(self.seed)}

    def text(self, name: str) -> str:
        drawn = {"faults": list(self.faults.values())} if self.faults else {}
        try:
            return templates.render(self.source.text(name), {**self.values, **drawn})
        except templates.BadTemplate as error:
            raise BadContent(Flaw(self.source.path(name), error.line, str(error))) from error

    def task(self, language: str = "en") -> task.Task:
        name = f"task.{self.source.shown_in(language)}.md"
        return task.parse(self.text(name), self.source.path(name))

    def starter_files(self) -> dict[str, str]:
        texts = {name: self.text(name) for name in self.source.files if name.startswith(STARTERS)}
        return {name.removeprefix(STARTERS): text for name, text in texts.items() if text.strip()}

    def solutions(self) -> list[Script]:
        """The first is the reference, which learners can ask to see."""
        return self._scripts("solutions/")

    def mistakes(self) -> list[Script]:
        return self._scripts("mistakes/")

    def _scripts(self, folder: str) -> list[Script]:
        names = [name for name in self.source.files if name.startswith(folder) and name.endswith(".sh")]
        return [Script.parse(self.text(name), name) for name in sorted(names)]


def prerequisites(name: str, check: Check) -> list[str]:
    """The full names of what a check needs."""
    return [need if "/" in need else f"{name.partition('/')[0]}/{need}" for need in check.needs]
