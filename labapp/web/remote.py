"""Requests to a school's other systems. Each has a time limit and a size limit, and fails with words for a person."""

import json
from dataclasses import dataclass
from typing import Any

import requests

from graders.messages import Problem, say
from graders.text import clip
from labapp import fields
from labapp.school_settings import is_safe_address

SECONDS, MAX_REPLY = 15, 8 << 20


class RemoteFailure(Problem):
    def __init__(self, url: str, cause: object, status: int = 0) -> None:
        details = {"host": clip(origin_of(url), 100), "cause": clip(fields.tidy(str(cause)), 300)}
        super().__init__(say("The request to {host} failed: {cause}", **details))
        self.status = status


@dataclass(frozen=True)
class Reply:
    data: Any
    next_page: str | None


def origin_of(url: str) -> str:
    return "/".join(url.partition("?")[0].split("/")[:3]).lower()


def call(method: str, url: str, expecting: type | None = dict, **options: Any) -> Reply:
    """`expecting` is the type of the reply's JSON. A redirect is not followed, as a token would go with it."""
    if not is_safe_address(url):
        raise RemoteFailure(url, "the address must begin with https://")
    try:
        with requests.request(method, url, timeout=SECONDS, allow_redirects=False, stream=True, **options) as reply:
            body = b""
            for chunk in reply.iter_content(1 << 18):
                if len(body := body + chunk) > MAX_REPLY:
                    raise RemoteFailure(url, "the reply is too large")
    except requests.RequestException as error:
        raise RemoteFailure(url, f"no answer ({type(error).__name__})") from error
    if reply.status_code >= 300:
        text = "" if "html" in reply.headers.get("Content-Type", "") else body[:300].decode(errors="replace")
        raise RemoteFailure(url, f"HTTP {reply.status_code} {text}", reply.status_code)
    try:
        data = json.loads(body) if expecting else None
    except (ValueError, RecursionError):
        data = None
    if expecting and not isinstance(data, expecting):
        raise RemoteFailure(url, "the reply is not the JSON that was expected")
    following = (link["url"] for relations, link in reply.links.items() if "next" in relations.lower().split())
    return Reply(data, next(following, None))
