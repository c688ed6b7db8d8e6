"""Lets pages be made a few at a time.

Python runs one thread at once. Thirty that all want to only slow each other, and every terminal with them, so a busy
moment would turn into a jam that never clears.
"""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send

AT_ONCE = 2
TURN_SECONDS = 0.1
"""A page that takes longer is waiting for a lab or the database, and carries on without holding up the rest."""


class ConcurrencyLimitMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._lanes = {lane: asyncio.Semaphore(AT_ONCE) for lane in ("polling", "writing", "reading")}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Panels wait for labs and writers for the disk, so neither kind stands in the way of a reader."""
        lane = "polling" if scope["path"].endswith("/cluster") else "reading" if scope["method"] == "GET" else "writing"
        async with self._lanes[lane]:
            page = asyncio.ensure_future(self._app(scope, receive, send))
            await asyncio.wait([page], timeout=TURN_SECONDS)
        await page
