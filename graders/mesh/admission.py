"""What the mesh refuses, by Istio's rules, and what it accepts with a warning."""

import re
from collections.abc import Iterator
from typing import Any

from .routing import Json, mirrors_of

# Valid in Istio, and without effect here. `[]` stands for each item of a list.
_POLICY = ("connectionPool", "outlierDetection", "tls", "tunnel", "proxyProtocol", "retryBudget")
_BALANCER = ("localityLbSetting", "warmup", "warmupDurationSecs", "zoneAwareLbSetting")
_POLICIES = [f"{at}trafficPolicy{port}" for at in ("", "subsets[].") for port in ("", ".portLevelSettings[]")]
IGNORED = {
    "VirtualService": [
        "tcp",
        "tls",
        *(f"http[].{key}" for key in ("corsPolicy", "delegate", "fault", "retries", "rewrite", "timeout")),
    ],
    "DestinationRule": [
        "exportTo",
        "workloadSelector",
        *(
            f"{policy}.{key}"
            for policy in _POLICIES
            for key in (*_POLICY, *(f"loadBalancer.{key}" for key in _BALANCER))
        ),
    ],
}
_LABEL = r"[a-zA-Z0-9]([-a-zA-Z0-9]{0,61}[a-zA-Z0-9])?"
_NOT_RE2 = re.compile(r"\(\?<?[=!]|(?<!\\)\\[1-9]")
_HASH_KEYS = {"httpHeaderName", "httpCookie", "useSourceIp", "httpQueryParameterName"}


def _at(data: Any, path: str, shown: str = "spec") -> Iterator[tuple[str, Any]]:
    key, _, rest = path.partition(".")
    if isinstance(data, dict) and (name := key.removesuffix("[]")) in data:
        items = [(f"{name}[{n}]", item) for n, item in enumerate(data[name])] if key != name else [(name, data[name])]
        for step, item in items:
            yield from _at(item, rest, f"{shown}.{step}") if rest else [(f"{shown}.{step}", item)]


def warnings(item: Json) -> Iterator[str]:
    spec = item.get("spec", {})
    for path in IGNORED[item["kind"]]:
        for shown, _ in _at(spec, path):
            yield f"{shown} is valid in Istio, but this lab's mesh ignores it"
    for shown, way in (found for policy in _POLICIES for found in _at(spec, f"{policy}.loadBalancer.simple")):
        if way not in ("RANDOM", "UNSPECIFIED"):
            yield f"{shown} is valid in Istio, but this lab's mesh ignores it and chooses pods at random"
    for gateway in spec.get("gateways", ()):
        if gateway != "mesh":
            yield f"gateway {gateway} is ignored: this lab's mesh has no gateways"
    open_rules = [number for number, rule in enumerate(spec.get("http", ())) if not rule.get("match")]
    for number in range(open_rules[0] + 1, len(spec["http"])) if open_rules else ():
        yield f"spec.http[{number}] is never used: spec.http[{open_rules[0]}] has no match, so it takes every request"


def errors(item: Json) -> Iterator[str]:
    return (_virtual_service if item["kind"] == "VirtualService" else _destination_rule)(item.get("spec", {}))


def _host(name: str) -> Iterator[str]:
    if not re.fullmatch(rf"\*|(\*\.?)?{_LABEL}(\.{_LABEL})*", name):
        yield f'domain name "{name}" invalid'


def _virtual_service(spec: Json) -> Iterator[str]:
    hosts = spec.get("hosts", [])
    for host in hosts:
        yield from _host(host)
    if not hosts and spec.get("gateways"):
        yield "delegate virtual service must have no gateways specified"
    if "*" in hosts and "mesh" in (spec.get("gateways") or ["mesh"]):
        yield "wildcard host * is not allowed for virtual services bound to the mesh gateway"
    if len(set(hosts)) < len(hosts):
        yield "duplicate hosts in virtual service"
    if not any(spec.get(protocol) for protocol in ("http", "tcp", "tls")):
        yield "http, tcp or tls must be provided in virtual service"
    for rule in spec.get("http", ()):
        yield from _rule(rule)


def _rule(rule: Json) -> Iterator[str]:
    routes = rule.get("route", [])
    actions = [key for key in ("route", "redirect", "directResponse", "delegate") if rule.get(key) not in (None, [])]
    if not actions:
        yield "HTTP route, redirect or direct_response is required"
    if len(actions) > 1:
        yield f"HTTP route cannot contain both {actions[0]} and {actions[1]}"
    if "mirror" in rule and rule.get("mirrors"):
        yield "HTTP route cannot contain both mirror and mirrors"
    for weight in (weights := [route.get("weight", 0) for route in routes]):
        if weight < 0:
            yield f"weight {weight} < 0"
    if len(weights) > 1 and sum(weights) == 0:
        yield "total destination weight = 0"
    for percent, _ in mirrors_of(rule):
        if not 0 <= percent <= 100:
            bound = "max value of 100" if percent > 0 else "min value of 0"
            yield f"mirror_percentage must have a {bound} (it has {percent:f})"
    for destination in (*(route["destination"] for route in routes), *(mirror for _, mirror in mirrors_of(rule))):
        yield from ["invalid destination host *"] if destination["host"] == "*" else _host(destination["host"])
        yield from _subset_name(destination["subset"]) if destination.get("subset") else ()
    if not 200 <= rule.get("directResponse", {}).get("status", 200) <= 599:
        yield "the status of a direct response must be from 200 to 599"
    for match in rule.get("match", ()):
        named = (test for key in ("headers", "withoutHeaders", "queryParams") for test in match.get(key, {}).values())
        for test in (*(match.get(key, {}) for key in ("uri", "method", "scheme", "authority")), *named):
            yield from _string_match(test)


def _string_match(test: Json) -> Iterator[str]:
    if len(test) > 1:
        yield f"a match takes one of exact, prefix and regex, not {' and '.join(test)}"
    if (pattern := test.get("regex", "*")) != "*":
        try:
            if not pattern or _NOT_RE2.search(pattern):
                raise re.error("it is empty, or uses look-around or a back reference, which RE2 does not have")
            re.compile(pattern)
        except re.error as error:
            yield f'regex "{pattern}" is invalid: {error}'


def _subset_name(name: str) -> Iterator[str]:
    if not re.fullmatch(_LABEL, name):
        yield f"subset name is invalid: {name}"


def _destination_rule(spec: Json) -> Iterator[str]:
    yield from _host(spec.get("host", ""))
    names = [subset["name"] for subset in spec.get("subsets", ())]
    for name in dict.fromkeys(names):
        yield from _subset_name(name)
        if names.count(name) > 1:
            yield f"duplicate subset names: {name}"
    for shown, balancer in (found for policy in _POLICIES for found in _at(spec, f"{policy}.loadBalancer")):
        if {"simple", "consistentHash"} <= set(balancer):
            yield f"{shown} takes either simple or consistentHash"
        if len(_HASH_KEYS.intersection(balancer.get("consistentHash", ()))) > 1:
            yield f"{shown}.consistentHash takes only one thing to hash"
