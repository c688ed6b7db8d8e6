"""`applied`: the cluster has what a saved manifest or a kustomization says."""

from dataclasses import replace

from graders.api import Json
from graders.check_kind import CheckContext, Kind
from graders.content.errors import Model
from graders.content.fields import FileName
from graders.differences import ABSENT, as_manifest, differences, shown
from graders.messages import Message, Unmet, say

from .file import text_of
from .kustomize import built
from .unchanged import STRUCTURED


class Keys(Model):
    applied: FileName | None = None
    """A manifest file, or a kustomization's folder. Each of its objects is in the cluster, as it is written."""


def judge(context: CheckContext, name: str) -> None:
    for manifest in _manifests(context, name):
        namespace = manifest["metadata"].get("namespace") or context.namespace
        there = replace(context, check=context.check.model_copy(update={"namespace": namespace}))
        reference = f"{manifest['kind'].lower()}/{manifest['metadata']['name']}"
        if (stored := context.view.ask("defaults", manifest=manifest)["object"]) is None:
            raise Unmet(say("The cluster refuses {object}, as {name} gives it.", object=reference, name=name))
        live = as_manifest(there.object(reference))
        for each in differences(stored, live | {"apiVersion": stored["apiVersion"]}):
            if each.location[-1] == "imagePullPolicy" and "Never" not in (each.before, each.after):
                continue  # the file's may be a default, and applying a new tag keeps the old tag's default
            if each.before is not ABSENT and (each.after is not ABSENT or live["apiVersion"] == stored["apiVersion"]):
                where = say("`{path}` in {subject}", path=each.path, subject=reference)
                unset = say("{where} is not set.", where=where)
                found = (
                    unset
                    if each.after is ABSENT
                    else say("{where} is `{found}`.", where=where, found=shown(each.after))
                )
                text = found.then(say("{name} gives `{wanted}`.", name=name, wanted=shown(each.before)))
                raise Unmet(text.then(there.look_with("diff", "-f" if name.endswith(STRUCTURED) else "-k", name)))


def _manifests(context: CheckContext, name: str) -> list[Json]:
    if not name.endswith(STRUCTURED):
        return built(context, name)
    text_of(context, name)
    if not (manifests := context.ask("manifests", file=name)["manifests"]):
        raise Unmet(say("{name} is empty.", name=name))
    for manifest in manifests:
        if "refusal" in manifest:
            raise Unmet(Message.from_json(manifest["refusal"]))
    return [_as_written(manifest["object"]) for manifest in manifests]


def _as_written(accepted: Json) -> Json:
    """A dry run makes up node ports, so none is compared."""
    manifest = as_manifest(accepted)
    for port in manifest["spec"].get("ports", []) if manifest["kind"] == "Service" else ():
        port.pop("nodePort", None)
    return manifest


KIND = Kind("applied", Keys, judge, mentions=lambda name: name)
