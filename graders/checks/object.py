"""`object`: an object in the cluster, or all the objects of a kind."""

from collections.abc import Mapping
from typing import Self, cast

from pydantic import model_validator

from graders.assertions import Place, mismatch
from graders.check_kind import CheckContext, Effort, Kind, Reads, Topic
from graders.collecting.objects import namespaces_with, of_kind
from graders.computed import template_of
from graders.content.errors import Model
from graders.content.fields import Named, Objects
from graders.differences import shown
from graders.meaning import selects
from graders.messages import Message, Unmet, say

from . import _routing
from ._routing import Routing


class Keys(Model):
    object: Objects | None = None
    """An object in the cluster, or in `file`. With only a kind, the list of all such objects."""
    routing: Routing | None = None
    """With `file` or `object`: where the mesh would send requests."""
    selects_pods_of: Named | None = None
    """With an `object` that has a selector: it must select the pods that this workload would make now."""

    @model_validator(mode="after")
    def _selector_of_one_object(self) -> Self:
        if self.selects_pods_of and ("/" not in (self.object or "") or getattr(self, "file", None)):
            raise ValueError("selects_pods_of goes with one object in the cluster")
        return self


def judge(context: CheckContext, reference: str) -> None:
    kind, _, name = reference.partition("/")
    subject: object = (
        context.as_seen(context.object(reference)) if name else list(map(context.as_seen, context.objects(kind)))
    )
    if found := mismatch(context.check, subject, Place(reference)):
        words = ["get", reference, "-o", "yaml" if name or ".spec" in context.check.path else "wide"]
        raise Unmet(
            found.message.then(context.look_with(*words, namespaced=context.ask("objects", kind=kind)["namespaced"]))
        )
    if workload := cast(Keys, context.check).selects_pods_of:
        _require_selected(context, reference, workload)
    if routing := cast(Keys, context.check).routing:
        _routing.judge(
            context, routing, None, context.look_with("get", "virtualservices,destinationrules", "-o", "yaml")
        )


def _require_selected(context: CheckContext, reference: str, workload: str) -> None:
    selector = context.object(reference).get("spec", {}).get("selector") or {}
    labels = template_of(context.object(workload)).get("metadata", {}).get("labels", {})
    if not (selector and selects(selector, labels)):
        names = {"object": reference, "selector": shown(selector), "workload": workload, "labels": shown(labels)}
        text = say(
            "The selector of {object} is `{selector}`, but new pods of {workload} get the labels `{labels}`.", **names
        )
        raise Unmet(text.then(context.look_with("get", reference, workload, "-o", "wide")))


def _heading_of_search(given: Mapping[str, str]) -> Message:
    return say("namespaces that have {object}", object=given["kind"] + "/" + given["name"])


TOPICS = [
    Topic(
        "objects",
        of_kind,
        lambda given: say("objects of kind {kind}", kind=given["kind"]),
        details=["namespace"],
        effort=Effort.QUICK,
        reads=Reads.OBJECTS,
    ),
    Topic("namespaces-with", namespaces_with, _heading_of_search, effort=Effort.QUICK, reads=Reads.NOTHING),
]
KIND = Kind(
    "object", Keys, judge, TOPICS, takes_assertions=True, needs_assertions=lambda reference: "/" not in reference
)
