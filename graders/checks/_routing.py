"""Checks of where requests would go, worked out by the routing code that the mesh itself runs."""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self
from urllib.parse import urlencode

from pydantic import Field, model_validator

from graders.check_kind import CheckContext
from graders.content.errors import Model
from graders.content.fields import Id
from graders.mesh.routing import Choice, Endpoint, Mesh, Reply, Request, Upstream, full_name
from graders.messages import Message, Unmet, say

from ._routing_causes import cause

PODS_EACH = 3
VISITS = 3
MAX_CLIENTS = 200


class Sample(Model):
    """A request to work the route out for."""

    method: str = "GET"
    """The HTTP method."""
    path: str = "/"
    """With its query, if any."""
    headers: dict[str, str] = Field(default_factory=dict)
    """Its headers."""


class Routing(Model):
    """Where the mesh would send requests, by a file's VirtualService or the cluster's. No request is sent."""

    service: Id
    """Its pods are taken to be labelled `app=SERVICE` and `version=VERSION`."""
    port: int = 80
    """The Service's port."""
    versions: list[Id] = Field(["v1", "v2"])
    """Each is taken to have ready pods, and a subset of its name."""
    client_labels: dict[str, str] = Field(default_factory=dict)
    """The labels of the pod that would send the requests."""
    requests: list[Sample] = Field(default_factory=lambda: [Sample(), Sample(method="POST", path="/api/orders?page=2")])
    """Every one must be routed as asked. By default, a plain GET and a POST to another path."""
    all_requests: bool = False
    """Also try a request for each `match` that the VirtualService has, and refuse `fault.abort`."""
    split: dict[str, float] | None = None
    """The percentage that each version must get."""
    mirror: dict[str, float] | None = None
    """The percentage that must be copied to each version."""
    sticky: bool = False
    """New clients must reach every version, and one that keeps cookies must stay on its first."""
    hashed_on: str = ""
    """Every version's subset must choose its pod by this header."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if self.split is None and self.mirror is None and not (self.sticky or self.hashed_on):
            raise ValueError("give split, mirror, sticky or hashed_on")
        return self


def judge(context: CheckContext, wanted: Routing, saved: Sequence[Mapping[str, Any]] | None, look: Message) -> None:
    """`saved` is a file's objects, or None for the cluster's."""
    try:
        _require_routes(context, wanted, _model(context, wanted, saved))
    except Unmet as unmet:
        raise Unmet(unmet.message.then(look)) from None


def _require_routes(context: CheckContext, wanted: Routing, mesh: Mesh) -> None:
    service = full_name(wanted.service, context.namespace)
    rules = [rule for item in mesh.virtual_services for rule in item["spec"].get("http", ())]
    if wanted.all_requests and any("abort" in rule.get("fault", {}) for rule in rules):  # the lab's mesh ignores it
        raise Unmet(say("A rule has `fault.abort`, with which Istio fails some requests on purpose."))
    for sample in (*wanted.requests, *(matching_requests(mesh) if wanted.all_requests else ())):
        headers = {"host": wanted.service, **{name.lower(): value for name, value in sample.headers.items()}}
        request = Request(
            service, wanted.port, sample.method, sample.path, headers, context.namespace, wanted.client_labels
        )
        decision = mesh.route(request)
        shares = _shares([(choice.share, choice.outcome) for choice in decision.choices])
        if wanted.split is not None and not _same(shares, wanted.split):
            text = say("{request} would go to: {found}.", request=_named(sample), found=_listed(shares))
            raise Unmet(
                text.then(say("The task asks for: {wanted}.", wanted=_listed(wanted.split))).then(cause(mesh, request))
            )
        if wanted.mirror is not None and not _same(copies := _shares(decision.mirrors), wanted.mirror):
            text = say("{request} would be copied to: {found}.", request=_named(sample), found=_listed(copies))
            raise Unmet(text.then(say("The task asks for: {wanted}.", wanted=_listed(wanted.mirror))))
        if wanted.sticky:
            _require_sticky(mesh, wanted, request, shares)
        for version in wanted.versions if wanted.hashed_on else ():
            hashed = mesh.upstream(service, wanted.port, version).hashing.get("httpHeaderName", "")
            if hashed.lower() != wanted.hashed_on.lower():
                raise Unmet(
                    say(
                        "Subset {subset} does not choose its pod by the header {name}.",
                        subset=version,
                        name=wanted.hashed_on,
                    )
                )


def matching_requests(mesh: Mesh) -> Iterator[Sample]:
    """A regular expression stands for the text that is left without its wildcards, which most simple ones match."""

    def text(test: Mapping[str, str]) -> str:
        return test.get("exact") or test.get("prefix") or re.sub(r"\.[*+]|[$^\\]", "", test.get("regex", ""))

    for rule in (rule for item in mesh.virtual_services for rule in item["spec"].get("http", ())):
        for match in rule.get("match") or ():
            query = urlencode({name: text(test) for name, test in match.get("queryParams", {}).items()})
            yield Sample(
                method=text(match.get("method", {})) or "GET",
                path=(text(match.get("uri", {})) or "/") + f"?{query}" * bool(query),
                headers={name: text(test) for name, test in match.get("headers", {}).items()},
            )


def _model(context: CheckContext, wanted: Routing, saved: Sequence[Mapping[str, Any]] | None) -> Mesh:
    """Every version has ready pods and a subset, so that a route is judged by itself and not by the cluster's state."""

    def of_kind(kind: str, plural: str, live: bool) -> list[Mapping[str, Any]]:
        items = context.ask("objects", kind=f"{plural}.networking.istio.io")["items"] if live else []
        items = sorted(items, key=lambda item: item["metadata"].get("creationTimestamp", ""))
        own = {item["metadata"].get("name"): item for item in saved or () if item["kind"] == kind}
        kept = [item for item in items if item["metadata"]["name"] not in own]
        return [item for item in (*own.values(), *kept) if "spec" in item]

    subsets = [{"name": version, "labels": {"version": version}} for version in wanted.versions]
    rules = of_kind("DestinationRule", "destinationrules", live=True)
    if saved is not None:  # a slip in the cluster's rule costs its own step, and not every file's
        others = [
            {
                **r,
                "spec": {
                    **r["spec"],
                    "subsets": [s for s in r["spec"].get("subsets", []) if s["name"] not in wanted.versions],
                },
            }
            for r in rules
        ]
        rules = [*(rule for rule in rules if rule in saved), *others]
    rules.append({"metadata": {"namespace": context.namespace}, "spec": {"host": wanted.service, "subsets": subsets}})
    pods = [
        Endpoint(f"{version}-{number}", "", wanted.port, {"app": wanted.service, "version": version})
        for version in wanted.versions
        for number in range(PODS_EACH)
    ]
    services = {full_name(wanted.service, context.namespace): {wanted.port: pods}}
    return Mesh(of_kind("VirtualService", "virtualservices", live=saved is None), rules, services)


def _shares(outcomes: Sequence[tuple[float, Upstream | Reply]]) -> dict[str, float]:
    """Percentages by version. What fails, or is left to the number of pods, goes under a name that says so."""
    shares: dict[str, float] = {}
    for share, outcome in outcomes:
        if isinstance(reply := outcome if isinstance(outcome, Reply) else outcome.failure, Reply):
            name = f"{reply.status} {reply.flag}".strip()
        else:
            assert isinstance(outcome, Upstream)
            name = "/".join(sorted({endpoint.labels["version"] for endpoint in outcome.endpoints or ()}))
        shares[name] = shares.get(name, 0) + 100 * share
    return shares


def _same(found: Mapping[str, float], wanted: Mapping[str, float]) -> bool:
    return all(abs(found.get(name, 0) - wanted.get(name, 0)) < 0.01 for name in {*found, *wanted})


def _listed(shares: Mapping[str, float]) -> Message | str:
    return ", ".join(f"{name} {share:.4g}%" for name, share in sorted(shares.items()) if share) or say("nowhere")


def _named(sample: Sample) -> Message:
    line = f"{sample.method} {sample.path}"
    headers = ", ".join(f"{name}: {value}" for name, value in sample.headers.items())
    return (
        say("`{line}` with `{headers}`", line=line, headers=headers) if headers else say("A plain `{line}`", line=line)
    )


def _require_sticky(mesh: Mesh, wanted: Routing, first: Request, shares: Mapping[str, float]) -> None:
    """Follow every way that a client's first visits could go."""
    clients = set(_visit(mesh, first, ()))
    if {version for version, _ in clients} != set(wanted.versions):
        raise Unmet(
            say("New clients should be split between the versions, and would go to: {found}.", found=_listed(shares))
        )
    for _ in range(VISITS):
        later = set()
        for version, cookies in sorted(clients)[:MAX_CLIENTS]:
            for reached, kept in _visit(mesh, first, cookies):
                if reached != version:
                    sent = "; ".join(map("=".join, cookies))[:200]
                    began, ended = (say("an error") if each == _ERROR else each for each in (version, reached))
                    text = say("A client that began on {first} could later reach {second}.", first=began, second=ended)
                    raise Unmet(
                        text.then(
                            say("It sends `cookie: {sent}`.", sent=sent)
                            if sent
                            else say("It was given no cookie that it would send back.")
                        )
                    )
                later.add((version, kept))
        clients = later


Cookies = tuple[tuple[str, str], ...]
_ERROR = "an error"


def _visit(mesh: Mesh, request: Request, cookies: Cookies) -> Iterator[tuple[str, Cookies]]:
    """Each version that a client could reach, with the cookies that it would hold afterwards."""

    def sending(jar: Cookies) -> Request:
        return (
            replace(request, headers={**request.headers, "cookie": "; ".join(map("=".join, jar))}) if jar else request
        )

    for choice in mesh.route(sending(cookies)).choices[:20]:
        upstream = choice.outcome
        if isinstance(upstream, Reply) or upstream.failure:
            yield _ERROR, cookies
            continue
        minted = [upstream.new_cookie(sending(cookies), str(number)) for number in range(16)]
        for cookie in dict.fromkeys(minted):
            hashed = sending((*cookies, _pair(cookie)) if cookie else cookies)
            after = _keep(cookies, choice, cookie)
            yield from (
                (version, after) for version in sorted({e.labels["version"] for e in upstream.candidates(hashed)})
            )


def _pair(text: str) -> tuple[str, str]:
    name, _, value = text.partition(";")[0].partition("=")
    return name.strip(), value.strip()


def _keep(cookies: Cookies, choice: Choice, minted: str | None) -> Cookies:
    """As a browser would, for plain HTTP requests to `/`."""
    jar = dict(cookies)
    for header, line in choice.edited("response", [("set-cookie", minted)] if minted else []):
        attributes = {name.lower(): value for name, value in map(_pair, line.split(";")[1:])}
        usable = "secure" not in attributes and attributes.get("path", "/") in ("", "/")
        if header.lower() == "set-cookie" and usable and "=" in line.partition(";")[0]:
            name, value = _pair(line)
            jar[name] = value
            with contextlib.suppress(ValueError):
                if int(attributes.get("max-age", "1")) <= 0:
                    del jar[name]
    return tuple(jar.items())
