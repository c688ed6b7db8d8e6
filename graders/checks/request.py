"""`request`: what a Service answers over HTTP."""

import contextlib
import json
import math
import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from graders.api import Json
from graders.assertions import Place, mismatch
from graders.check_kind import CheckContext, Effort, Kind, Topic, look_with
from graders.collecting import traffic
from graders.collecting.objects import running_pod
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.content.fields import shaped
from graders.messages import Message, Unmet, say, verbatim

FALSE_ALARM = 1e-6


BATCH = 250


class Request(Model):
    """HTTP from a pod of the grader's. Assertions see each reply's `status`, `headers`, `body` and `json`."""

    url: Annotated[str, shaped(r"https?://\S+", "an http:// or https:// address")]
    """A bare Service name means the Service in the check's namespace."""
    to: Annotated[str, shaped(r"node|[A-Za-z0-9.]+/[^/\s]+", "KIND/NAME or node")] | None = None
    """Connect to this in place of the address's host: a Pod, one pod of a workload, or `node` for a node."""
    method: Annotated[str, shaped(r"[A-Z]+", "a method such as GET")] = "GET"
    """The HTTP method."""
    headers: dict[str, str] = Field(default_factory=dict)
    """Headers to send."""
    status: int = 200
    """The status of every reply. 0 expects no reply at all."""
    count: int = Field(1, ge=1, le=2000)
    """How many requests to send."""
    share: float = Field(1, ge=0, le=1)
    """The share of replies that must pass the assertions. Chance fails a right answer under once in a million."""


class Keys(Model):
    request: Request | None = None
    """A request, or a sample of traffic."""


def collect(
    session: GradingSession, namespace: str, url: str, method: str, headers: Mapping[str, str], count: int, to: str = ""
) -> Json:
    options = ["--head"] if method == "HEAD" else ["-X", method]
    if to:
        status = (session.client(namespace) if to == "node" else running_pod(session, namespace, to))["status"]
        options += ["--connect-to", f"::{status['hostIP' if to == 'node' else 'podIP']}:"]
    found = traffic.send(session, namespace, url, headers, 1, options)
    # A target that does not answer would cost the whole timeout for each request of a sample.
    while len(found) < count and found[-1]["status"]:
        found += traffic.send(session, namespace, url, headers, min(count - len(found), BATCH), options)
    return {"replies": found}


def plausible_counts(trials: int, share: float) -> range:
    """The numbers of hits that a true share gives in all but `FALSE_ALARM` of samples."""
    if share in (0, 1):
        return range(int(share) * trials, int(share) * trials + 1)

    def chance(hits: int) -> float:
        ways = math.lgamma(trials + 1) - math.lgamma(hits + 1) - math.lgamma(trials - hits + 1)
        return math.exp(ways + hits * math.log(share) + (trials - hits) * math.log1p(-share))

    def edge(counts: range) -> int:
        tail = 0.0
        return next(hits for hits in counts if (tail := tail + chance(hits)) >= FALSE_ALARM / 2)

    return range(edge(range(trials + 1)), edge(range(trials, -1, -1)) + 1)


def judge(context: CheckContext, wanted: Request) -> None:
    replies = context.ask("replies", **wanted.model_dump(exclude={"status", "share"}, exclude_none=True))["replies"]
    look = _look(context, wanted)
    if wrong := [reply for reply in replies if reply["status"] != wanted.status]:
        first = wrong[0]
        text = say("{url} answered with status {status}.", url=wanted.url, status=first["status"])
        text = text.then(say("The task asks for {wanted}.", wanted=wanted.status) if wanted.status else None)
        text = text if first["status"] else say("{url} did not answer: {cause}.", url=wanted.url, cause=first["error"])
        often = say("This happened to {count} of {total} requests.", count=len(wrong), total=len(replies))
        raise Unmet(text.then(often if len(replies) > 1 else None).then(look))
    misses = [found for reply in replies if (found := mismatch(context.check, _parsed(reply), Place(wanted.url)))]
    hits = len(replies) - len(misses)
    if wanted.share == 1 and misses:
        raise Unmet(misses[0].message.then(look))
    if hits not in plausible_counts(len(replies), wanted.share):
        text = say("{count} of {total} replies were of the kind in question.", count=hits, total=len(replies))
        if context.check.message:
            text = verbatim(context.check.message.replace("{found}", f"{hits / len(replies):.0%}"))
        raise Unmet(text.then(say("The task asks for about {share}%.", share=f"{wanted.share * 100:g}")))


def _look(context: CheckContext, wanted: Request) -> Message:
    if wanted.to:
        return context.look_with("get", "services,pods", "-o", "wide")
    if "mesh" in context.exercise.spec.requires.addons:  # the shell is outside the mesh
        return context.look_with("get", "virtualservices,destinationrules", "-o", "yaml")
    url = re.sub(r"(?<=//)[\w-]+(?=[:/?]|$)", lambda bare: f"{bare[0]}.{context.namespace}", wanted.url, count=1)
    headers = [word for name, value in wanted.headers.items() for word in ("-H", f"{name}: {value}")]
    method = [] if wanted.method == "GET" else ["-X", wanted.method]
    return look_with("curl", "-ik" if url.startswith("https") else "-i", *method, *headers, url)


def _parsed(reply: dict[str, Any]) -> dict[str, Any]:
    with contextlib.suppress(ValueError, RecursionError):
        return {**reply, "json": json.loads(reply["body"])}
    return reply


def _heading(given: Mapping[str, str]) -> Message:
    return say("replies to {method} {url}", method=given["method"], url=given["url"])


def _effort(arguments: Mapping[str, Any]) -> Effort:
    return Effort.SLOW if arguments["method"] in ("GET", "HEAD") else Effort.INTRUSIVE


KIND = Kind(
    "request",
    Keys,
    judge,
    [Topic("replies", collect, _heading, details=["headers", "to"], effort=_effort)],
    takes_assertions=True,
    needs_pods=True,
    uses_dns=True,
    expects_no_answer=lambda wanted: wanted.status == 0,
)
