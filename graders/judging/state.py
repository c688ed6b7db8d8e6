"""Checks of what exists: objects in the cluster, and files in the workspace."""

import re
import unicodedata
from pathlib import PurePosixPath
from typing import Any

from graders import documents, patterns
from graders.meaning import normalised
from graders.mesh import plan
from graders.messages import Message, Unmet, say
from graders.text import BadFile, clip, nearest

from . import routes
from .assertions import Place, mismatch
from .context import CheckContext


def live_object(context: CheckContext) -> None:
    reference = str(context.check.object)
    kind, _, name = reference.partition("/")
    listing = context.ask("objects", kind=kind)
    by_name = {item["metadata"]["name"]: item for item in listing["items"]}
    if name and name not in by_name:
        raise context.missing(reference, list(by_name))
    if name and by_name[name]["metadata"].get("deletionTimestamp"):
        raise Unmet(say("{object} is being deleted.", object=reference))
    subject = normalised(by_name[name]) if name else [normalised(item) for item in listing["items"]]
    if found := mismatch(context.check, subject, Place(reference)):
        words = ["get", reference, "-o", "yaml" if name else "wide"]
        raise Unmet(found.message.then(context.look_with(*words, namespaced=listing["namespaced"])))
    if context.check.routing:
        routes.judge(context, context.check.routing, None)


def text_of(context: CheckContext, name: str) -> str:
    fact = context.view.ask("file", name=name)
    if "text" in fact:
        return str(fact["text"])
    others = set(fact["names"]) - {check.file or check.answer for _, check in context.exercise.checks()}
    moved = sorted(other for other in others if PurePosixPath(other).name == PurePosixPath(name).name)
    close = moved[0] if moved else nearest(name, others)
    raise Unmet(Message.from_json(fact["unmet"]).then(say("There is one named {name}.", name=close) if close else None))


def answer(context: CheckContext) -> None:
    name = str(context.check.answer)
    text = unicodedata.normalize("NFKC", text_of(context, name)).strip()
    if quoted := re.fullmatch(r"[\"'`“‘«「](.*)[\"'`”’»」]", text):
        text = quoted[1].strip()
    if not text:
        raise Unmet(say("{name} is empty.", name=name))
    # A command's output often says the same thing once for each pod or line.
    repeats = [parts[0] for parts in (text.splitlines(), text.split()) if len(parts) > 1 and len(set(parts)) == 1]
    if not any(mismatch(context.check, once, Place(name, typed=True)) is None for once in repeats):
        _assert(context, text, Place(name, typed=True))


def file(context: CheckContext) -> None:
    name = str(context.check.file)
    text = text_of(context, name)
    if context.check.format == "text":
        _assert(context, text, Place(name))
        return
    try:
        if context.check.format == "canary-plan":
            plan.read(text, name)
        found = documents.read(text, name)
    except BadFile as error:
        raise Unmet(error.message) from error
    if not found:
        raise Unmet(say("{name} is empty.", name=name))
    if context.check.format == "manifest":
        _manifests(context, name)
    elif len(found) > 1:
        raise Unmet(BadFile(name, found[1].line_of(()), say("a second document begins. One is wanted.")).message)
    else:
        _assert(context, found[0].data, Place(name))


def _assert(context: CheckContext, subject: Any, place: Place) -> None:
    if found := mismatch(context.check, subject, place):
        raise Unmet(found.message)


def _manifests(context: CheckContext, file: str) -> None:
    manifests, expected = context.ask("manifests", file=file)["manifests"], context.check.refused
    refused = [manifest for manifest in manifests if "refusal" in manifest]
    for manifest in refused:
        if expected is None or not patterns.found(expected, manifest["words"]):
            raise Unmet(Message.from_json(manifest["refusal"]))
    if expected is not None and not refused:
        raise Unmet(say("The cluster accepts {name}. The task asks for one that it refuses.", name=file))
    kind, _, name = (context.check.object or "").partition("/")
    chosen = [m["object"] for m in manifests if not kind or kind.lower() in m["aliases"]]
    chosen = [item for item in chosen if not name or item["metadata"].get("name") == name]
    if not chosen:
        held = ", ".join(f"{m['object']['kind'].lower()}/{m['object']['metadata'].get('name')}" for m in manifests)
        raise Unmet(
            say("{name} has no {object}. It holds: {held}.", name=file, object=context.check.object, held=clip(held))
        )
    for item in chosen:
        if (namespace := item["metadata"].get("namespace", context.namespace)) != context.namespace:
            text = say(
                "{name} is for namespace {found}, not {wanted}.", name=file, found=namespace, wanted=context.namespace
            )
            raise Unmet(text)
    # A refused manifest is as the learner wrote it, so nothing can be assumed of its shape.
    subjects = chosen if refused else [normalised(item) for item in chosen]
    _assert(context, subjects[-1] if name else subjects, Place(file))  # of two with one name, the later is applied last
    if context.check.routing:
        routes.judge(context, context.check.routing, [manifest["object"] for manifest in manifests])
