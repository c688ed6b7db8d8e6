"""A terminal in the page, joined to a shell in the lab.

To the page go binary messages, each a frame's kind and then its bytes, the text "exited", and for a guest the
terminal's size as JSON. From the
page come keystrokes as binary, and JSON: `{"rows", "columns"}`, or `{"shown": N}` for bytes it has drawn.
"""

import asyncio
import contextlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field

from sqlalchemy.exc import OperationalError
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from graders.messages import LabFault
from labapp.accounts.models import User
from labapp.labs.service import Labs
from labapp.runtime.protocol import MAX_TERMINALS, wire

MAX_UNSHOWN = 256 << 10
RECHECK_SECONDS, GUEST_RECHECK_SECONDS = 5, 0.5


@dataclass(frozen=True)
class TerminalAccess:
    owner: User
    target: str
    is_guest: bool = False
    """Someone other than the owner. They cannot open a terminal, or change its size."""
    may_type: bool = True


@dataclass(frozen=True)
class TerminalSocket:
    labs: Labs
    identify: Callable[[WebSocket], TerminalAccess | None]

    async def serve(self, page: WebSocket) -> None:
        number, size = page.path_params["number"], _size(dict(page.query_params))
        with contextlib.suppress(LabFault, OSError, OperationalError, WebSocketDisconnect):
            access = await run_in_threadpool(self.identify, page)
            if access and 1 <= number <= MAX_TERMINALS:
                lab = await run_in_threadpool(self.labs.use, access.owner, access.target)
                sock = await run_in_threadpool(
                    lab.agent.terminal, number, size["rows"], size["columns"], access.is_guest
                )
                reader, writer = await asyncio.open_connection(sock=sock)
                with contextlib.closing(writer):
                    await page.accept()
                    await _Relay(page, reader, writer, lab.renew, self.identify, access.is_guest).run()
        with contextlib.suppress(RuntimeError, WebSocketDisconnect):  # the page may have gone first
            await page.close()


def _size(fields: dict[str, object]) -> dict[str, int]:
    texts = {name: str(fields.get(name)) for name in ("rows", "columns")}
    return {name: int(text) if text.isdecimal() and len(text) < 5 else 80 for name, text in texts.items()}


@dataclass
class _Relay:
    page: WebSocket
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    renew: Callable[[], None]
    identify: Callable[[WebSocket], TerminalAccess | None]
    is_guest: bool
    unshown: int = 0
    typed: bool = False
    caught_up: asyncio.Event = field(default_factory=asyncio.Event)

    async def run(self) -> None:
        tasks = [asyncio.create_task(work) for work in (self._to_page(), self._to_shell(), self._keep_checking())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _to_page(self) -> None:
        while True:
            kind, size = wire.parse_header(await self.reader.readexactly(wire.HEADER.size))
            data = await self.reader.readexactly(size)
            if kind == wire.JSON:
                if "rows" in (told := wire.parse_json(data)):
                    await self.page.send_text(json.dumps(_size(told)))
                    continue
                if "error" not in told:  # after an error the page keeps its tab, and tries again
                    await self.page.send_text("exited")
                return
            self.unshown += size
            await self.page.send_bytes(kind + data)
            while self.unshown > MAX_UNSHOWN:  # a flood waits in the lab, not in the browser's memory
                self.caught_up.clear()
                await self.caught_up.wait()

    async def _to_shell(self) -> None:
        while (message := await self.page.receive())["type"] == "websocket.receive":
            if (keys := message.get("bytes")) is not None:
                if not self.is_guest or await run_in_threadpool(self._may_type):
                    self.typed = True
                    self.writer.write(wire.frame(wire.DATA, keys))
            elif "shown" in (fields := wire.parse_json(message["text"].encode())):
                self.unshown -= int(fields["shown"])
                self.caught_up.set()
            elif not self.is_guest:
                self.writer.write(wire.frame(wire.JSON, json.dumps(_size(fields)).encode()))
            await self.writer.drain()

    def _may_type(self) -> bool:
        """Asked for each key, so that taking the invitation back acts at once."""
        return bool((access := self.identify(self.page)) and access.may_type)

    def _still_theirs(self) -> bool:
        try:
            return self.identify(self.page) is not None
        except OperationalError:  # no one can sign out while the database is away
            return not self.is_guest

    async def _keep_checking(self) -> None:
        """Signing out closes the terminal, and typing keeps the lab alive."""
        while await run_in_threadpool(self._still_theirs):
            if self.typed:
                self.typed = False
                await run_in_threadpool(self.renew)
            await asyncio.sleep(GUEST_RECHECK_SECONDS if self.is_guest else RECHECK_SECONDS)
