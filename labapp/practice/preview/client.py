"""One HTTP request, made from inside a lab. The reply is the learner's own code, so its size and time are limited."""

import contextlib
import http.client
import re
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from urllib.parse import quote

from graders.messages import Problem, say
from graders.time_limit import time_limit
from labapp.labs.agent import Agent
from labapp.runtime.protocol.addons import INGRESS

MAX_BODY = 8 << 20
SECONDS = 10
_URL = re.compile(
    r"(?:(https?)://)?([a-z0-9][a-z0-9.-]{0,252})(?::([0-9]{1,5}))?([/?].{0,2000})?", re.IGNORECASE | re.ASCII
)

_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_TLS.check_hostname, _TLS.verify_mode = False, ssl.CERT_NONE  # a lab's certificates are the learner's own too


@dataclass(frozen=True)
class Address:
    scheme: str
    host: str
    port: int
    target: str
    by_ingress: bool
    """The ingress controller is asked, whatever the host's name resolves to."""

    @classmethod
    def parse(cls, url: str, by_ingress: bool) -> Self:
        found = _URL.fullmatch(url.strip().partition("#")[0])
        if (
            not found
            or not all(0 < len(label) < 64 for label in found[2].split("."))
            or int(found[3] or 1) not in range(1, 65536)
        ):
            raise Problem(say("Give an address in the lab, such as {example}.", example="http://web.default:8080/"))
        scheme, target = (found[1] or "http").lower(), quote(found[4] or "/", safe="/?%&=+:@!$'()*,;~[]")
        port = int(found[3] or (443 if scheme == "https" else 80))
        return cls(scheme, found[2].lower(), port, target if target[0] == "/" else f"/{target}", by_ingress)

    @property
    def authority(self) -> str:
        return self.host if (self.scheme, self.port) in (("http", 80), ("https", 443)) else f"{self.host}:{self.port}"

    @property
    def url(self) -> str:
        return f"{self.scheme}://{self.authority}{self.target}"


@dataclass(frozen=True)
class Reply:
    status: int
    headers: Mapping[str, str]
    """By lower-case name."""
    body: bytes


class _Connection(http.client.HTTPConnection):
    def __init__(self, agent: Agent, address: Address) -> None:
        super().__init__(address.host, address.port)
        self._agent, self._address = agent, address

    def connect(self) -> None:
        self.sock = self._agent.dial(INGRESS if self._address.by_ingress else self.host, self.port)
        if self._address.scheme == "https":
            self.sock = _TLS.wrap_socket(self.sock, server_hostname=self.host)


def fetch(
    agent: Agent, address: Address, method: str = "GET", headers: Mapping[str, str] | None = None, body: bytes = b""
) -> Reply:
    try:
        with contextlib.closing(_Connection(agent, address)) as connection, time_limit(connection, SECONDS):
            connection.request(method, address.target, body or None, {**(headers or {}), "Host": address.authority})
            with connection.getresponse() as response:
                data = response.read(MAX_BODY + 1)
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise Problem(
            say("{address} does not answer: {cause}.", address=address.authority, cause=str(error)[:200])
        ) from error
    if len(data) > MAX_BODY:
        raise Problem(say("The reply is larger than {size} MiB.", size=MAX_BODY >> 20))
    return Reply(response.status, {name.lower(): value for name, value in response.getheaders()}, data)
