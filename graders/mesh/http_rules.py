"""What Istio refuses in one HTTP rule of a VirtualService. That includes the fields which this mesh then ignores."""

from collections.abc import Iterator, Sequence
from http import HTTPStatus

from . import values
from .routing import Json, mirrors_of

RETRY_ON = """5xx gateway-error reset reset-before-request connect-failure retriable-4xx refused-stream
    retriable-status-codes retriable-headers envoy-ratelimited http3-post-connect-failure cancelled deadline-exceeded
    internal resource-exhausted unavailable"""
METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "CONNECT", "OPTIONS", "TRACE")


def errors_of_rule(rule: Json, in_a_delegate: bool) -> Iterator[str]:
    yield from _conflicts(rule, in_a_delegate)
    yield from errors_of_destinations(rule.get("route", []))
    yield from values.header_edits(rule.get("headers", {}))
    for percent, mirror in mirrors_of(rule):
        yield from _destination(mirror)
        if not 0 <= percent <= 100:
            bound = "max value of 100" if percent > 0 else "min value of 0"
            yield f"mirror_percentage must have a {bound} (it has {percent:f})"
    if not 200 <= rule.get("directResponse", {}).get("status", 200) <= 599:
        yield "the status of a direct response must be from 200 to 599"
    for match in rule.get("match", ()):
        yield from _match(match)
    parts = {"redirect": _redirect, "rewrite": _rewrite, "retries": _retries, "fault": _fault, "corsPolicy": _cors}
    for key, errors in (parts | {"timeout": values.duration}).items():
        yield from errors(rule[key]) if key in rule else ()


def _conflicts(rule: Json, in_a_delegate: bool) -> Iterator[str]:
    actions = [key for key in ("route", "redirect", "directResponse", "delegate") if rule.get(key) not in (None, [])]
    if not actions:
        yield "HTTP route, redirect or direct_response is required"
    if len(actions) > 1:
        yield f"HTTP route cannot contain both {actions[0]} and {actions[1]}"
    if in_a_delegate and "delegate" in rule:
        yield "delegate HTTP route cannot contain delegate"
    if "mirror" in rule and rule.get("mirrors"):
        yield "HTTP route cannot contain both mirror and mirrors"
    for reply in {"redirect", "directResponse"} & set(actions):
        yield from (f"HTTP route cannot contain both {key} and {reply}" for key in ("fault", "rewrite") if key in rule)


def errors_of_destinations(routes: Sequence[Json]) -> Iterator[str]:
    for route in routes:
        if route.get("weight", 0) < 0:
            yield f"weight {route['weight']} < 0"
        yield from _destination(route["destination"])
        yield from values.header_edits(route.get("headers", {}))
    if len(routes) > 1 and sum(route.get("weight", 0) for route in routes) == 0:
        yield "total destination weight = 0"


def _destination(destination: Json) -> Iterator[str]:
    yield from ["invalid destination host *"] if destination["host"] == "*" else values.host(destination["host"])
    yield from values.subset_name(destination["subset"]) if destination.get("subset") else ()
    yield from values.port(destination["port"].get("number", 0)) if "port" in destination else ()


def _match(match: Json) -> Iterator[str]:
    named = (test for key in ("headers", "withoutHeaders", "queryParams") for test in match.get(key, {}).values())
    for test in (*(match.get(key, {}) for key in ("uri", "method", "scheme", "authority")), *named):
        yield from values.string_match(test)
    for name, test in match.get("headers", {}).items():
        yield from () if name.startswith("@request.auth") else values.header_name(name)
        if test.get("prefix") == "":
            yield "prefix string match should not be empty"
    yield from values.port(match["port"]) if match.get("port") else ()
    yield from values.labels(match.get("sourceLabels", {}))
    yield from values.gateway_names(match.get("gateways", ()))
    if any(values.subset_name(match.get("sourceNamespace") or "any")):
        yield f"sourceNamespace match {match['sourceNamespace']} is invalid"


def _redirect(redirect: Json) -> Iterator[str]:
    if not (
        any(redirect.get(key) for key in ("uri", "prefixRewrite", "authority", "scheme", "derivePort"))
        or "port" in redirect
    ):
        yield "redirect must specify URI, authority, scheme, or port"
    if not 300 <= (redirect.get("redirectCode") or 301) <= 399:
        yield f"{redirect['redirectCode']} is not a valid redirect code, must be 3xx"
    if redirect.get("scheme", "") not in ("", "http", "https"):
        yield 'invalid redirect scheme, must be "http" or "https"'
    if "port" in redirect and "derivePort" in redirect:
        yield "a redirect takes either port or derivePort"
    yield from values.port(redirect["port"]) if redirect.get("port") else ()


def _rewrite(rewrite: Json) -> Iterator[str]:
    if not any(rewrite.values()):
        yield "rewrite must specify at least one of URI, UriRegexRewrite, or authority"
    if (by_regex := rewrite.get("uriRegexRewrite")) is None:
        return
    if rewrite.get("uri"):
        yield "rewrite may only contain one of URI or UriRegexRewrite"
    if by_regex.get("match") and by_regex.get("rewrite"):
        yield from values.regex(by_regex["match"])
    else:
        yield "UriRegexRewrite requires both Rewrite and Match fields to be specified"


def _retries(retries: Json) -> Iterator[str]:
    if retries.get("attempts", 0) < 0:
        yield "attempts cannot be negative"
    if not retries.get("attempts") and {"perTryTimeout", "retryOn", "retryRemoteLocalities"} & set(retries):
        yield "http retry policy configured when attempts are set to 0 (disabled)"
    for key in {"perTryTimeout", "backoff"} & set(retries):
        yield from values.duration(retries[key])
    for policy in retries["retryOn"].split(",") if retries.get("retryOn") else ():
        if policy not in (*RETRY_ON.split(), *(str(status.value) for status in HTTPStatus)):
            yield f'"{policy}" is not a valid retryOn policy'


def _fault(fault: Json) -> Iterator[str]:
    if not fault:
        yield "HTTP fault injection must have an abort and/or a delay"
    for part in fault.values():
        yield from values.percentage(part.get("percentage", {}).get("value", 0))
        yield from values.duration(part["fixedDelay"]) if "fixedDelay" in part else ()
        yield from (f"{key} is not supported yet" for key in ("http2Error", "exponentialDelay") if key in part)
        if not 200 <= part.get("httpStatus", 200) <= 599:
            yield f"HTTP status {part['httpStatus']} is not in range 200-599"


def _cors(policy: Json) -> Iterator[str]:
    for origin in policy.get("allowOrigins", ()):
        yield from values.string_match(origin) if any(origin.values()) else ["an allowed origin must not be empty"]
    for method in policy.get("allowMethods", ()):
        if method not in METHODS:
            yield f'"{method}" is not a supported HTTP method'
    yield from values.duration(policy["maxAge"]) if "maxAge" in policy else ()
