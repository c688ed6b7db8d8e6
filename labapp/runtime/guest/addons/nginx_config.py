"""Ingresses as a configuration for nginx."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol.addons import INGRESS

HOME = "/var/lib/ingress"
DEFAULT_CERTIFICATE = f"{HOME}/default.pem"
ANNOTATION = "nginx.ingress.kubernetes.io/"

Endpoints = Callable[[str, Json], Sequence[str]]
"""The ready addresses, with ports, of a backend in a namespace."""


@dataclass(frozen=True)
class Route:
    """Every route is a regular expression, since nginx tries those in the order given."""

    pattern: str
    rank: tuple[int, bool]
    endpoints: tuple[str, ...]
    annotations: Mapping[str, str]


@dataclass
class Host:
    routes: list[Route] = field(default_factory=list)
    certificate: str | None = None


def render(ingresses: Sequence[Json], endpoints: Endpoints, certificates: Mapping[tuple[str, str], str]) -> str:
    """Where two Ingresses claim one path, the first wins. `certificates` has a file for each usable Secret."""
    hosts = {"": Host()}
    for ingress in ingresses:
        for name, route in _routes(ingress, endpoints):
            hosts.setdefault(name, Host()).routes.append(route)
    for ingress in ingresses:
        for tls in ingress["spec"].get("tls") or ():
            file = certificates.get((ingress["metadata"]["namespace"], tls.get("secretName", "")), DEFAULT_CERTIFICATE)
            for name in (name for name in hosts if {name, f"*.{name.partition('.')[2]}"} & set(tls.get("hosts") or ())):
                hosts[name].certificate = hosts[name].certificate or file
    groups = dict.fromkeys(route.endpoints for host in hosts.values() for route in host.routes if route.endpoints)
    upstreams = {group: f"pods-{number}" for number, group in enumerate(groups)}
    blocks = [
        f"upstream {name} {{ {' '.join(f'server {address} max_fails=0;' for address in group)} }}"
        for group, name in upstreams.items()
    ]
    blocks += [_server(name, host, upstreams) for name, host in hosts.items()]
    return FRAME.replace("BLOCKS", "\n".join(blocks))


def _routes(ingress: Json, endpoints: Endpoints) -> Iterator[tuple[str, Route]]:
    spec, metadata = ingress["spec"], ingress["metadata"]
    notes = {key.removeprefix(ANNOTATION): value for key, value in metadata.get("annotations", {}).items()}
    as_regex = notes.get("use-regex") == "true" or bool(notes.get("rewrite-target"))
    for rule in spec.get("rules") or ():
        for entry in rule.get("http", {}).get("paths", ()):
            path, kind = entry.get("path") or "/", entry["pathType"]
            rank = len(path.rstrip("/")), kind == "Exact"
            addresses = tuple(endpoints(metadata["namespace"], entry["backend"]))
            yield rule.get("host", ""), Route(_pattern(path, kind, as_regex), rank, addresses, notes)
    if backend := spec.get("defaultBackend"):
        for host in {rule.get("host", "") for rule in spec.get("rules") or [{}]}:
            yield host, Route("^", (-1, False), tuple(endpoints(metadata["namespace"], backend)), notes)


def _pattern(path: str, kind: str, as_regex: bool) -> str:
    if kind == "Exact":
        return f"^{re.escape(path)}$"
    if as_regex:
        return f"(?i)^{path}"
    return f"^{re.escape(path.rstrip('/'))}(?:/|$)" if kind == "Prefix" else f"^{re.escape(path)}"


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def _server(name: str, host: Host, upstreams: Mapping[tuple[str, ...], str]) -> str:
    default = "" if name else " default_server"
    names = f"~^[^.]+{re.escape(name[1:])}$" if name.startswith("*") else name or "_"  # a wildcard is one label
    certificate = host.certificate or DEFAULT_CERTIFICATE
    lines = [
        f"listen {INGRESS}:80{default}; listen {INGRESS}:443 ssl{default}; server_name {_quoted(names)};",
        f"ssl_certificate {certificate}; ssl_certificate_key {certificate};",
    ]
    for route in sorted(host.routes, key=lambda route: route.rank, reverse=True):
        steps = []
        forced = route.annotations.get("force-ssl-redirect") == "true"
        if forced or (host.certificate and route.annotations.get("ssl-redirect") != "false"):
            steps.append("if ($scheme = http) { return 308 https://$host$request_uri; }")
        if (target := route.annotations.get("rewrite-target")) and route.endpoints:
            steps.append(f"rewrite {_quoted(route.pattern)} {_quoted(target)} break;")
        steps.append(f"proxy_pass http://{upstreams[route.endpoints]};" if route.endpoints else "return 503;")
        lines.append(f"location ~ {_quoted(route.pattern)} {{ {' '.join(steps)} }}")
    return "\n  ".join(["server {", *lines, "location / { return 404; } }"])


FRAME = f"""\
daemon off;
user nobody nogroup;
pid {HOME}/nginx.pid;
error_log stderr warn;
worker_shutdown_timeout 30s;
events {{}}
http {{
access_log /dev/stdout;
server_names_hash_bucket_size 512;
client_body_temp_path {HOME}/temp; proxy_temp_path {HOME}/temp; fastcgi_temp_path {HOME}/temp;
uwsgi_temp_path {HOME}/temp; scgi_temp_path {HOME}/temp;
proxy_bind {INGRESS};
proxy_http_version 1.1;
proxy_connect_timeout 5s;
proxy_set_header Host $http_host;
proxy_set_header X-Forwarded-For $remote_addr;
proxy_set_header X-Forwarded-Proto $scheme;
BLOCKS
}}
"""
