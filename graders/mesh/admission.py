"""What the mesh refuses, by Istio's rules, and what it accepts with a warning."""

from collections.abc import Iterator
from typing import Any

from . import values
from .http_rules import errors_of_destinations, errors_of_rule
from .routing import Json

# Valid in Istio, and without effect here. `[]` stands for each item of a list.
_POLICY = ("connectionPool", "outlierDetection", "tls", "tunnel", "proxyProtocol", "retryBudget")
_BALANCER = (
    "localityLbSetting",
    "warmup",
    "warmupDurationSecs",
    "zoneAwareLbSetting",
    "consistentHash.httpCookie.attributes",
)
_POLICIES = [f"{at}trafficPolicy{port}" for at in ("", "subsets[].") for port in ("", ".portLevelSettings[]")]
IGNORED = {
    "VirtualService": [
        "tcp",
        "tls",
        *(f"http[].{key}" for key in ("corsPolicy", "delegate", "fault", "retries", "rewrite", "timeout")),
        *("http[].redirect.prefixRewrite", "http[].directResponse.body.bytes"),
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
_HASH_KEYS = {"httpHeaderName", "httpCookie", "useSourceIp", "httpQueryParameterName"}


def _at(data: Any, path: str, shown: str = "spec") -> Iterator[tuple[str, Any]]:
    key, _, rest = path.partition(".")
    if isinstance(data, dict) and (name := key.removesuffix("[]")) in data:
        items = [(f"{name}[{n}]", item) for n, item in enumerate(data[name])] if key != name else [(name, data[name])]
        for step, item in items:
            yield from _at(item, rest, f"{shown}.{step}") if rest else [(f"{shown}.{step}", item)]


def ignored(item: Json) -> Iterator[str]:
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


def warnings(item: Json) -> Iterator[str]:
    yield from ignored(item)
    spec = item.get("spec", {})
    open_rules = [number for number, rule in enumerate(spec.get("http", ())) if not rule.get("match")]
    for number in range(open_rules[0] + 1, len(spec["http"])) if open_rules else ():
        yield f"spec.http[{number}] is never used: spec.http[{open_rules[0]}] has no match, so it takes every request"


def errors(item: Json) -> Iterator[str]:
    return (_virtual_service if item["kind"] == "VirtualService" else _destination_rule)(item.get("spec", {}))


def _virtual_service(spec: Json) -> Iterator[str]:
    hosts = spec.get("hosts", [])
    for host in hosts:
        yield from values.host(host)
    if not hosts and spec.get("gateways"):
        yield "delegate virtual service must have no gateways specified"
    if "*" in hosts and "mesh" in (spec.get("gateways") or ["mesh"]):
        yield "wildcard host * is not allowed for virtual services bound to the mesh gateway"
    if len(set(hosts)) < len(hosts):
        yield "duplicate hosts in virtual service"
    if not any(spec.get(protocol) for protocol in ("http", "tcp", "tls")):
        yield "http, tcp or tls must be provided in virtual service"
    for rule in spec.get("http", ()):
        yield from errors_of_rule(rule, in_a_delegate=not hosts)
    for protocol in ("tcp", "tls"):
        for rule in spec.get(protocol, ()):
            yield from (
                errors_of_destinations(rule["route"])
                if rule.get("route")
                else [f"{protocol.upper()} route is required"]
            )
            if protocol == "tls" and not (rule.get("match") and all(match.get("sniHosts") for match in rule["match"])):
                yield "TLS match must have at least one SNI host"
    yield from values.gateway_names(spec.get("gateways", ()))
    yield from values.export_to(spec.get("exportTo", ()))


def _destination_rule(spec: Json) -> Iterator[str]:
    yield from values.host(spec.get("host", ""))
    names = [subset["name"] for subset in spec.get("subsets", ())]
    for name in dict.fromkeys(names):
        yield from values.subset_name(name)
        if names.count(name) > 1:
            yield f"duplicate subset names: {name}"
    for subset in spec.get("subsets", ()):
        yield from values.labels(subset.get("labels", {}))
    yield from values.export_to(spec.get("exportTo", ()))
    for policy in _POLICIES:
        for path in (
            "outlierDetection.interval",
            "outlierDetection.baseEjectionTime",
            "connectionPool.tcp.connectTimeout",
        ):
            yield from (error for _, text in _at(spec, f"{policy}.{path}") for error in values.duration(text))
        for _, share in _at(spec, f"{policy}.outlierDetection.maxEjectionPercent"):
            yield from values.percentage(share)
        if policy.endswith("portLevelSettings[]"):
            yield from (error for _, number in _at(spec, f"{policy}.port.number") for error in values.port(number))
    for shown, balancer in (found for policy in _POLICIES for found in _at(spec, f"{policy}.loadBalancer")):
        if {"simple", "consistentHash"} <= set(balancer):
            yield f"{shown} takes either simple or consistentHash"
        if len(_HASH_KEYS.intersection(balancer.get("consistentHash", ()))) > 1:
            yield f"{shown}.consistentHash takes only one thing to hash"
