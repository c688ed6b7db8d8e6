"""Requests to a Kubernetes API, and what its answers mean for grading."""

import contextlib
import json
import re
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import quote, urlencode

from .messages import LabFault, say

Json = dict[str, Any]

MAX_RETRIES = 10
DISCOVERY = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList"

_LACKS_RIGHTS = re.compile(r'User ".*" cannot |user ".*" .* is attempting to grant |must have cluster-admin privileges')


class Refusal(Exception):
    """The API understood the request and said no to what it asked for. Being busy or lacking rights is a `LabFault`."""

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
    verbs: frozenset[str] = frozenset()

    @property
    def prefix(self) -> str:
        return f"/apis/{self.api_version}" if "/" in self.api_version else f"/api/{self.api_version}"

    def path(self, namespace: str, name: str = "") -> str:
        scope = f"/namespaces/{quote(namespace, safe='')}" if self.namespaced and namespace else ""
        return f"{self.prefix}{scope}/{self.plural}" + (f"/{quote(name, safe=':')}" if name else "")


def too_busy(words: str) -> LabFault:
    return LabFault(say("The cluster's API is too busy. Try again in a moment. It said: {cause}", cause=words[:300]))


def not_allowed(words: str) -> LabFault:
    return LabFault(say("The lab's account lacks a right that it needs in the cluster: {cause}", cause=words[:300]))


def held_by_budget(code: int, data: bytes) -> bool:
    """The eviction API also uses 429 to say that a disruption budget protects the pod, which is an answer."""
    return code == 429 and "disruption budget" in str((_parsed(data) or {}).get("message"))


def _from_admission(words: str) -> bool:
    """Whether a 403 is about the object that was sent. Authorization, and any proxy on the way, refuse the sender."""
    if words.startswith("admission webhook "):
        return True
    reason = words.partition(" is forbidden: ")[2]
    return bool(reason) and not _LACKS_RIGHTS.match(reason)


def _parsed(data: bytes) -> Json | None:
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(reply := json.loads(data), dict):
            return reply
    return None


class Api(ABC):
    def __init__(self, timeout: float = 15) -> None:
        self._timeout = timeout
        self._resources: list[Resource] = []
        self._clock_skew = 0.0

    @abstractmethod
    def _send(self, method: str, url: str, body: bytes | None, headers: Mapping[str, str]) -> tuple[int, bytes, str]:
        """The reply's status, its body and its Retry-After header."""

    @abstractmethod
    def close(self) -> None: ...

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
        if (reply := _parsed(data)) is None:
            reply = {"message": data[:200].decode(errors="replace")}
            code = code if code >= 400 else 502
        if code < 400:
            return reply
        words = str(reply.get("message") or code)
        if code >= 500 or code == 401:
            raise LabFault(say("The cluster's API failed: {cause}", cause=words[:300]))
        if code == 429 and not held_by_budget(code, data):
            raise too_busy(words)
        if code == 403 and not _from_admission(words):
            raise not_allowed(words)
        raise Refusal(code, reply)

    def exchange(self, method: str, url: str, body: bytes | None, headers: Mapping[str, str]) -> tuple[int, bytes]:
        """As client-go does, tries again up to ten times after a 429 or 5xx whose Retry-After is a number of seconds.

        Unlike client-go, it waits no longer in all than one request may take.
        """
        retries = waited = 0
        while True:
            code, data, retry_after = self._send(method, url, body, headers)
            busy = code >= 500 or (code == 429 and not held_by_budget(code, data))
            if not (busy and re.fullmatch(r"[0-9]{1,9}", retry_after)):
                return code, data
            retries, waited = retries + 1, waited + int(retry_after)
            if retries > MAX_RETRIES or waited > self._timeout:
                return code, data
            time.sleep(int(retry_after))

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
                verbs=frozenset(item.get("verbs") or ()),
            )
