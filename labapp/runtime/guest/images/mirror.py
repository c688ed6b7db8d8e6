"""The registry mirror: the pulling half of the OCI distribution API, over the stand-ins and the pull-through."""

import contextlib
import http.client
import io
import socketserver
from collections.abc import Sequence
from typing import Any
from urllib.parse import parse_qs, urlsplit

from labapp.runtime.protocol import HUB
from labapp.runtime.protocol.registry import MANIFEST, MIRROR_PORT, PULL_THROUGH_PORT, ROUTE, STORE, digest_of
from labapp.runtime.protocol.registry_replies import Refusal, RegistryHandler

from . import missing
from .builds import Builds
from .stand_ins import StandIns

ALWAYS_A_STAND_IN = "registry.k8s.io/pause"
"""Every pod needs it."""


class Mirror(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, builds: Builds, pull_through: Sequence[str]) -> None:
        super().__init__((HUB, MIRROR_PORT), Handler)
        self.stand_ins, self.pull_through, self.prefers_real = StandIns(STORE, builds.wait_for), pull_through, False

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client has hung up."""


class Handler(RegistryHandler):
    server: Mirror
    protocol_version = "HTTP/1.1"

    def answer(self) -> None:
        url = urlsplit(self.path)
        if url.path == "/v2/":  # podman asks this first
            return self.send_head(200, {"Content-Length": "0"})
        if not (route := ROUTE.fullmatch(url.path)):
            raise Refusal(404, "UNSUPPORTED", "the mirror serves only manifests and blobs")
        # containerd names the registry that it wants in the query. podman does so in the path, with _ before a port.
        registry, _, path = "/".join([*parse_qs(url.query).get("ns", []), route[1]]).partition("/")
        registry, kind, reference = registry.replace("_", ":"), route[2], route[3]
        repository, upstream = f"{registry}/{path}", f"/v2/{path}/{kind}/{reference}?ns={registry}"
        allowed = registry in self.server.pull_through
        preferred = allowed and self.server.prefers_real and kind == "manifests" and repository != ALWAYS_A_STAND_IN
        if not (preferred and _is_available(upstream)):
            try:
                return self._send_stand_in(repository, kind, reference)
            except Refusal as refusal:
                if not allowed or refusal.status == 503:  # the stand-in is on its way
                    raise
        return self.send_head(307, {"Location": f"http://{HUB}:{PULL_THROUGH_PORT}{upstream}", "Content-Length": "0"})

    def _send_stand_in(self, repository: str, kind: str, reference: str) -> None:
        stand_ins = self.server.stand_ins
        if kind == "blobs" and (layer := stand_ins.layer(reference)):
            self.send_content(layer, reference)
        elif document := stand_ins.document(repository, reference):
            self.send_content(io.BytesIO(document), digest_of(document), MANIFEST)
        elif kind == "manifests" and (explanation := missing.explain(stand_ins, repository, reference)):
            raise Refusal(403, "DENIED", explanation)  # for a 404, containerd would show nothing of ours
        else:
            raise Refusal.unknown(kind)


def _is_available(path: str) -> bool:
    connection = http.client.HTTPConnection(HUB, PULL_THROUGH_PORT, timeout=40)
    with contextlib.suppress(OSError, http.client.HTTPException), contextlib.closing(connection):
        connection.request("HEAD", path)
        return connection.getresponse().status == 200
    return False
