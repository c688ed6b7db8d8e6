"""Requests to a platform's services, each with an access token."""

import secrets
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urljoin

from labapp.sign_on.id_tokens import text_claim
from labapp.web import remote

from . import names
from .models import LmsCourse
from .platforms import Platforms

MOST_PAGES, TOKEN_KEPT_SECONDS = 500, 300


class Services:
    def __init__(self, platforms: Platforms) -> None:
        self._platforms = platforms
        self._tokens: dict[tuple[int, str, str], tuple[float, str]] = {}

    def call(
        self, course: LmsCourse, scope: str, method: str, url: str, headers: dict[str, str], **options: Any
    ) -> remote.Reply:
        try:
            return remote.call(
                method, url, headers=headers | {"Authorization": f"Bearer {self.token(course, scope)}"}, **options
            )
        except remote.RemoteFailure as failure:
            if failure.status == 401:
                self._tokens.pop(_token_key(course, scope), None)
            raise

    def pages(self, course: LmsCourse, scope: str, url: str, media_type: str, expecting: type) -> Iterator[Any]:
        following = url
        for _ in range(MOST_PAGES):
            reply = self.call(course, scope, "GET", following, {"Accept": media_type}, expecting=expecting)
            yield reply.data
            if reply.next_page is None:
                return
            if remote.origin_of(following := urljoin(following, reply.next_page)) != remote.origin_of(url):
                raise remote.RemoteFailure(url, "its next page is on another site")
        raise remote.RemoteFailure(url, f"it has more than {MOST_PAGES} pages")

    def token(self, course: LmsCourse, scope: str) -> str:
        until, token = self._tokens.get(key := _token_key(course, scope), (0, ""))
        if time.monotonic() < until:
            return token
        platform, client, issued = course.platform, course.platform.client_id, int(time.time())
        claims = {"iss": client, "sub": client, "aud": platform.audience or platform.token_url}
        claims[names.CLAIM + "deployment_id"] = course.deployment
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": self._platforms.signed(
                claims | {"iat": issued, "exp": issued + 300, "jti": secrets.token_hex(16)}
            ),
            "scope": scope,
        }
        reply = remote.call("POST", platform.token_url, data=form).data
        if not (token := text_claim(reply, "access_token")):
            raise remote.RemoteFailure(platform.token_url, "the reply has no access token")
        lasts = reply["expires_in"] if isinstance(reply.get("expires_in"), int) else TOKEN_KEPT_SECONDS
        self._tokens[key] = time.monotonic() + min(lasts / 2, TOKEN_KEPT_SECONDS), token
        return token


def _token_key(course: LmsCourse, scope: str) -> tuple[int, str, str]:
    return course.platform_id, course.deployment, scope
