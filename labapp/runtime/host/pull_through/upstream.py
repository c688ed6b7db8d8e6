"""One registry, asked as the OCI distribution spec and Distribution's token authentication say."""

import base64
import contextlib
import json
import re
import threading
import time
import urllib.error
import urllib.request
from collections.abc import Sequence
from fnmatch import fnmatchcase
from http.client import HTTPResponse
from typing import Any
from urllib.parse import urlencode, urlsplit

from labapp.runtime.protocol.registry import name_of
from labapp.runtime.protocol.registry_replies import Refusal

ACCEPT = ", ".join(
    f"application/vnd.{kind}+json"
    for kind in (
        "oci.image.index.v1",
        "oci.image.manifest.v1",
        "docker.distribution.manifest.list.v2",
        "docker.distribution.manifest.v2",
    )
)
DOCKER_HUB, DOCKER_HUB_TOKENS = "https://registry-1.docker.io", "https://auth.docker.io"
SHORTEST_TOKEN_SECONDS, MARGIN_SECONDS = 60, 10
MAX_TOKENS = 256
ABOUT_LIMITS = ("Retry-After", "RateLimit-Limit", "RateLimit-Remaining")


def _origin(url: str) -> str:
    return "{0.scheme}://{0.netloc}".format(urlsplit(url))


class _Redirects(urllib.request.HTTPRedirectHandler):
    """Registries hand blobs on to other hosts, but have no cause to leave https. Authorization is not passed on."""

    def __init__(self, origin: str) -> None:
        self._origin = origin

    def redirect_request(self, request: urllib.request.Request, *arguments: Any) -> urllib.request.Request | None:
        if not arguments[-1].startswith(("https://", f"{self._origin}/")):
            return None
        if onward := super().redirect_request(request, *arguments):
            onward.method = request.get_method()  # urllib would turn a HEAD into a GET
            if _origin(onward.full_url) == _origin(request.full_url) and request.has_header("Authorization"):
                onward.add_unredirected_header("Authorization", request.get_header("Authorization", ""))
        return onward


class Upstream:
    def __init__(self, registry: str, credentials: Sequence[dict[str, Any]]) -> None:
        self.name = name_of(registry)
        given = registry.rstrip("/") if "://" in registry else f"https://{registry}"
        self._origin = DOCKER_HUB if registry == "docker.io" else given
        self._credentials = [each for each in credentials if each["registry"] == self.name]
        self._opener = urllib.request.build_opener(_Redirects(self._origin))
        self._authorizations: dict[str, tuple[str, float]] = {}
        """By repository, with when each expires."""
        self._signing_in = threading.Lock()

    def ask(self, method: str, repository: str, kind: str, reference: str) -> HTTPResponse:
        url, used = f"{self._origin}/v2/{repository}/{kind}/{reference}", self._authorization(repository)
        try:
            try:
                return self._open(method, url, used)
            except urllib.error.HTTPError as error:
                if error.code != 401:
                    raise
                with error, self._signing_in:
                    if self._authorization(repository) == used:  # no other request has signed in meanwhile
                        self._sign_in(repository, error.headers.get("WWW-Authenticate", ""))
            return self._open(method, url, self._authorization(repository))
        except urllib.error.HTTPError as error:
            with error:
                raise self._refusal(error, kind) from error

    def _open(self, method: str, url: str, authorization: str, accept: str = ACCEPT) -> HTTPResponse:
        request = urllib.request.Request(url, headers={"Accept": accept}, method=method)
        if authorization:
            request.add_unredirected_header("Authorization", authorization)
        reply: HTTPResponse = self._opener.open(request, timeout=30)
        return reply

    def _authorization(self, repository: str) -> str:
        header, expires = self._authorizations.get(repository, ("", 0))
        return header if time.monotonic() < expires else ""

    def _sign_in(self, repository: str, challenge: str) -> None:
        listed = (c for c in self._credentials if any(fnmatchcase(repository, name) for name in c["repositories"]))
        account = next(listed, None)
        basic = (
            f"Basic {base64.b64encode('{username}:{password}'.format_map(account).encode()).decode()}"
            if account
            else ""
        )
        if len(self._authorizations) >= MAX_TOKENS:
            self._authorizations.clear()
        if challenge.lower().startswith("basic"):
            self._authorizations[repository] = basic, float("inf")
            return
        fields = {name.lower(): value for name, value in re.findall(r'(\w+)="([^"]*)"', challenge)}
        if not (realm := fields.get("realm", "")).startswith(("https://", f"{self._origin}/")) and not (
            account and _origin(realm) == account["token_service"]
        ):
            raise ValueError("it names no token service, or one that does not use https")
        own = DOCKER_HUB_TOKENS if self._origin == DOCKER_HUB else self._origin
        if account and _origin(realm) != (account["token_service"] or own):
            raise ValueError(f"its token service is {_origin(realm)}, which its credentials do not name")
        # The scope is ours and not the challenge's, so that no token can do more than pull this repository.
        query = urlencode({"scope": f"repository:{repository}:pull", "service": fields.get("service", "")})
        with self._open("GET", f"{realm}{'&' if '?' in realm else '?'}{query}", basic, "application/json") as reply:
            grant = json.loads(reply.read(1 << 20))
        if not (isinstance(grant, dict) and (token := grant.get("token") or grant.get("access_token"))):
            raise ValueError("its token service gave no token")
        seconds = max(float(grant.get("expires_in") or 0), SHORTEST_TOKEN_SECONDS)
        self._authorizations[repository] = f"Bearer {token}", time.monotonic() + seconds - MARGIN_SECONDS

    def _refusal(self, error: urllib.error.HTTPError, kind: str) -> Refusal:
        if error.code == 404:
            return Refusal.unknown(kind)
        reason = str(error.reason)
        with contextlib.suppress(ValueError, LookupError, TypeError, OSError):
            reason = str(json.loads(error.read(1 << 16))["errors"][0]["message"])
        if error.code == 429:
            headers = {name: error.headers[name] for name in ABOUT_LIMITS if name in error.headers}
            limits = "".join(f"; {name}: {value}" for name, value in headers.items())
            text = f"{self.name} limits pulls, and this server has reached the limit: {reason[:300]}{limits[:200]}"
            return Refusal(429, "TOOMANYREQUESTS", text, headers)
        if error.code in (401, 403):  # Docker Hub says the same of a private repository and of one that is not there
            return Refusal(403, "DENIED", f"not found at {self.name}, or access is denied: {reason[:300]}")
        return Refusal(502, "UNAVAILABLE", f"{self.name} answered {error.code}: {reason[:300]}")
