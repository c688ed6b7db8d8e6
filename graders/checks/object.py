"""`object`: an object in the cluster, or all the objects of a kind."""

from collections.abc import Mapping
from typing import cast

from graders.assertions import Place, mismatch
from graders.check_kind import CheckContext, Effort, Kind, Reads, Topic
from graders.collecting.objects import namespaces_with, of_kind
from graders.content.errors import Model
from graders.content.fields import Objects
from graders.messages import Message, Unmet, say

from . import _routing
from ._routing import Routing


class Keys(Model):
    object: Objects | None = None
    """An object in the cluster, or in `file`. With only a kind, the list of all such objects."""
    routing: Routing | None = None
    """With `file` or `object`: where the mesh would send requests."""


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
    if routing := cast(Keys, context.check).routing:
        _routing.judge(
            context, routing, None, context.look_with("get", "virtualservices,destinationrules", "-o", "yaml")
        )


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
