"""The API, for the lab's own helpers."""

import contextlib
import http.client
import json
import ssl
import time
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from labapp.runtime.protocol import API_PORT, HUB, KUBERNETES_CONFIG

Json = dict[str, Any]

IDENTITY = f"{KUBERNETES_CONFIG}/helpers.pem"


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(f"{KUBERNETES_CONFIG}/ca.crt")
    context.load_cert_chain(IDENTITY)
    return context


def server_tls(client_authority: str | None = None) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(IDENTITY)
    if client_authority:
        context.load_verify_locations(client_authority)
        context.verify_mode = ssl.CERT_REQUIRED
    return context


def _connect(timeout: float | None) -> contextlib.closing[http.client.HTTPSConnection]:
    return contextlib.closing(http.client.HTTPSConnection(HUB, API_PORT, timeout=timeout, context=_tls()))


def call(method: str, path: str, body: Json | None = None, tolerate: int = 0) -> Json:
    kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
    with _connect(60) as connection:
        connection.request(method, path, json.dumps(body) if body else None, {"Content-Type": kind})
        response = connection.getresponse()
        if response.status >= 400 and response.status != tolerate:
            raise OSError(f"{method} {path}: {response.status}")
        return dict(json.load(response))


def with_query(path: str, more: str) -> str:
    return f"{path}{'&' if '?' in path else '?'}{more}"


def warn(api_version: str, kind: str, item: Json, reason: str, message: str) -> None:
    """As an event of the object, where `kubectl describe` and the cluster panel show it."""
    _post_warning(api_version, kind, *(item["metadata"][key] for key in ("namespace", "name", "uid")), reason, message)


@lru_cache(256)
def _post_warning(api_version: str, kind: str, namespace: str, name: str, uid: str, reason: str, message: str) -> None:
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    event = {
        "metadata": {"generateName": f"{name}."},
        "involvedObject": {"apiVersion": api_version, "kind": kind, "namespace": namespace, "name": name, "uid": uid},
        "type": "Warning",
        "reason": reason,
        "message": message,
        "source": {"component": "lab"},
        "firstTimestamp": now,
        "lastTimestamp": now,
    }
    with contextlib.suppress(OSError):  # its namespace is being deleted
        call("POST", f"/api/v1/namespaces/{namespace}/events", event)


def follow(path: str, listed: Callable[[list[Json]], None], changed: Callable[[str, Json], None]) -> None:
    """List, and then watch, for ever. After any break it lists again."""
    while True:
        with contextlib.suppress(OSError, http.client.HTTPException, ValueError, KeyError):
            listing = call("GET", path)
            listed(listing["items"] or [])
            since = f"watch=1&resourceVersion={listing['metadata']['resourceVersion']}"
            with _connect(None) as connection:
                connection.request("GET", with_query(path, since))
                for event in map(json.loads, connection.getresponse()):
                    if event["type"] == "ERROR":
                        break
                    changed(event["type"], event["object"])
        time.sleep(0.25)


def hide_host_warnings() -> None:
    """The kubelet complains of the host's cgroups, which a learner cannot fix and need not hear of."""
    events = "/api/v1/namespaces/default/events"

    def consider(change: str, event: Json) -> None:
        if change != "DELETED" and event["reason"] in ("CgroupV1", "FailedNodeAllocatableEnforcement"):
            call("DELETE", f"{events}/{event['metadata']['name']}")

    def consider_all(found: list[Json]) -> None:
        for event in found:
            consider("ADDED", event)

    follow(f"{events}?fieldSelector=type=Warning,involvedObject.kind=Node", consider_all, consider)
