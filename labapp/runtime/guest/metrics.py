"""The metrics API, for `kubectl top`. It measures only when it is asked."""

import json
import os
import re
import socketserver
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from labapp.runtime.protocol import KUBERNETES_CONFIG, METRICS_GROUP, METRICS_PORT

from . import kube, usage
from .kube import Json

KINDS = {"nodes": "NodeMetrics", "pods": "PodMetrics"}
ROUTE = re.compile(rf"/apis/{METRICS_GROUP}((?:/namespaces/[^/]+)?/(nodes|pods))(?:/([^/]+))?")
SHORTEST_WINDOW, LONGEST_WINDOW = 0.5, 30


class Meter:
    """A rate needs two readings. The last request's serves as the first, unless it is stale."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._at, self._before = float("-inf"), dict[str, usage.Usage]()

    def read(self) -> tuple[dict[str, Json], str]:
        with self._lock:
            if time.monotonic() - self._at > LONGEST_WINDOW:
                self._at, self._before = time.monotonic(), usage.snapshot()
            time.sleep(max(self._at + SHORTEST_WINDOW - time.monotonic(), 0))
            window, now = time.monotonic() - self._at, usage.snapshot()
            cores = {
                name: max(used.cpu_seconds - self._before.get(name, used).cpu_seconds, 0) / window
                for name, used in now.items()
            }
            self._at, self._before = time.monotonic(), now
        figures = {
            name: {"cpu": f"{cores[name] * 1e9:.0f}n", "memory": f"{used.memory >> 10}Ki"} for name, used in now.items()
        }
        return figures, f"{window:.3f}s"


def _measured(kind: str, items: list[Json], meter: Meter) -> Iterator[Json]:
    figures, window = meter.read()
    for item in items:
        metadata = {key: item["metadata"][key] for key in ("name", "namespace", "labels") if key in item["metadata"]}
        head = {"kind": KINDS[kind], "apiVersion": METRICS_GROUP, "metadata": metadata, "window": window}
        head["timestamp"] = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
        statuses = [*item["status"].get("initContainerStatuses", ()), *item["status"].get("containerStatuses", ())]
        ids = {status["name"]: status.get("containerID", "").rpartition("/")[2] for status in statuses}
        if containers := [{"name": name, "usage": figures[key]} for name, key in ids.items() if key in figures]:
            yield head | {"containers": containers}
        elif kind == "nodes" and metadata["name"] in figures:
            yield head | {"usage": figures[metadata["name"]]}


class Handler(BaseHTTPRequestHandler):
    meter = Meter()
    timeout = 60

    def do_GET(self) -> None:
        found = self._find()
        body = json.dumps(
            found or {"kind": "Status", "apiVersion": "v1", "status": "Failure", "reason": "NotFound", "code": 404}
        )
        self.send_response(200 if found else 404)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body.encode())

    def _find(self) -> Json | None:
        url = urlsplit(self.path)
        if url.path == f"/apis/{METRICS_GROUP}":
            resources = [
                {"name": name, "singularName": "", "kind": kind, "namespaced": name == "pods", "verbs": ["get", "list"]}
                for name, kind in KINDS.items()
            ]
            return {
                "kind": "APIResourceList",
                "apiVersion": "v1",
                "groupVersion": METRICS_GROUP,
                "resources": resources,
            }
        if not (route := ROUTE.fullmatch(url.path)):
            return None
        scope, kind, name = route.groups()
        selectors = {key: value for key, value in parse_qsl(url.query) if key in ("labelSelector", "fieldSelector")}
        query = urlencode({"fieldSelector": f"metadata.name={name}"} if name else selectors)
        items = list(_measured(kind, kube.call("GET", f"/api/v1{scope}?{query}")["items"] or [], self.meter))
        return (
            next(iter(items), None)
            if name
            else {"kind": f"{KINDS[kind]}List", "apiVersion": METRICS_GROUP, "metadata": {}, "items": items}
        )

    def log_message(self, format: str, *args: object) -> None:
        """The API server asks for discovery twice a minute."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Containers come and go as they are measured. The caller sees the failure, and asks again."""


def serve() -> None:
    """Only the API server may ask, and it has checked the caller's rights."""
    server, tls = (
        Server(("127.0.0.1", METRICS_PORT), Handler),
        kube.server_tls(os.path.join(KUBERNETES_CONFIG, "front-proxy-ca.crt")),
    )
    server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
    server.serve_forever(poll_interval=3600)
