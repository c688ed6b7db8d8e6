"""Requests, sent from a pod of the grader's."""

import secrets
from collections.abc import Mapping

from graders.api import Json
from graders.messages import LabFault, say

from .session import GradingSession

MAX_BODY = 2000
SECONDS = 3


def send(
    session: GradingSession, namespace: str, url: str, headers: Mapping[str, str], count: int, options: list[str]
) -> list[Json]:
    """Each request has a connection of its own, since a Service chooses a pod for each connection."""
    mark = secrets.token_hex(8)
    lines = [word for name, value in {"Connection": "close", **headers}.items() for word in ("-H", f"{name}: {value}")]
    argv = ["curl", "-sgik", "--fail-early", "-m", str(SECONDS * session.cluster.patience), *lines, *options]
    argv += ["-w", f"{mark}%{{http_code}} %{{errormsg}}{mark}", *[url] * count]
    ran = session.exec(session.client(namespace), argv, seconds=10 + count // 2)
    parts = ran.stdout.split(mark)
    if len(parts) < 3:
        raise LabFault(
            say("The grader could not send a request: {cause}", cause=ran.stderr.strip()[-300:] or ran.status)
        )
    return [_reply(text, summary) for text, summary in zip(parts[::2], parts[1::2], strict=False)]


def _reply(text: str, summary: str) -> Json:
    status, _, error = summary.partition(" ")
    head, _, body = text.partition("\r\n\r\n")
    fields = (line.partition(":") for line in head.split("\r\n")[1:50])
    headers = {name.lower(): value.strip()[:200] for name, _, value in fields}
    return {"status": int(status), "error": error, "headers": headers, "body": body[:MAX_BODY]}
