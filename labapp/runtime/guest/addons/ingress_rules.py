"""What ingress-nginx 1.12 and later refuse with their default settings, and what this lab's controller does not do."""

import re
from collections.abc import Iterator, Sequence

from labapp.runtime.guest.kube import Json

PREFIX = "nginx.ingress.kubernetes.io/"
TRUE = ("1", "t", "T", "true", "TRUE", "True")
_FLAG, _NUMBER = "|".join([*TRUE, "0", "f", "F", "false", "FALSE", "False"]), r"[0-9]{1,9}"
_PLAIN, _URL = r"[\w.~/:-]+", r"https?://[\w.~/:?&=$-]+"

SUPPORTED = {
    "rewrite-target": r"[\w.~/:$?&=-]+",
    "app-root": r"/[\w.~/:-]*",
    "upstream-vhost": r"[\w.:-]+",
    "backend-protocol": r"(?i:HTTPS?)",
    "proxy-body-size": r"(?i:[0-9]{1,9}[kmg]?)",
    "canary-by-header-pattern": r"[\w.~/:^$\[\](){}*+?|&=\\-]+",
    **dict.fromkeys(("use-regex", "ssl-redirect", "force-ssl-redirect", "canary"), _FLAG),
    **dict.fromkeys(("permanent-redirect", "temporal-redirect"), _URL),
    **dict.fromkeys(("canary-by-header", "canary-by-cookie"), r"[\w-]+"),
    **dict.fromkeys(("canary-weight", "canary-weight-total", "proxy-read-timeout", "proxy-send-timeout"), _NUMBER),
    "canary-by-header-value": _PLAIN,
}
"""With the values that are acted on. ingress-nginx too goes on without an annotation whose value it cannot read."""
FOR_CANARIES = (
    "canary-by-header",
    "canary-by-header-value",
    "canary-by-header-pattern",
    "canary-by-cookie",
    "canary-weight",
)

_STRICT_PATH = re.compile(r"/[A-Za-z0-9._/-]*")
_DANGEROUS = re.compile(
    r"(alias|root).*;|/etc/(passwd|shadow|group|nginx|ingress-controller)|/var/run/secrets|_by_lua", re.S
)


def _given(ingress: Json) -> dict[str, str]:
    notes = ingress["metadata"].get("annotations", {})
    return {key.removeprefix(PREFIX): value.strip() for key, value in notes.items() if key.startswith(PREFIX)}


def annotations(ingress: Json) -> dict[str, str]:
    """Those that are acted on, without their prefix."""
    given = _given(ingress).items()
    return {
        name: value for name, value in given if name in SUPPORTED and re.fullmatch(SUPPORTED[name], value, re.ASCII)
    }


def is_canary(ingress: Json) -> bool:
    return annotations(ingress).get("canary") in TRUE


def paths(ingress: Json) -> Iterator[tuple[str, str, Json]]:
    """Each path's host, text and entry."""
    for rule in ingress["spec"].get("rules") or ():
        for entry in rule.get("http", {}).get("paths", ()):
            yield rule.get("host", ""), entry.get("path") or "/", entry


def refusal(ingress: Json, others: Sequence[Json]) -> str:
    """In ingress-nginx's words, which are what people search for."""
    for _, path, entry in paths(ingress):
        if _DANGEROUS.search(path):
            return f"invalid object: invalid value found: {path}"
        if entry["pathType"] != "ImplementationSpecific" and not _STRICT_PATH.fullmatch(path):
            return f"ingress contains invalid paths: path {path} cannot be used with pathType {entry['pathType']}"
    for key in ingress["metadata"].get("annotations", {}):
        if key.endswith("-snippet"):
            return f"{key} annotation cannot be used. Snippet directives are disabled by the Ingress administrator"
    own = {(host, path) for host, path, _ in paths(ingress)}
    for other in others:
        name = "{namespace}/{name}".format_map(other["metadata"])
        neither = "canary" not in _given(ingress) | _given(other)
        if name != "{namespace}/{name}".format_map(ingress["metadata"]) and (
            neither or (is_canary(ingress) and is_canary(other))
        ):
            for host, path, _ in paths(other):
                if (host, path) in own:
                    return f'host "{host or "_"}" and path "{path}" is already defined in ingress {name}'
    return ""


def ignored(ingress: Json) -> Iterator[str]:
    usable = annotations(ingress)
    for name, value in _given(ingress).items():
        if name not in SUPPORTED:
            yield f"{PREFIX}{name} has no effect: this lab's ingress controller does not have that annotation"
        elif name not in usable:
            yield f"{PREFIX}{name} has no effect: this lab's ingress controller does not take the value {value[:80]!r}"
        elif name in FOR_CANARIES and not is_canary(ingress):
            yield f'{PREFIX}{name} has no effect without {PREFIX}canary: "true"'
    if any(
        "resource" in backend
        for backend in (ingress["spec"].get("defaultBackend", {}), *(entry["backend"] for *_, entry in paths(ingress)))
    ):
        yield "a backend that is a resource is not served, as with ingress-nginx: name a Service"
