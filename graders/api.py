"""A small client for a Kubernetes API that is not trusted: every reply is bounded in size and in time."""

import contextlib
import http.client
import json
import socket
import ssl
import threading
import time
import weakref
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import quote, urlencode

from .messages import LabFault, say

Json = dict[str, Any]

MAX_REPLY = 16 << 20
DISCOVERY = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"


class Refusal(Exception):
    """The API understood the request and said no."""

    def __init__(self, code: int, status: Json) -> None:
        self.code, self.status = code, status
        self.text = str(status.get("message", code))
        super().__init__(self.text)


@dataclass(frozen=True)
class Resource:
    api_version: str
    kind: str
    plural: str
    namespaced: bool
    aliases: frozenset[str]

    @property
    def prefix(self) -> str:
        return f"/apis/{self.api_version}" if "/" in self.api_version else f"/api/{self.api_version}"

    def path(self, namespace: str, name: str = "") -> str:
        scope = f"/namespaces/{quote(namespace, safe='')}" if self.namespaced and namespace else ""
        return f"{self.prefix}{scope}/{self.plural}" + (f"/{quote(name, safe=':')}" if name else "")


def _close_all(connections: list[http.client.HTTPConnection]) -> None:
    while connections:
        connections.pop().close()


class Api:
    def __init__(
        self,
        connect: Callable[[], http.client.HTTPConnection],
        headers: Callable[[], Mapping[str, str]] = dict,
        timeout: float = 15,
        base_path: str = "",
    ) -> None:
        self._connect, self._headers, self._timeout, self._base_path = connect, headers, timeout, base_path
        self._idle: list[http.client.HTTPConnection] = []
        self._resources: list[Resource] = []
        self._clock_skew = 0.0
        weakref.finalize(self, _close_all, self._idle)  # a request may end after `close`, and a lab may outlive us

    def close(self) -> None:
        _close_all(self._idle)

    def now(self) -> float:
        """The time by the cluster's clock, which stamps its objects."""
        return time.time() + self._clock_skew

    def get(self, path: str, **query: str) -> Json:
        return self.request("GET", path, query=query)

    def find(self, path: str) -> Json | None:
        try:
            return self.get(path)
        except Refusal as refusal:
            if refusal.code == 404:
                return None
            raise

    def items(self, path: str, **query: str) -> list[Json]:
        listing = self.get(path, **query)
        kind = {"kind": str(listing.get("kind", "")).removesuffix("List"), "apiVersion": listing.get("apiVersion")}
        return [{**kind, **item} for item in listing.get("items") or []]

    def post(self, path: str, body: Json, **query: str) -> Json:
        return self.request("POST", path, body, query)

    def delete(self, path: str, **query: str) -> None:
        try:
            self.request("DELETE", path, query=query)
        except Refusal as refusal:
            if refusal.code != 404:
                raise

    def request(
        self, method: str, path: str, body: Json | None = None, query: Mapping[str, str] | None = None, **headers: str
    ) -> Json:
        kind = "application/strategic-merge-patch+json" if method == "PATCH" else "application/json"
        headers = {"Accept": "application/json", "Content-Type": kind, "User-Agent": "labapp", **headers}
        url = path + (f"?{urlencode(query)}" if query else "")
        code, data = self.exchange(method, url, None if body is None else json.dumps(body).encode(), headers)
        try:
            reply = json.loads(data)
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict):
            reply = {"message": data[:200].decode(errors="replace")}
            code = code if code >= 400 else 502
        if code >= 500 or code == 401:
            raise LabFault(say("The cluster's API failed: {cause}", cause=str(reply.get("message", code))[:300]))
        if code >= 400:
            raise Refusal(code, reply)
        return reply

    def exchange(self, method: str, url: str, body: bytes | None, headers: Mapping[str, str]) -> tuple[int, bytes]:
        while True:
            try:
                connection, reused = self._idle.pop(), True
            except IndexError:
                connection, reused = self._connect(), False
            try:
                with self._time_limit(connection):
                    connection.request(method, self._base_path + url, body, {**headers, **self._headers()})
                    with connection.getresponse() as response:
                        data = response.read(MAX_REPLY + 1)
                if len(data) > MAX_REPLY:
                    raise OSError(f"a reply of more than {MAX_REPLY >> 20} MiB")
            except (OSError, http.client.HTTPException) as error:
                connection.close()
                if reused and isinstance(error, ConnectionError | ssl.SSLEOFError):
                    continue  # it was closed while it lay idle
                raise LabFault(say("The cluster's API does not answer: {cause}.", cause=error)) from error
            self._idle.append(connection)
            self._note_clock(response.getheader("Date"))
            return response.status, data

    @contextlib.contextmanager
    def _time_limit(self, connection: http.client.HTTPConnection) -> Iterator[None]:
        """A socket's own timeout starts again with each byte, so a dripping reply would never end."""
        connection.timeout = self._timeout
        if connection.sock is None:
            connection.connect()
        sock, expired = connection.sock, threading.Event()

        def expire() -> None:
            expired.set()
            with contextlib.suppress(OSError):
                socket.socket.shutdown(sock, socket.SHUT_RDWR)

        timer = threading.Timer(self._timeout, expire)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            if expired.is_set():
                raise TimeoutError("timed out")

    def _note_clock(self, date: str | None) -> None:
        with contextlib.suppress(TypeError, ValueError):
            skew = parsedate_to_datetime(date or "").timestamp() + 0.5 - time.time()
            self._clock_skew = skew if abs(skew) > 2 else 0  # the header has only whole seconds

    def resources(self, refresh: bool = False) -> list[Resource]:
        if refresh or not self._resources:
            groups = [
                group for path in ("/api", "/apis") for group in self.request("GET", path, Accept=DISCOVERY)["items"]
            ]
            self._resources = [resource for group in groups for resource in _resources_of(group)]
        return self._resources

    def resource(self, name: str, api_version: str = "") -> Resource | None:
        """A resource by any name that kubectl knows it by or, given a version, by its exact kind."""
        for refresh in (False, True):  # a definition may have been added since
            for resource in self.resources(refresh):
                exact = (resource.api_version, resource.kind) == (api_version, name)
                if exact or (not api_version and name.lower() in resource.aliases):
                    return resource
        return None


def _resources_of(group: Json) -> Iterator[Resource]:
    group_name = group.get("metadata", {}).get("name", "")
    for version in group.get("versions", []):
        for item in version.get("resources", []):
            kind = item.get("responseKind", {}).get("kind", "")
            names = {item["resource"], kind.lower(), *item.get("shortNames", [])}
            yield Resource(
                api_version=f"{group_name}/{version['version']}".lstrip("/"),
                kind=kind,
                plural=item["resource"],
                namespaced=item["scope"] == "Namespaced",
                aliases=frozenset(names | {f"{name}.{group_name}" for name in names}),
            )
