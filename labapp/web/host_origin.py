"""Refuses requests for another host name, and requests from another site's pages, before any route sees them."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

LOOPBACK = ("localhost", "127.0.0.1", "::1")
WILDCARDS = ("0.0.0.0", "::")
WRONG_HOST = "This server does not answer to that name. To serve under it, set LABAPP_PUBLIC_URL.\n"


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host == "localhost"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


@dataclass(frozen=True)
class HostOriginMiddleware:
    app: ASGIApp
    host: str
    """The address that the server listens on."""
    public_url: str = ""
    sandboxed: tuple[str, ...] = ()
    """Prefixes of paths that sandboxed pages may send to. Their origin is "null", and no cookie opens these."""
    cross_site: tuple[str, ...] = ()
    """Paths that other sites may post to. Their routes decide for themselves whom to believe."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        if refusal is None:
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refusal(scope, receive, send)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        if not self._answers_to(host):
            return PlainTextResponse(WRONG_HOST, 400)
        # Browsers always name the origin of a socket. A plain request without one still needs its CSRF token.
        ours = origin in (f"http://{host}", f"https://{host}") or (origin and origin == self.public_url.lower())
        ours = ours or (origin == "null" and scope["type"] == "http" and scope["path"].startswith(self.sandboxed))
        ours = ours or (scope["type"] == "http" and scope["path"] in self.cross_site)
        if not ours and (scope["type"] == "websocket" or (origin and scope["method"] not in ("GET", "HEAD"))):
            return PlainTextResponse("This request comes from another site.\n", 403)
        return None

    def _answers_to(self, host: str) -> bool:
        """A stranger's page can point a name of its own at us. It cannot do so with a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname
        except ValueError:
            return False
        if not name or set(host) & set("@/?#\\"):
            return False
        if self.host in WILDCARDS and (_address(name) or name == socket.gethostname().lower()):
            return True
        return name in (*LOOPBACK, self.host.lower(), urlsplit(self.public_url).hostname)
