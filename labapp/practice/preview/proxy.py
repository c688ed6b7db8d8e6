"""Passes a browser's requests into a lab, and the replies back in a CSP sandbox.

It stands beside Flask and not in it, so that it has no session to leak and no cookie to set. Only the headers that are
listed here cross, in either direction.
"""

import asyncio
import re
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urljoin
from weakref import WeakValueDictionary

import anyio.to_thread
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

from graders.messages import Message, Problem, say
from labapp.accounts.models import User
from labapp.accounts.service import Accounts
from labapp.labs.agent import Agent
from labapp.labs.service import Labs
from labapp.web.pages import MAX_REQUEST

from .client import Address, Reply, fetch
from .tokens import PREFIX, Grant, PreviewTokens

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
SENT = ("accept", "accept-language", "content-type", "user-agent")
RETURNED = ("content-type", "content-language", "content-encoding")
SANDBOX = {
    "Content-Security-Policy": "sandbox allow-scripts allow-forms; default-src 'self' 'unsafe-inline' 'unsafe-eval' "
    "data: blob:; form-action 'self'; frame-ancestors 'self'",
    "Access-Control-Allow-Origin": "*",  # a sandboxed page is a stranger even to its own server
    "Access-Control-Allow-Headers": "content-type",
    "Access-Control-Allow-Methods": ", ".join(METHODS),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
AT_ONCE_FOR_A_LAB, AT_ONCE = 4, 64
MOST_LINKS = 2000
_FROM_THE_ROOT = re.compile(rb"""\b(?:href|src|action)\s{0,3}=\s{0,3}["']?(?=/(?!/))""", re.IGNORECASE)


class PreviewProxy:
    def __init__(
        self,
        tokens: PreviewTokens,
        accounts: Accounts,
        labs: Labs,
        signed_in: Callable[[Request], User | None],
        translate: Callable[[Request, Message], str],
    ) -> None:
        self._tokens, self._accounts, self._labs = tokens, accounts, labs
        self._signed_in, self._translate = signed_in, translate
        self._turns: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()
        self._threads = anyio.CapacityLimiter(AT_ONCE)
        """Its own, so that slow pages cannot hold up terminals."""

    async def serve(self, request: Request) -> Response:
        if (grant := self._tokens.read(request.path_params["token"])) is None:
            return self._refusal(request, 403, say("This preview has expired. Reload the page around it."))
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_REQUEST:
                too_large = say(
                    "That is more than this server accepts at once, which is {size} MiB.", size=MAX_REQUEST >> 20
                )
                return self._refusal(request, 413, too_large)
        async with self._turns.setdefault(grant.lab_id, asyncio.Semaphore(AT_ONCE_FOR_A_LAB)):
            return await anyio.to_thread.run_sync(self._answer, request, grant, bytes(body), limiter=self._threads)

    def _answer(self, request: Request, grant: Grant, body: bytes) -> Response:
        if (owner := self._accounts.by_session(grant.session_key)) is None or not self._may_ask(request, owner):
            return self._refusal(request, 403, say("Your account may not do that."))
        if "access-control-request-method" in request.headers:
            return Response(None, 204, SANDBOX)
        path = request.scope["raw_path"].decode("latin-1").removeprefix(PREFIX).partition("/")[2]
        query = request.scope["query_string"].decode("latin-1")
        try:
            url = f"{grant.address.url}{path}{query and '?'}{query}"
            grant = replace(grant, address=Address.parse(url, grant.address.by_ingress))
            headers = {name: request.headers[name] for name in SENT if name in request.headers}
            reply = fetch(self._agent(owner, grant), grant.address, request.method, headers, body)
            return self._response(grant, reply, PREFIX + request.path_params["token"])
        except Problem as problem:
            return self._refusal(request, 502, problem.message)

    def _may_ask(self, request: Request, owner: User) -> bool:
        """The token alone serves only what a sandboxed page itself asks for."""
        kind, origin = request.headers.get("sec-fetch-dest"), request.headers.get("sec-fetch-site")
        if origin == "same-origin" and kind not in ("iframe", "document"):
            return False  # the site's own pages may run scripts from 'self'
        user = self._signed_in(request)
        return user.id == owner.id if user else kind != "document" and origin not in ("same-origin", "none")

    def _agent(self, owner: User, grant: Grant) -> Agent:
        if (record := self._labs.record(owner)) is None or record.id != grant.lab_id:
            raise Problem(say("The lab was stopped."))
        return self._labs.use(owner, record.exercise_id).agent

    def _response(self, grant: Grant, reply: Reply, root: str) -> Response:
        printable = (name for name in RETURNED if re.fullmatch(r"[!-~][ -~]{0,200}", reply.headers.get(name, "")))
        headers, body = {name: reply.headers[name].strip() for name in printable}, reply.body
        if not 200 <= reply.status <= 599:
            raise Problem(say("The lab's answers make no sense. Reset it."))
        if 300 <= reply.status < 400 and (location := reply.headers.get("location")):
            onward = Address.parse(_joined(grant.address.url, location), grant.address.by_ingress)
            headers["location"] = self._tokens.path(replace(grant, address=onward))
        if "html" in headers.get("content-type", ""):
            body = _FROM_THE_ROOT.sub(lambda link: link[0] + root.encode(), body, MOST_LINKS)
        return Response(body, reply.status, headers | SANDBOX)

    def _refusal(self, request: Request, status: int, message: Message) -> Response:
        return PlainTextResponse(self._translate(request, message), status, SANDBOX)


def _joined(base: str, location: str) -> str:
    try:
        return urljoin(base, location)
    except ValueError:
        return ""
