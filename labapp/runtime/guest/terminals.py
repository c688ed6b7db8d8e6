"""Shells on pseudo-terminals. They live here, so they and their scrollback outlast pages and servers."""

import contextlib
import fcntl
import os
import signal
import socket
import struct
import termios
import threading
from collections.abc import Callable

from labapp.runtime.protocol import MAX_TERMINALS, wire

from .processes import Child

SCROLLBACK = 256 << 10
MAX_LAG = 32 << 10


class Terminal:
    def __init__(self, start: Callable[[int], Child], size: wire.Request) -> None:
        self._master, slave = os.openpty()
        self._output = bytearray()
        self._end = 0  # how many bytes the shell has ever printed
        self._viewers: dict[wire.Channel, int] = {}  # how many of them each viewer has been sent
        self._sizes: dict[wire.Channel, wire.Request] = {}  # the viewer who acted last is last, and sets the size
        self._changed = threading.Condition()
        self._size = (0, 0)
        self.closed = False
        try:
            self._resize(size)
            self._shell = start(slave)
        except OSError:
            os.close(self._master)
            raise
        finally:
            os.close(slave)
        wire.background(self._collect)
        wire.background(self._await_exit)

    def __del__(self) -> None:
        with contextlib.suppress(OSError):
            os.close(self._master)

    def _fit(self, viewer: wire.Channel, size: wire.Request | None) -> None:
        """To this viewer or, if it has left and so has no size, to the one before it."""
        with self._changed:
            self._sizes.pop(viewer, None)
            if size is not None:
                self._sizes[viewer] = size
            if self._sizes:
                self._resize(next(reversed(self._sizes.values())))
                self._changed.notify_all()

    def _resize(self, size: wire.Request) -> None:
        rows, columns = (min(max(int(size.get(name, 80)), 2), 1000) for name in ("rows", "columns"))
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))
        self._size = rows, columns

    def close(self) -> None:
        self._shell.signal_group(signal.SIGHUP)
        if not self._shell.ended.wait(1):
            self._shell.signal_group()
        self._mark_closed()

    def _await_exit(self) -> None:
        self._shell.wait()
        with self._changed:  # the last output normally ends the terminal; a background job may hold it open
            self._changed.wait_for(lambda: self.closed, 0.5)
        self._mark_closed()

    def _mark_closed(self) -> None:
        with self._changed:
            self.closed = True
            self._changed.notify_all()

    def _collect(self) -> None:
        with contextlib.suppress(OSError):
            while data := os.read(self._master, wire.CHUNK):
                with self._changed:
                    # Hold a flood back to the viewers' pace, so that Ctrl-C shows at once; but not for ever.
                    self._changed.wait_for(lambda: all(self._end - at < MAX_LAG for at in self._viewers.values()), 0.25)
                    self._output += data
                    del self._output[:-SCROLLBACK]
                    self._end += len(data)
                    self._changed.notify_all()
        self._mark_closed()

    def attach(self, channel: wire.Channel, request: wire.Request) -> None:
        """A guest has no size of their own, and is told the terminal's."""
        size, told = (None, self._size) if request.get("guest") else (request, None)
        with self._changed:
            replay = bytes(self._output)
            self._viewers[channel] = self._end
            if self._end > len(replay):  # cut mid-stream, perhaps inside an escape sequence
                replay = replay[replay.find(b"\n") + 1 :]
        try:
            if told:
                channel.send_json(rows=told[0], columns=told[1])
            channel.send(wire.REPLAY, replay)
            self._fit(channel, size)
            wire.background(self._show, channel, told)
            while True:
                kind, data = channel.receive()
                if kind == wire.JSON:
                    self._fit(channel, size := wire.parse_json(data))
                elif not data.startswith(b"\x1b"):  # every viewer answers a program's queries, with nobody typing
                    self._fit(channel, size)
                while kind == wire.DATA and data:
                    data = data[os.write(self._master, data) :]
        finally:
            with self._changed:
                del self._viewers[channel]
                self._changed.notify_all()
            self._fit(channel, None)

    def _show(self, channel: wire.Channel, told: tuple[int, int] | None) -> None:
        def has_news() -> bool:
            return self.closed or self._viewers.get(channel) != self._end or told not in (None, self._size)

        with contextlib.suppress(OSError):
            while True:
                with self._changed:
                    self._changed.wait_for(has_news)
                    if channel not in self._viewers:
                        return
                    unsent = self._end - self._viewers[channel]
                    data = bytes(self._output[-unsent:]) if unsent else b""
                    self._viewers[channel], ended = self._end, self.closed and not unsent
                    self._changed.notify_all()
                if told not in (None, self._size):
                    told = self._size
                    channel.send_json(rows=told[0], columns=told[1])
                if ended:
                    channel.send_json(exited=True)
                    channel.sock.shutdown(socket.SHUT_RDWR)
                    return
                if data:
                    channel.send(wire.DATA, data)


class Terminals:
    def __init__(self, start: Callable[[int], Child]) -> None:
        self._start = start
        self._open: dict[int, Terminal] = {}
        self._lock = threading.Lock()

    def numbers(self) -> list[int]:
        with self._lock:
            return sorted(number for number, terminal in self._open.items() if not terminal.closed)

    def attach(self, channel: wire.Channel, request: wire.Request) -> None:
        number = request["number"]
        if not 1 <= number <= MAX_TERMINALS:
            raise RuntimeError(f"a lab has at most {MAX_TERMINALS} terminals")
        with self._lock:
            if number not in self._open or self._open[number].closed:
                if request.get("guest"):
                    raise RuntimeError("that terminal is not open")
                self._open[number] = Terminal(self._start, request)
            terminal = self._open[number]
        terminal.attach(channel, request)

    def close(self, number: int) -> None:
        with self._lock:
            terminal = self._open.pop(number, None)
        if terminal:
            terminal.close()
