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
from .scene import Scene


def live_object(scene: Scene) -> None:
    reference = str(scene.check.object)
    kind, _, name = reference.partition("/")
    listing = scene.ask("objects", kind=kind)
    by_name = {item["metadata"]["name"]: item for item in listing["items"]}
    if name and name not in by_name:
        raise scene.missing(reference, list(by_name))
    if name and by_name[name]["metadata"].get("deletionTimestamp"):
        raise Unmet(say("{object} is being deleted.", object=reference))
    subject = normalised(by_name[name]) if name else [normalised(item) for item in listing["items"]]
    if found := mismatch(scene.check, subject, Place(reference)):
        words = ["get", reference, "-o", "yaml" if name else "wide"]
        raise Unmet(found.message.then(scene.look_with(*words, namespaced=listing["namespaced"])))
    if scene.check.routing:
        routes.judge(scene, scene.check.routing, None)


def text_of(scene: Scene, name: str) -> str:
    fact = scene.view.ask("file", name=name)
    if "text" in fact:
        return str(fact["text"])
    others = set(fact["names"]) - {check.file or check.answer for _, check in scene.exercise.checks()}
    moved = sorted(other for other in others if PurePosixPath(other).name == PurePosixPath(name).name)
    close = moved[0] if moved else nearest(name, others)
    raise Unmet(Message.from_json(fact["unmet"]).then(say("There is one named {name}.", name=close) if close else None))


def answer(scene: Scene) -> None:
    name = str(scene.check.answer)
    text = unicodedata.normalize("NFKC", text_of(scene, name)).strip()
    if quoted := re.fullmatch(r"[\"'`“‘«「](.*)[\"'`”’»」]", text):
        text = quoted[1].strip()
    if not text:
        raise Unmet(say("{name} is empty.", name=name))
    # A command's output often says the same thing once for each pod or line.
    repeats = [parts[0] for parts in (text.splitlines(), text.split()) if len(parts) > 1 and len(set(parts)) == 1]
    if not any(mismatch(scene.check, once, Place(name, typed=True)) is None for once in repeats):
        _assert(scene, text, Place(name, typed=True))


def file(scene: Scene) -> None:
    name = str(scene.check.file)
    text = text_of(scene, name)
    if scene.check.format == "text":
        _assert(scene, text, Place(name))
        return
    try:
        if scene.check.format == "canary-plan":
            plan.read(text, name)
        found = documents.read(text, name)
    except BadFile as error:
        raise Unmet(error.message) from error
    if not found:
        raise Unmet(say("{name} is empty.", name=name))
    if scene.check.format == "manifest":
        _manifests(scene, name)
    elif len(found) > 1:
        raise Unmet(BadFile(name, found[1].line_of(()), say("a second document begins. One is wanted.")).message)
    else:
        _assert(scene, found[0].data, Place(name))


def _assert(scene: Scene, subject: Any, place: Place) -> None:
    if found := mismatch(scene.check, subject, place):
        raise Unmet(found.message)


def _manifests(scene: Scene, file: str) -> None:
    manifests, expected = scene.ask("manifests", file=file)["manifests"], scene.check.refused
    refused = [manifest for manifest in manifests if "refusal" in manifest]
    for manifest in refused:
        if expected is None or not patterns.found(expected, manifest["words"]):
            raise Unmet(Message.from_json(manifest["refusal"]))
    if expected is not None and not refused:
        raise Unmet(say("The cluster accepts {name}. The task asks for one that it refuses.", name=file))
    kind, _, name = (scene.check.object or "").partition("/")
    chosen = [m["object"] for m in manifests if not kind or kind.lower() in m["aliases"]]
    chosen = [item for item in chosen if not name or item["metadata"].get("name") == name]
    if not chosen:
        held = ", ".join(f"{m['object']['kind'].lower()}/{m['object']['metadata'].get('name')}" for m in manifests)
        raise Unmet(
            say("{name} has no {object}. It holds: {held}.", name=file, object=scene.check.object, held=clip(held))
        )
    for item in chosen:
        if (namespace := item["metadata"].get("namespace", scene.namespace)) != scene.namespace:
            text = say(
                "{name} is for namespace {found}, not {wanted}.", name=file, found=namespace, wanted=scene.namespace
            )
            raise Unmet(text)
    # A refused manifest is as the learner wrote it, so nothing can be assumed of its shape.
    subjects = chosen if refused else [normalised(item) for item in chosen]
    _assert(scene, subjects[-1] if name else subjects, Place(file))  # of two with one name, the later is applied last
    if scene.check.routing:
        routes.judge(scene, scene.check.routing, [manifest["object"] for manifest in manifests])
