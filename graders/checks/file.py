"""`file`: a manifest or other file in the workspace."""

from pathlib import PurePosixPath
from typing import Literal, Self, cast

from pydantic import model_validator

from graders import documents, patterns
from graders.api import Json
from graders.assertions import Place
from graders.check_kind import CheckContext, Effort, Kind, Reads, Topic, look_with
from graders.cluster import FileError
from graders.collecting.manifests import dry_run
from graders.collecting.session import GradingSession
from graders.content.fields import FileName, Pattern
from graders.mesh import plan
from graders.messages import Message, Unmet, say
from graders.text import BadFile, clip, decode, nearest

from . import _routing
from .object import Keys as ObjectKeys


class Keys(ObjectKeys):
    file: FileName | None = None
    """A workspace file. With no `object`, assertions see the list of all its manifests."""
    format: Literal["manifest", "yaml", "text", "canary-plan"] = "manifest"
    """A manifest is validated and defaulted by the API. A plan is validated by its schema. Others are only read."""
    refused: Pattern | None = None
    """The API must refuse the manifest, in words that match this regular expression."""

    @model_validator(mode="after")
    def _keys_that_go_together(self) -> Self:
        if self.file and self.object and self.format != "manifest":
            raise ValueError("object goes with a file only if that is a manifest")
        if self.routing and (not (self.file or self.object) or self.refused or self.format != "manifest"):
            raise ValueError("routing goes with an object, or with a manifest that is accepted")
        if not self.file and self.model_fields_set & {"format", "refused"}:
            raise ValueError("format and refused go with file")
        return self


def collect(session: GradingSession, name: str) -> Json:
    try:
        return {"text": decode(session.cluster.files.read(name), name)}
    except (FileError, BadFile) as error:
        missing = isinstance(error, FileError) and error.reason == "missing"
        names = session.cluster.files.names() if missing else []
        return {"unmet": error.message.to_json(), "missing": missing, "names": names}


def text_of(context: CheckContext, name: str, if_missing: Message | None = None) -> str:
    fact = context.view.ask("file", name=name)
    if "text" in fact:
        return str(fact["text"])
    others = set(fact["names"]) - context.exercise.checked_files()
    moved = sorted(other for other in others if PurePosixPath(other).name == PurePosixPath(name).name)
    close = moved[0] if moved else nearest(name, others - context.exercise.starter_files().keys())
    if if_missing and fact.get("missing") and not close:
        raise Unmet(if_missing)
    raise Unmet(Message.from_json(fact["unmet"]).then(say("There is one named {name}.", name=close) if close else None))


def judge(context: CheckContext, name: str) -> None:
    keys, text = cast(Keys, context.check), text_of(context, name)
    if keys.format == "text":
        context.require_assertions(text, Place(name), look_with("cat", name))
        return
    try:
        if keys.format == "canary-plan":
            plan.read(text, name)
        found = documents.read(text, name)
    except BadFile as error:
        raise Unmet(error.message) from error
    if not found:
        raise Unmet(say("{name} is empty.", name=name))
    if keys.format == "manifest":
        _manifests(context, keys, name)
    elif len(found) > 1:
        raise Unmet(BadFile(name, found[1].line_of(()), say("a second document begins. One is wanted.")).message)
    else:
        context.require_assertions(found[0].data, Place(name), look_with("cat", name))


def _in_any_version(manifest: Json) -> Json:
    """As it was written, with the fields that it has in the version that the cluster prefers."""
    written: Json = manifest["object"]
    if isinstance(spec := manifest.get("converted", {}).get("spec"), dict):
        return written | {"spec": {**written.get("spec", {}), **spec}}
    return written


def _manifests(context: CheckContext, keys: Keys, file: str) -> None:
    manifests, expected = context.ask("manifests", file=file)["manifests"], keys.refused
    refused = [manifest for manifest in manifests if "refusal" in manifest]
    for manifest in refused:
        if expected is None or not patterns.found(expected, manifest["words"]):
            raise Unmet(Message.from_json(manifest["refusal"]))
    if expected is not None and not refused:
        raise Unmet(say("The cluster accepts {name}. The task asks for one that it refuses.", name=file))
    kind, _, name = (keys.object or "").partition("/")
    chosen = [_in_any_version(m) for m in manifests if not kind or kind.lower() in m["aliases"]]
    chosen = [item for item in chosen if not name or item["metadata"].get("name") == name]
    if not chosen:
        held = ", ".join(f"{m['object']['kind'].lower()}/{m['object']['metadata'].get('name')}" for m in manifests)
        raise Unmet(say("{name} has no {object}. It holds: {held}.", name=file, object=keys.object, held=clip(held)))
    for item in chosen:
        if (namespace := item["metadata"].get("namespace", context.namespace)) != context.namespace:
            text = say(
                "{name} is for namespace {found}, not {wanted}.", name=file, found=namespace, wanted=context.namespace
            )
            raise Unmet(text)
    # A refused manifest is as the learner wrote it, so nothing can be assumed of its shape.
    subjects = chosen if refused else list(map(context.as_seen, chosen))
    last_applied = subjects[-1]
    context.require_assertions(last_applied if name else subjects, Place(file), look_with("cat", file))
    if keys.routing:
        _routing.judge(context, keys.routing, [manifest["object"] for manifest in manifests], look_with("cat", file))


TOPICS = [
    Topic(
        "file", collect, lambda given: say("file {name}", name=given["name"]), effort=Effort.QUICK, reads=Reads.FILES
    ),
    Topic(
        "manifests",
        dry_run,
        lambda given: say("what the cluster makes of {name}", name=given["file"]),
        effort=Effort.QUICK,
        reads=Reads.FILES,
    ),
]
KIND = Kind("file", Keys, judge, TOPICS, takes_assertions=True, reads_file=True)
