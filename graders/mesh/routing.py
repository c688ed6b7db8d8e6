"""Where a request goes, given VirtualServices, DestinationRules and the pods behind each Service."""

import hashlib
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl

from graders import patterns

Json = Mapping[str, Any]
Headers = list[tuple[str, str]]

DOMAIN = "svc.cluster.local"


@dataclass(frozen=True)
class Request:
    service: str
    """The full name of the Service that was dialled."""
    port: int = 80
    method: str = "GET"
    target: str = "/"
    headers: Mapping[str, str] = field(default_factory=dict)
    """By lower-case name."""
    source_namespace: str = ""
    source_labels: Mapping[str, str] = field(default_factory=dict)
    source_address: str = ""

    @property
    def query(self) -> dict[str, str]:
        return dict(reversed(parse_qsl(self.target.partition("?")[2], keep_blank_values=True)))

    @property
    def cookies(self) -> dict[str, str]:
        return {
            name.strip(): value
            for name, _, value in (c.partition("=") for c in self.headers.get("cookie", "").split(";"))
        }


@dataclass(frozen=True)
class Endpoint:
    pod: str
    address: str
    port: int
    labels: Mapping[str, str]


@dataclass(frozen=True)
class Upstream:
    service: str
    subset: str
    endpoints: Sequence[Endpoint] | None
    """Its ready pods, or None if the Service, port or subset is not defined."""
    hashing: Json = field(default_factory=dict)

    @property
    def failure(self) -> "Reply | None":
        if self.endpoints is None:
            return Reply(503, "NC")
        return None if self.endpoints else Reply(503, "UH", "no healthy upstream")

    def candidates(self, request: Request) -> Sequence[Endpoint]:
        """The pods among which chance decides: one, if the request has something to hash."""
        cookie = self.hashing.get("httpCookie", {}).get("name")
        key = (
            request.headers.get(self.hashing.get("httpHeaderName", "").lower())
            or request.query.get(self.hashing.get("httpQueryParameterName", ""))
            or (cookie and request.cookies.get(cookie))
            or (self.hashing.get("useSourceIp") and request.source_address)
        )
        if not (key and self.endpoints):
            return self.endpoints or ()
        # Rendezvous hashing: a pod that comes or goes moves only its own users.
        return [max(self.endpoints, key=lambda endpoint: hashlib.sha256(f"{key}/{endpoint.pod}".encode()).digest())]

    def new_cookie(self, request: Request, value: str) -> str | None:
        """The Set-Cookie that a hash on a cookie with a lifetime gives to a client that has none."""
        cookie = self.hashing.get("httpCookie", {})
        if "ttl" not in cookie or cookie["name"] in request.cookies:
            return None
        lifetime = f"; Max-Age={age:.0f}" if (age := seconds(cookie["ttl"])) else ""
        return f"{cookie['name']}={value}{lifetime}" + (f"; Path={cookie['path']}" if cookie.get("path") else "")


@dataclass(frozen=True)
class Reply:
    """One that the mesh gives by itself."""

    status: int
    flag: str = ""
    body: str = ""
    location: str = ""


@dataclass(frozen=True)
class Choice:
    share: float
    outcome: Upstream | Reply
    edits: Sequence[Json] = ()
    """The `headers` of the destination and of its rule."""

    def edited(self, side: str, headers: Headers) -> Headers:
        """`side` is "request" or "response"."""
        for edit in (edits.get(side, {}) for edits in self.edits):
            given = {"host" if name == ":authority" else name: value for name, value in edit.get("set", {}).items()}
            dropped = {name.lower() for name in (*edit.get("remove", ()), *given)}
            kept = [(name, value) for name, value in headers if name.lower() not in dropped]
            headers = [*kept, *given.items(), *edit.get("add", {}).items()]
        return headers


@dataclass(frozen=True)
class Decision:
    choices: Sequence[Choice]
    mirrors: Sequence[tuple[float, Upstream]] = ()
    """Each with the share of requests that is copied to it."""

    def draw(self, chance: random.Random) -> Choice:
        return chance.choices(self.choices, [choice.share for choice in self.choices])[0]


def full_name(host: str, namespace: str) -> str:
    """Only a name with no dot is completed, so `checkout.shop` names no Service, though DNS would find one."""
    return host if "." in host or host == "*" else f"{host}.{namespace}.{DOMAIN}"


def covers(host: str, owner: Json, service: str) -> bool:
    name = full_name(host, owner["metadata"]["namespace"])
    return service.endswith(name[1:]) if name.startswith("*") else name == service


def seconds(duration: str) -> float:
    units = {"h": 3600, "m": 60, "s": 1, "ms": 0.001}
    return sum(float(amount) * units[unit] for amount, unit in re.findall(r"(\d*\.?\d+)(ms|h|m|s)", duration))


def _location(redirect: Json, request: Request) -> str:
    scheme, asked = redirect.get("scheme") or "http", request.headers.get("host", "")
    host, port = redirect.get("authority") or asked, redirect.get("port")
    if redirect.get("derivePort") == "FROM_REQUEST_PORT":
        port = request.port
    if port:
        host = host.partition(":")[0] + ("" if (scheme, port) in (("http", 80), ("https", 443)) else f":{port}")
    elif scheme == "https" and host == asked:
        host = host.removesuffix(":80")
    path, mark, query = request.target.partition("?")
    path = redirect.get("uri") or path
    return f"{scheme}://{host}{path}{'' if '?' in path else mark + query}"


@dataclass(frozen=True)
class Mesh:
    virtual_services: Sequence[Json]
    """Oldest first: of two for one host, the older wins."""
    destination_rules: Sequence[Json]
    services: Mapping[str, Mapping[int, Sequence[Endpoint]]]
    """Ready pods, by the Service's full name and port."""

    def route(self, request: Request) -> Decision:
        governing = [
            (host.startswith("*"), index)
            for index, item in enumerate(self.virtual_services)
            for host in item["spec"].get("hosts", ())
            if covers(host, item, request.service) and self.applies(item, request)
        ]
        if not governing:
            return Decision([Choice(1, self.upstream(request.service, request.port, ""))])
        item = self.virtual_services[min(governing)[1]]
        for rule in item["spec"]["http"]:
            if any(self._matches(match, request) for match in rule.get("match") or [{}]):
                return self._follow(rule, item["metadata"]["namespace"], request)
        return Decision([Choice(1, Reply(404, "NR"))])

    @staticmethod
    def applies(item: Json, request: Request) -> bool:
        spec, namespace = item["spec"], item["metadata"]["namespace"]
        audience = {namespace if name == "." else name for name in spec.get("exportTo") or ["*"]}
        exported = audience & {"*", request.source_namespace or namespace}
        return bool(exported and spec.get("http") and "mesh" in (spec.get("gateways") or ["mesh"]))

    def _matches(self, match: Json, request: Request) -> bool:
        path, uri = request.target.partition("?")[0], match.get("uri")
        if match.get("ignoreUriCase") and uri and "regex" not in uri:
            path, uri = path.lower(), {way: text.lower() for way, text in uri.items()}
        texts = (
            (uri, path),
            (match.get("method"), request.method),
            (match.get("scheme"), "http"),
            (match.get("authority"), request.headers.get("host", "")),
            *((test, request.headers.get(name.lower())) for name, test in match.get("headers", {}).items()),
            *((test, request.query.get(name)) for name, test in match.get("queryParams", {}).items()),
        )
        barred = ((test, request.headers.get(name.lower())) for name, test in match.get("withoutHeaders", {}).items())
        return (
            all(self._text_matches(test, text) for test, text in texts if test is not None)
            and not any(self._text_matches(test, text) for test, text in barred)
            and "mesh" in (match.get("gateways") or ["mesh"])
            and match.get("port", 0) in (0, request.port)
            and match.get("sourceNamespace", "") in ("", request.source_namespace)
            and match.get("sourceLabels", {}).items() <= request.source_labels.items()
        )

    def _text_matches(self, test: Json, text: str | None) -> bool:
        """A test that says nothing asks only that the header be there."""
        if text is None:
            return False
        regex = "regex" not in test or test["regex"] == "*" or patterns.whole(test["regex"], text)
        return bool(regex and text == test.get("exact", text) and text.startswith(test.get("prefix", "")))

    def _follow(self, rule: Json, namespace: str, request: Request) -> Decision:
        def upstream(destination: Json) -> Upstream:
            service = full_name(destination["host"], namespace)
            ports = list(self.services.get(service, ()))
            port = destination.get("port", {}).get("number") or (ports[0] if len(ports) == 1 else request.port)
            return self.upstream(service, port, destination.get("subset", ""))

        own = [rule.get("headers", {})]
        if direct := rule.get("directResponse"):
            return Decision([Choice(1, Reply(direct["status"], body=direct.get("body", {}).get("string", "")), own)])
        if (redirect := rule.get("redirect")) is not None:
            return Decision(
                [Choice(1, Reply(redirect.get("redirectCode") or 301, location=_location(redirect, request)), own)]
            )
        routes = rule.get("route") or []
        weights = [1] if len(routes) == 1 else [route.get("weight", 0) for route in routes]
        choices = [
            Choice(weight / sum(weights), upstream(route["destination"]), [route.get("headers", {}), *own])
            for weight, route in zip(weights, routes, strict=True)
            if weight > 0
        ]
        mirrors = [(percent / 100, upstream(destination)) for percent, destination in mirrors_of(rule) if percent > 0]
        return Decision(choices or [Choice(1, Reply(404, "NR"))], mirrors)

    def upstream(self, service: str, port: int, subset: str) -> Upstream:
        rules = [item["spec"] for item in self.destination_rules if covers(item["spec"].get("host", ""), item, service)]
        rules = [rule for rule in rules if not rule["host"].startswith("*")] or rules
        defined = next((each for rule in rules for each in rule.get("subsets", ()) if each["name"] == subset), None)
        endpoints = self.services.get(service, {}).get(port)
        if endpoints is None or (subset and defined is None):
            return Upstream(service, subset, None)
        shared: Json = next((rule["trafficPolicy"] for rule in rules if "trafficPolicy" in rule), {})
        balancer: Json = {}
        for policy in (shared, (defined or {}).get("trafficPolicy", {})):  # each overrides what came before
            for_port = [
                each for each in policy.get("portLevelSettings", ()) if each.get("port", {}).get("number") == port
            ]
            balancer = for_port[0].get("loadBalancer", {}) if for_port else policy.get("loadBalancer", balancer)
        labels = (defined or {}).get("labels", {})
        selected = [endpoint for endpoint in endpoints if labels.items() <= endpoint.labels.items()]
        return Upstream(service, subset, selected, balancer.get("consistentHash", {}))


def mirrors_of(rule: Json) -> Iterator[tuple[float, Json]]:
    if "mirror" in rule:
        older = rule.get("mirrorPercent", rule.get("mirror_percent", 100))
        yield rule["mirrorPercentage"].get("value", 0) if "mirrorPercentage" in rule else older, rule["mirror"]
    for mirror in rule.get("mirrors", ()):
        yield mirror["percentage"].get("value", 0) if "percentage" in mirror else 100, mirror["destination"]
