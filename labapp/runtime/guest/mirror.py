"""The registry mirror: the pulling half of the OCI distribution API, over the stand-in images."""

import json
import os
import socketserver
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qs, urlsplit

from labapp.runtime.protocol.registry import MIRROR_PORT, ROUTE, STORE

MANIFEST = "application/vnd.oci.image.manifest.v1+json"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        if url.path == "/v2/":  # podman asks this first
            self.send_response(200)
            self.send_header("Content-Length", "0")
            self.end_headers()
            return
        # containerd names the registry that it wants in the query, and podman in the path.
        route, registry = ROUTE.fullmatch(url.path), parse_qs(url.query).get("ns", [])
        digest = route and _resolve("/".join([*registry, route[1]]), route[3])
        if not (route and digest):
            self.send_error(404)
            return
        with open(f"{STORE}/blobs/{digest}", "rb") as blob:
            self.send_response(200)
            self.send_header("Content-Type", MANIFEST if route[2] == "manifests" else "application/octet-stream")
            self.send_header("Content-Length", str(os.fstat(blob.fileno()).st_size))
            self.send_header("Docker-Content-Digest", digest)
            self.end_headers()
            if self.command == "GET":
                self.connection.sendfile(blob)

    do_HEAD = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """containerd logs every pull already."""


def _resolve(repository: str, reference: str) -> str | None:
    with open(f"{STORE}/index.json") as file:
        tags: dict[str, str] = json.load(file).get(repository, {})
    if reference.startswith("sha256:"):
        return reference if tags and os.path.exists(f"{STORE}/blobs/{reference}") else None
    return tags.get(reference)


def serve() -> None:
    server = socketserver.ThreadingTCPServer(("", MIRROR_PORT), Handler)
    server.daemon_threads = True
    server.serve_forever(poll_interval=3600)
