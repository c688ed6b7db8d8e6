"""`unchanged`: objects are as set-up left them, and files are as they were handed out."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import Any, Self

from pydantic import Field, model_validator

from graders import documents
from graders.api import Json, Refusal
from graders.check_kind import CheckContext, Effort, Kind, Reads, Topic, look_with
from graders.collecting.manifests import with_defaults
from graders.collecting.session import GradingSession
from graders.content.assertion import JsonPath, compile_path
from graders.content.errors import Model
from graders.content.fields import FileName, Objects
from graders.differences import ABSENT, Difference, as_manifest, differences, pruned, shown, value_at, with_value
from graders.messages import Message, Unmet, say
from graders.text import BadFile, clip

from .file import text_of

STRUCTURED = (".yaml", ".yml", ".json")


class Unchanged(Model):
    """Status, spelling, the order of most lists, and what kubectl and the cluster add are no change."""

    objects: list[Objects] = Field(default_factory=list)
    """Each as `KIND/NAME`. A `KIND` alone means all that set-up made, and that none was added."""
    files: list[FileName] = Field(default_factory=list)
    """Starter files, or folders of them."""
    since: FileName | None = None
    """Compare `objects` with their manifests in this starter file, and not with set-up's."""
    except_: list[JsonPath] = Field(default_factory=list, alias="except")
    """Paths that may change. They lead into the object as the API stores it, or into each document of a file."""
    only: list[JsonPath] = Field(default_factory=list)
    """Compare these paths, and no others."""
    may_add: bool = False
    """New fields, items of lists and objects are no change."""
    not_recreated: bool = False
    """An object that was deleted and made again counts as changed."""

    def starters(self) -> list[str]:
        return [*self.files, *filter(None, [self.since])]

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not (self.objects or self.files):
            raise ValueError("give objects or files")
        if self.since and not all("/" in reference for reference in self.objects):
            raise ValueError("with since, give each object as KIND/NAME")
        return self


class Keys(Model):
    unchanged: Unchanged | None = None
    """What was to be left alone. A lab with no baseline, as one that an earlier release set up, passes for objects."""


def _baseline(session: GradingSession, namespace: str, kind: str) -> list[Json] | None:
    return session.baseline.get(f"{namespace}/{kind}")


def _defaults(session: GradingSession, manifest: Json) -> Json:
    try:
        return {"object": with_defaults(session, manifest)}
    except Refusal:
        return {"object": None}


def judge(context: CheckContext, wanted: Unchanged) -> None:
    for reference in wanted.objects:
        _judge_objects(context, wanted, reference)
    for name, text in context.exercise.starter_files().items():
        if any(f"{name}/".startswith(f"{given}/") for given in wanted.files):
            _judge_file(context, wanted, name, text)


def _judge_objects(context: CheckContext, wanted: Unchanged, reference: str) -> None:
    kind, _, name = reference.partition("/")
    if wanted.since:
        now = as_manifest(context.object(reference))
        given = [each.data for each in documents.read(context.exercise.starter_files()[wanted.since], wanted.since)]
        kept = [_defaulted(context, wanted, each, now) for each in given if _title(each) == _title(now)]
    elif (kept := context.view.ask_aside("baseline", namespace=context.namespace, kind=kind)) is None:
        return
    listing = context.ask("objects", kind=kind)
    present = {i["metadata"]["name"]: i for i in listing["items"] if not i["metadata"].get("deletionTimestamp")}
    earlier = {item["metadata"]["name"]: item for item in kept if name in ("", item["metadata"]["name"])}
    for each, before in earlier.items():
        subject = f"{before['kind'].lower()}/{each}"
        if each not in present:
            text = say(
                "{object} has been deleted. The task says to keep it. Reset the lab to get it back.", object=subject
            )
            raise Unmet(text)
        uids = {before["metadata"].get("uid"), present[each]["metadata"].get("uid")} - {None}
        if wanted.not_recreated and len(uids) > 1:
            text = say(
                "{object} has been deleted and made again. The task says to keep it. Reset the lab to get it back.",
                object=subject,
            )
            raise Unmet(text)
        if changed := _changes(wanted, before, as_manifest(present[each])):
            look = context.look_with("get", subject, "-o", "yaml", namespaced=listing["namespaced"])
            raise Unmet(_described(changed[0], subject).then(look))
    if added := [] if name or wanted.may_add else sorted(present.keys() - earlier.keys()):
        text = say("{object} has been added, and the task allows no new one.", object=_title(present[added[0]]))
        raise Unmet(text.then(context.look_with("get", kind, namespaced=listing["namespaced"])))


def _judge_file(context: CheckContext, wanted: Unchanged, name: str, given: str) -> None:
    text, look = text_of(context, name), look_with("cat", "-n", name)
    try:
        before = [each.data for each in documents.read(given, name)] if name.endswith(STRUCTURED) else []
    except BadFile:
        before = []
    if not before:
        lines = zip_longest(*([line.rstrip() for line in each.rstrip().split("\n")] for each in (given, text)))
        if number := next((number for number, (old, new) in enumerate(lines, 1) if old != new), 0):
            raise Unmet(
                say("Line {line} of {name} has been changed. It must not change.", line=number, name=name).then(look)
            )
        return
    try:
        after = [each.data for each in documents.read(text, name)]
    except BadFile as error:
        raise Unmet(error.message) from error
    for position, old in enumerate(before):
        new = next((each for each in [*after[position:], *after] if _title(each) == _title(old)), None)
        if new is None:
            raise Unmet(
                say("{name} no longer has {object}.", name=name, object=_title(old) or say("its content")).then(look)
            )
        changed = _changes(wanted, old, new)
        if changed and _title(old) and (stored := context.view.ask("defaults", manifest=new)["object"]):
            changed = _changes(wanted, _defaulted(context, wanted, old, stored), stored)
        if changed := changed or _moved(context, wanted, old, new):
            raise Unmet(_described(changed[0], name).then(look))
    if len(after) > len(before) and not wanted.may_add:
        raise Unmet(say("{name} has a document that it did not have.", name=name).then(look))


def _moved(context: CheckContext, wanted: Unchanged, old: Any, new: Any) -> list[Difference]:
    """A manifest with no namespace is in the exercise's."""
    if wanted.only or not _title(old):
        return []
    given = (value_at(_without(each, wanted.except_), ("metadata", "namespace")) for each in (old, new))
    return differences(*({"metadata": {"namespace": context.namespace if it is ABSENT else it}} for it in given))


def _title(document: Any) -> str:
    kind, name = value_at(document, ("kind",)), value_at(document, ("metadata", "name"))
    return f"{kind.lower()}/{name}" if isinstance(kind, str) and isinstance(name, str) else ""


def _defaulted(context: CheckContext, wanted: Unchanged, given: Json, now: Json) -> Json:
    """A starter's manifest as the cluster would store it. What may change is taken from the learner's, as the
    starter's own may be the very thing that the cluster refuses."""
    repaired = _without(given, wanted.except_)
    for path in wanted.except_:
        for match in compile_path(path).finditer(now):
            repaired = with_value(repaired, match.parts, match.obj)
    stored: Json | None = context.view.ask("defaults", manifest=repaired)["object"]
    return stored or repaired


def _without(data: Any, paths: list[str]) -> Any:
    found = {match.parts for path in paths for match in compile_path(path).finditer(data)}
    for location in sorted(found, reverse=True):
        data = with_value(data, location, ABSENT)
    return data


def _changes(wanted: Unchanged, before: Any, after: Any) -> list[Difference]:
    if not isinstance(before, dict | list) or not isinstance(after, dict | list):
        return differences(before, after)
    ignored = [*wanted.except_, "$.metadata.namespace", "$.metadata.uid"]
    old, new = (pruned(_without(each, ignored)) for each in (before, after))
    found = [each for each in differences(old, new) if not (wanted.may_add and each.before is ABSENT)]
    return [each for each in found if _within(wanted.only, each, old, new)] if wanted.only else found


def _within(paths: list[str], difference: Difference, old: Any, new: Any) -> bool:
    at, side = difference.location, old if difference.after is ABSENT else new
    chosen = (match.parts for path in paths for match in compile_path(path).finditer(side))
    return any(at[: len(parts)] == parts[: len(at)] for parts in chosen)


def _first_field(difference: Difference) -> Difference:
    """A mapping can seem to be added or removed as a whole only because its other fields are exempt."""
    side = "after" if difference.before is ABSENT else "before" if difference.after is ABSENT else ""
    if not side or difference.path.endswith("]") or not isinstance(fields := getattr(difference, side), dict):
        return difference
    for key, value in fields.items():
        return _first_field(replace(difference, path=f"{difference.path}.{clip(str(key), 63)}", **{side: value}))
    return difference


def _described(difference: Difference, subject: str) -> Message:
    difference = _first_field(difference)
    where = say("`{path}` in {subject}", path=difference.path, subject=subject)
    if difference.before is ABSENT:
        return say("{where} has been added, and the task allows no such change.", where=where)
    if all(isinstance(text, str) and "\n" in text.strip() for text in (difference.before, difference.after)):
        lines = enumerate(zip_longest(difference.before.split("\n"), difference.after.split("\n"), fillvalue=""), 1)
        if first := next(((number, old, new) for number, (old, new) in lines if old != new), None):
            where = say("Line {line} of {where}", line=first[0], where=where)
            difference = replace(difference, before=first[1], after=first[2])
    before = shown(difference.before)
    if difference.after is ABSENT:
        return say("{where} has been removed. It was `{before}`, and must not change.", where=where, before=before)
    names = {"where": where, "found": shown(difference.after), "before": before}
    return say("{where} is `{found}`. It was `{before}`, and must not change.", **names)


def _heading(given: Mapping[str, str]) -> Message:
    return say("objects of kind {kind}, as set-up left them", kind=given["kind"])


TOPICS = [
    Topic("baseline", _baseline, _heading, details=["namespace"], effort=Effort.QUICK, reads=Reads.NOTHING),
    Topic(
        "defaults",
        _defaults,
        lambda given: say("a manifest with its defaults filled in"),
        effort=Effort.QUICK,
        reads=Reads.NOTHING,
    ),
]
KIND = Kind(
    "unchanged",
    Keys,
    judge,
    TOPICS,
    baseline=lambda wanted: [] if wanted.since else [reference.partition("/")[0] for reference in wanted.objects],
    mentions=lambda wanted: " ".join(wanted.files),
)
