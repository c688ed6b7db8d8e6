"""What the API makes of the manifests in a workspace file."""

import contextlib
import copy
import secrets
from collections.abc import Iterator
from typing import Any

from graders import documents
from graders.api import Json, Refusal, Resource
from graders.cluster import FileError
from graders.differences import as_manifest
from graders.documents import Document, Location
from graders.messages import Message, Unmet, say
from graders.text import BadFile, clip, decode, suggestion

from .refusals import explain
from .session import GradingSession

MAX_MANIFESTS = 50

# What `kubectl get -o yaml` adds. `kubectl apply` takes a file that still has them, and so must we.
SERVER_METADATA = ("resourceVersion", "uid", "creationTimestamp", "generation", "managedFields", "selfLink")


def dry_run(session: GradingSession, namespace: str, file: str) -> Json:
    try:
        found = documents.read(decode(session.cluster.files.read(file), file), file)
        items = [(document, at, item) for document in found for at, item in _unpacked(document.data, ())]
        if len(items) > MAX_MANIFESTS:
            raise BadFile(file, 1, say("the file has more than {count} documents.", count=MAX_MANIFESTS))
        scratch = session.scratch()
        return {"manifests": [_try(session, file, *item, namespace, scratch) for item in items]}
    except (FileError, BadFile) as error:
        raise Unmet(error.message) from error


def _unpacked(data: Any, at: Location) -> Iterator[tuple[Location, Any]]:
    if isinstance(data, dict) and str(data.get("kind")).endswith("List") and isinstance(data.get("items"), list):
        for index, item in enumerate(data["items"]):
            yield from _unpacked(item, (*at, "items", index))
    else:
        yield at, data


def _resource(session: GradingSession, item: Any) -> Resource | tuple[Location, Message]:
    """The manifest's type, or where and why it has none."""
    if not isinstance(item, dict):
        return (), say("this is not a manifest. One begins with apiVersion and kind.")
    for key, shape in (("apiVersion", str), ("kind", str), ("metadata", dict)):
        if not (item.get(key) and isinstance(item[key], shape)):
            close = suggestion(key, set(item) - {key})
            return (key,), say("this manifest has no {key}.", key=key).then(close and say("Check the spelling."))
    if resource := session.api.resource(item["kind"], item["apiVersion"]):
        return resource
    if versions := [known.api_version for known in session.api.resources() if known.kind == item["kind"]]:
        names = {"kind": item["kind"], "found": clip(item["apiVersion"]), "served": versions[0]}
        return ("apiVersion",), say("this cluster has no {kind} in {found}. It serves {served}.", **names)
    close = suggestion(item["kind"], (known.kind for known in session.api.resources()))
    return ("kind",), say("this cluster has no kind {kind}.", kind=clip(item["kind"])).then(close)


def _try(
    session: GradingSession, file: str, document: Document, at: Location, item: Any, namespace: str, scratch: str
) -> Json:
    resource = _resource(session, item)
    if not isinstance(resource, Resource):
        raise BadFile(file, document.line_of((*at, *resource[0])), resource[1])
    fact: Json = {"aliases": sorted(resource.aliases)}
    try:
        accepted = submit(session, resource, item, scratch)
    except Refusal as refusal:
        if f"namespace {scratch} because it is being terminated" in refusal.text:  # says nothing of the manifest
            raise
        location, cause = explain(session.api, resource, item, refusal)
        message = BadFile(file, document.line_of((*at, *location)), cause).message
        return fact | {"object": item, "refusal": message.to_json(), "words": clip(refusal.text, 2000)}
    if resource.namespaced:
        accepted["metadata"]["namespace"] = item["metadata"].get("namespace") or namespace
    converted = _converted(session, resource, accepted, scratch)
    return fact | {"object": accepted} | ({"converted": converted} if converted else {})


def _converted(session: GradingSession, resource: Resource, accepted: Json, scratch: str) -> Json | None:
    """The manifest in its kind's preferred version, if that has other fields.

    The API converts only what it has stored, so a copy is stored in the grader's namespace.
    """
    name = f"{resource.plural}.{resource.api_version.rpartition('/')[0]}"
    preferred = session.api.resource(name)
    if preferred is None or preferred == resource or not resource.namespaced:
        return None
    definition = (
        session.api.find(f"/apis/apiextensions.k8s.io/v1/customresourcedefinitions/{name}")
        if "." in resource.api_version
        else None
    )
    if definition and definition["spec"]["conversion"]["strategy"] == "None":
        return None
    metadata = {"name": f"grader-{secrets.token_hex(4)}", "annotations": accepted["metadata"].get("annotations")}
    session.create(resource.path(scratch), accepted | {"metadata": metadata})
    return {"spec": session.api.get(preferred.path(scratch, str(metadata["name"]))).get("spec")}


def with_defaults(session: GradingSession, manifest: Json) -> Json:
    """The manifest as the cluster would store it, in the form of `as_manifest`. Raises `Refusal`."""
    resource = _resource(session, manifest)
    if not isinstance(resource, Resource):
        raise Refusal(404, {"message": str(resource[1])})
    accepted = submit(session, resource, manifest, session.scratch())
    accepted["metadata"]["namespace"] = manifest["metadata"].get("namespace")
    if resource.kind == "Service":  # a dry run makes up the node ports that were not asked for
        asked = manifest.get("spec", {}).get("ports") or []
        for port, given in zip(accepted["spec"].get("ports", []), asked, strict=True):
            port["nodePort"] = given.get("nodePort")
    return as_manifest(accepted)


def submit(session: GradingSession, resource: Resource, item: Json, scratch: str) -> Json:
    """Whatever could clash with a live object is set aside for the dry run, and put back in its result."""
    body = copy.deepcopy(item)
    body.pop("status", None)
    for key in (*SERVER_METADATA, "namespace"):
        body["metadata"].pop(key, None)
    aside = _set_aside_addresses(body) if resource.kind == "Service" else []
    if resource.kind == "Pod" and isinstance(body.get("spec"), dict):
        _make_account(session, scratch, body["spec"].get("serviceAccountName") or body["spec"].get("serviceAccount"))
    options = {"dryRun": "All", "fieldValidation": "Strict"}
    try:
        accepted = session.api.post(resource.path(scratch), body, **options)
    except Refusal as refusal:
        if refusal.code != 409:
            raise
        if resource.kind == "CustomResourceDefinition":  # its name is dictated; and only a valid one gets this far
            kind = (names := body["spec"]["names"])["kind"]
            defaulted = {"names": {"singular": kind.lower(), "listKind": f"{kind}List"} | names}
            return body | {"spec": {"conversion": {"strategy": "None"}} | body["spec"] | defaulted}
        aside.append((("metadata", "name"), body["metadata"]["name"]))
        body["metadata"]["name"] = f"grader-{secrets.token_hex(4)}"
        accepted = session.api.post(resource.path(scratch), body, **options)
    for key in SERVER_METADATA:
        accepted["metadata"].pop(key, None)
    for location, value in aside:
        holder: Any = accepted
        for part in location[:-1]:
            holder = holder[part]
        holder[location[-1]] = value
    return accepted


def _set_aside_addresses(service: Json) -> list[tuple[Location, Any]]:
    spec = service.get("spec")
    if not isinstance(spec, dict):
        return []
    aside: list[tuple[Location, Any]] = []
    if spec.get("clusterIP") != "None":
        aside += [(("spec", key), spec.pop(key)) for key in ("clusterIP", "clusterIPs") if key in spec]
    exposed = spec.get("type") in ("NodePort", "LoadBalancer") and isinstance(spec.get("ports"), list)
    for index, port in enumerate(spec["ports"] if exposed else ()):
        if isinstance(port, dict) and port.get("nodePort") in range(30000, 32768):  # any other is for the API to refuse
            aside.append((("spec", "ports", index, "nodePort"), port.pop("nodePort")))
    return aside


def _make_account(session: GradingSession, scratch: str, name: object) -> None:
    """Admission refuses a pod whose account is not in the namespace of the dry run."""
    if name and name != "default":
        with contextlib.suppress(Refusal):
            session.api.post(f"/api/v1/namespaces/{scratch}/serviceaccounts", {"metadata": {"name": name}})
