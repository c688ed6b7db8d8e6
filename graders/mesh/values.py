"""What Istio demands of names, durations and other single values. Each function yields what is wrong."""

import re
from collections.abc import Iterable, Iterator, Mapping

from graders import patterns

from .routing import Json, seconds

LABEL = r"[a-zA-Z0-9]([-a-zA-Z0-9]{0,61}[a-zA-Z0-9])?"
LABEL_VALUE = r"([A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?)?"
MAX_REGEX = 1024


def host(name: str) -> Iterator[str]:
    if not re.fullmatch(rf"\*|(\*\.?)?{LABEL}(\.{LABEL})*", name):
        yield f'domain name "{name}" invalid'


def subset_name(name: str) -> Iterator[str]:
    if not re.fullmatch(LABEL, name):
        yield f"subset name is invalid: {name}"


def labels(given: Mapping[str, str]) -> Iterator[str]:
    for key, value in given.items():
        if not re.fullmatch(rf"({LABEL}(\.{LABEL})*/)?(?=.){LABEL_VALUE}", key):
            yield f'invalid tag key: "{key}"'
        if not re.fullmatch(LABEL_VALUE, value):
            yield f'invalid tag value: "{value}"'


def gateway_names(names: Iterable[str]) -> Iterator[str]:
    for name in names:
        if not re.fullmatch(rf"{LABEL}(/{LABEL}|(\.{LABEL})*)", name):
            yield f'invalid value for gateway name: "{name}"'


def export_to(names: Iterable[str]) -> Iterator[str]:
    names = list(names)
    if len(set(names)) < len(names):
        yield "duplicate entries in exportTo"
    if "*" in names and len(set(names)) > 1:
        yield "cannot have both public (*) and non-public exportTo values"
    for name in names:
        if not re.fullmatch(rf"[.*]|{LABEL}", name):
            yield f'exportTo takes ., * and the names of namespaces, not "{name}"'


def port(number: int) -> Iterator[str]:
    if not 1 <= number <= 65535:
        yield f"port number {number} must be in the range 1..65535"


def percentage(share: object) -> Iterator[str]:
    if not (isinstance(share, int | float) and 0 <= share <= 100):
        yield f"percentage {share} is not in range 0..100"


def duration(text: object) -> Iterator[str]:
    if not (isinstance(text, str) and re.fullmatch(r"([0-9]*\.?[0-9]+(h|m|s|ms))+", text) and seconds(text) >= 0.001):
        yield f'"{text}" must be a valid duration of 1ms or more, such as 5s'


def regex(pattern: str) -> Iterator[str]:
    try:
        if not 0 < len(pattern.encode()) <= MAX_REGEX:
            raise ValueError(f"it must have from 1 to {MAX_REGEX} characters")
        patterns.compiled(pattern)
    except ValueError as error:
        yield f'regex "{pattern[:100]}" is invalid: {error}. Istio uses RE2'


def string_match(test: Json) -> Iterator[str]:
    if len(test) > 1:
        yield f"a match takes one of exact, prefix and regex, not {' and '.join(test)}"
    if test.get("regex", "*") != "*":
        yield from regex(test["regex"])


def header_name(name: str) -> Iterator[str]:
    if not re.fullmatch(r":?[\w!#$%&'*+.^`|~-]+", name, re.ASCII):
        yield f'header name "{name}" is not a valid one'


def header_edits(edits: Json) -> Iterator[str]:
    """Of a request's own headers, only the host can be set."""
    for side, edit in edits.items():
        for name in (*edit.get("add", {}), *edit.get("set", {}), *edit.get("remove", ())):
            yield from header_name(name)
            is_host = name.lower() in ("host", ":authority")
            if (is_host or name.startswith(":")) and not (
                is_host and side == "request" and name not in edit.get("remove", ())
            ):
                yield f'invalid header "{name}": header cannot be changed'
        for value in (*edit.get("add", {}).values(), *edit.get("set", {}).values()):
            if value.count("%") % 2:
                yield "single % not allowed. Escape by doubling to %% or encase Envoy variable name in pair of %"
