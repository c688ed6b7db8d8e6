"""Answers a lab from the cache, and asks the registry for what is not there."""

import http.client
import io
import json
import re
import socket
import socketserver
import threading
from typing import Any, BinaryIO
from urllib.parse import parse_qs, urlsplit

from labapp.runtime.protocol.registry import MANIFEST, OCI, ROUTE, digest_of, name_of
from labapp.runtime.protocol.registry_replies import Refusal, RegistryHandler

from .cache import Cache
from .upstream import Upstream

MAX_CONNECTIONS = 16
MAX_MANIFEST = 4 << 20
DIGEST = re.compile(r"sha256:[0-9a-f]{64}")


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, listener: socket.socket, settings: dict[str, Any]) -> None:
        super().__init__(listener.getsockname(), Handler, bind_and_activate=False)
        self.socket.close()
        self.socket = listener
        self.upstreams = {name_of(each): Upstream(each, settings["credentials"]) for each in settings["registries"]}
        self.cache = Cache(settings["cache"], settings["cache_mib"] << 20)
        self._slots = threading.Semaphore(MAX_CONNECTIONS)

    def verify_request(self, request: object, client_address: object) -> bool:
        return self._slots.acquire()

    def close_request(self, request: Any) -> None:
        super().close_request(request)
        self._slots.release()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A lab must not be able to fill the host's log."""


class Handler(RegistryHandler):
    server: Server
    timeout = 30

    def answer(self) -> None:
        url = urlsplit(self.path)
        upstream = self.server.upstreams.get(parse_qs(url.query).get("ns", [""])[0])
        if upstream is None or not (route := ROUTE.fullmatch(url.path)) or "/." in url.path:
            raise Refusal(404, "NAME_UNKNOWN", "repository name not known to registry")
        self._upstream, self._repository = upstream, route[1]
        try:
            self._blob(route[3]) if route[2] == "blobs" else self._manifest(route[3])
        except (OSError, ValueError, http.client.HTTPException) as error:
            raise Refusal(502, "UNAVAILABLE", f"{upstream.name} could not be pulled from: {error}"[:300]) from error

    def _blob(self, digest: str) -> None:
        if not DIGEST.fullmatch(digest):
            raise Refusal.unknown("blobs")
        if content := self._content("blobs", digest):
            self.send_content(content, digest)

    def _manifest(self, reference: str) -> None:
        digest = reference if DIGEST.fullmatch(reference) else self._resolve(reference)
        if digest and (content := self._content("manifests", digest)):
            with content:
                data = content.read(MAX_MANIFEST + 1)
            if len(data) > MAX_MANIFEST or not isinstance(manifest := json.loads(data), dict):
                raise ValueError("its manifest is not one, or is larger than 4 MiB")
            implied = f"{OCI}.index.v1+json" if "manifests" in manifest else MANIFEST  # the field is optional
            self.send_content(io.BytesIO(data), digest, str(manifest.get("mediaType", implied)))

    def _resolve(self, tag: str) -> str | None:
        """A tag's digest, by a HEAD, which Docker Hub does not count as a pull. None if the client is answered."""
        cache, image = self.server.cache, f"{self._upstream.name}/{self._repository}:{tag}"
        try:
            with self._upstream.ask("HEAD", self._repository, "manifests", tag) as reply:
                digest = reply.headers.get("Docker-Content-Digest", "")
        except (Refusal, OSError) as error:
            gone = isinstance(error, Refusal) and error.status in (403, 404)
            if gone or not (known := cache.digest_of_tag(image)):
                raise
            return known  # the registry is away or has had enough, and a class can go on with what it has
        if not DIGEST.fullmatch(digest):  # older registries leave the header out
            with self._upstream.ask("GET", self._repository, "manifests", tag) as reply:
                data = reply.read(MAX_MANIFEST + 1)
            cache.fetch(digest := digest_of(data), lambda: (io.BytesIO(data), len(data))).close()
        cache.note_tag(image, digest)
        if self.command == "HEAD" and DIGEST.fullmatch(reply.headers.get("Docker-Content-Digest", "")):
            self._pass_on_head(reply, digest)
            return None
        return digest

    def _content(self, kind: str, digest: str) -> BinaryIO | None:
        """None if the client has been answered: a HEAD downloads nothing."""

        def download() -> tuple[BinaryIO, int]:
            reply = self._upstream.ask("GET", self._repository, kind, digest)
            return reply, reply.length or 0

        if self.command == "GET":
            return self.server.cache.fetch(digest, download)
        if not (content := self.server.cache.open(digest)):
            with self._upstream.ask("HEAD", self._repository, kind, digest) as reply:
                self._pass_on_head(reply, digest)
        return content

    def _pass_on_head(self, reply: http.client.HTTPResponse, digest: str) -> None:
        headers = {name: reply.headers[name] for name in ("Content-Type", "Content-Length") if name in reply.headers}
        self.send_head(200, {**headers, "Docker-Content-Digest": digest})
