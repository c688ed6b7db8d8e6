"""Ingresses as a configuration for nginx, which routes as ingress-nginx's does."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol.addons import INGRESS

from . import ingress_rules
from .ingress_rules import TRUE

HOME = "/var/lib/ingress"
DEFAULT_CERTIFICATE = f"{HOME}/default.pem"

Backend = tuple[str, ...] | str
"""The ready addresses, with ports. For an ExternalName, its name and port, which nginx looks up for each request."""
Backends = Callable[[str, Json], Backend]
"""Given a namespace, and a backend of an Ingress."""


@dataclass(frozen=True)
class Route:
    path: str
    kind: str
    """A path type, or nothing for a default backend."""
    backend: Backend
    annotations: Mapping[str, str]
    canary: "Route | None" = None

    @property
    def rewrites(self) -> bool:
        return self.annotations.get("rewrite-target", self.path) != self.path

    @property
    def is_regex(self) -> bool:
        return self.rewrites or self.annotations.get("use-regex") in TRUE

    def locations(self, as_regex: bool) -> list[tuple[tuple[int, bool, str], str]]:
        """Regular expressions, since nginx tries those in the order given. The highest rank goes first."""
        if not self.kind:
            return [((-1, False, ""), "^")]
        if as_regex:  # then even an Exact or Prefix path matches whatever begins with it, in either case
            with_slash = self.kind == "Prefix" and not self.is_regex and not self.path.endswith("/")
            return [((len(path), False, path), f"(?i)^{path}") for path in (self.path, *[f"{self.path}/"] * with_slash)]
        stem, rank = re.escape(self.path.rstrip("/")), (len(self.path.rstrip("/")), self.kind == "Exact", "")
        patterns = {"Exact": f"^{re.escape(self.path)}$", "Prefix": f"^{stem}(?:/|$)"}
        return [(rank, patterns.get(self.kind, f"^{re.escape(self.path)}"))]


@dataclass
class Host:
    routes: list[Route] = field(default_factory=list)
    certificate: str | None = None


def render(
    ingresses: Sequence[Json], backends: Backends, certificates: Mapping[tuple[str, str], str], name_server: str
) -> str:
    """Where two Ingresses claim one path, the first wins. `certificates` has a file for each usable Secret."""
    hosts, main = {"": Host()}, [ingress for ingress in ingresses if not ingress_rules.is_canary(ingress)]
    canaries = [pair for each in ingresses if each not in main for pair in _routes(each, backends) if pair[1].backend]
    for ingress in main:
        for name, route in _routes(ingress, backends):
            same = (
                other for host, other in canaries if (host, other.path, other.kind) == (name, route.path, route.kind)
            )
            hosts.setdefault(name, Host()).routes.append(replace(route, canary=next(same, None)))
    for ingress in main:
        for tls in ingress["spec"].get("tls") or ():
            file = certificates.get((ingress["metadata"]["namespace"], tls.get("secretName", "")), DEFAULT_CERTIFICATE)
            for name in (name for name in hosts if {name, f"*.{name.partition('.')[2]}"} & set(tls.get("hosts") or ())):
                hosts[name].certificate = hosts[name].certificate or file
    config = _Config()
    servers = [config.server(name, host) for name, host in hosts.items()]
    return FRAME.replace("BLOCKS", "\n".join([f"resolver {name_server} valid=5s ipv6=off;", *config.blocks, *servers]))


def _routes(ingress: Json, backends: Backends) -> Iterator[tuple[str, Route]]:
    namespace, notes = ingress["metadata"]["namespace"], ingress_rules.annotations(ingress)
    for host, path, entry in ingress_rules.paths(ingress):
        if "service" in entry["backend"]:
            yield host, Route(path, entry["pathType"], backends(namespace, entry["backend"]), notes)
    if backend := ingress["spec"].get("defaultBackend"):
        for host in {rule.get("host", "") for rule in ingress["spec"].get("rules") or [{}]}:
            yield host, Route("/", "", backends(namespace, backend), notes)


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


class _Config:
    def __init__(self) -> None:
        self.blocks: list[str] = []
        """The upstreams and variables that the servers use."""

    def server(self, name: str, host: Host) -> str:
        default = "" if name else " default_server"
        names = f"~^[^.]+{re.escape(name[1:])}$" if name.startswith("*") else name or "_"  # a wildcard is one label
        certificate = host.certificate or DEFAULT_CERTIFICATE
        lines = [
            f"listen {INGRESS}:80{default}; listen {INGRESS}:443 ssl{default}; server_name {_quoted(names)};",
            f"ssl_certificate {certificate}; ssl_certificate_key {certificate}; set $vhost $http_host;",
        ]
        if root := next(filter(None, (route.annotations.get("app-root") for route in host.routes)), None):
            lines.append(f"if ($uri = /) {{ return 302 $scheme://$http_host{root}; }}")
        as_regex = any(route.is_regex for route in host.routes)
        located = [(rank, pattern, route) for route in host.routes for rank, pattern in route.locations(as_regex)]
        for _, pattern, route in sorted(located, key=lambda each: each[0], reverse=True):
            lines.append(f"location ~ {_quoted(pattern)} {{ {' '.join(self._steps(route, host))} }}")
        return "\n  ".join(["server {", *lines, "location / { return 404; } }"])

    def _steps(self, route: Route, host: Host) -> Iterator[str]:
        notes = route.annotations
        if notes.get("force-ssl-redirect") in TRUE or (host.certificate and notes.get("ssl-redirect", "true") in TRUE):
            yield "if ($scheme = http) { return 308 https://$host$request_uri; }"
        for name, status in (("temporal-redirect", 302), ("permanent-redirect", 301)):
            if name in notes:
                yield f"return {status} {_quoted(notes[name])};"
        if not route.backend:
            yield "return 503;"
            return
        yield f"set $to {self._choice(route)};"
        if "upstream-vhost" in notes:
            yield f"set $vhost {notes['upstream-vhost']};"
        if route.rewrites:
            yield f"rewrite {_quoted(f'(?i){route.path}')} {_quoted(notes['rewrite-target'])} break;"
        yield f"client_max_body_size {notes.get('proxy-body-size', '1m')};"
        yield from (f"proxy_{way}_timeout {notes.get(f'proxy-{way}-timeout', 60)}s;" for way in ("read", "send"))
        yield f"proxy_pass {notes.get('backend-protocol', 'http').lower()}://$to;"

    def _add(self, block: Callable[[str], str], prefix: str = "$choice_") -> str:
        self.blocks.append(block(name := f"{prefix}{len(self.blocks)}"))
        return name

    def _target(self, backend: Backend) -> str:
        if isinstance(backend, str):
            return backend
        servers = " ".join(f"server {address} max_fails=0;" for address in backend)
        return self._add(lambda name: f"upstream {name} {{ {servers} }}", "pods-")

    def _choice(self, route: Route) -> str:
        """The header decides if it can, then the cookie, and then the weight."""
        main = self._target(route.backend)
        if route.canary is None:
            return main
        canary, notes = self._target(route.canary.backend), route.canary.annotations
        share = 100 * int(notes.get("canary-weight", 0)) / max(int(notes.get("canary-weight-total", 100)), 100)
        choice = canary if share >= 100 else main
        if 0.01 <= share < 100:
            choice = self._add(lambda name: f"split_clients $request_id {name} {{ {share:.2f}% {canary}; * {main}; }}")

        def unless(variable: str, cases: str) -> str:
            return self._add(lambda name: f"map {variable} {name} {{ {cases} default {choice}; }}")

        def always_or_never(before: str, after: str) -> str:
            return f'"~{before}always{after}" {canary}; "~{before}never{after}" {main};'

        if cookie := notes.get("canary-by-cookie"):
            choice = unless("$http_cookie", always_or_never(f"(?:^|; *){cookie}=", "(?:;|$)"))
        if header := notes.get("canary-by-header"):
            value = notes.get("canary-by-header-value")
            pattern = f"^{re.escape(value)}$" if value else notes.get("canary-by-header-pattern")
            cases = f"{_quoted(f'~{pattern}')} {canary};" if pattern else always_or_never("^", "$")
            choice = unless(f"$http_{header.lower().replace('-', '_')}", cases)
        return choice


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
map $http_upgrade $connection_upgrade {{ default upgrade; "" close; }}
proxy_bind {INGRESS};
proxy_http_version 1.1;
proxy_connect_timeout 5s;
proxy_set_header Host $vhost;
proxy_set_header Upgrade $http_upgrade;
proxy_set_header Connection $connection_upgrade;
proxy_set_header X-Request-ID $request_id;
proxy_set_header X-Real-IP $remote_addr;
proxy_set_header X-Forwarded-For $remote_addr;
proxy_set_header X-Forwarded-Host $http_host;
proxy_set_header X-Forwarded-Port $server_port;
proxy_set_header X-Forwarded-Proto $scheme;
BLOCKS
}}
"""
