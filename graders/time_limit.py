"""A limit on a whole HTTP exchange. A socket's own timeout starts again with each byte that arrives."""

import contextlib
import http.client
import socket
import threading
from collections.abc import Iterator
from functools import cache
from time import monotonic, sleep

LOOK_SECONDS = 0.25

_deadlines: dict[socket.socket, float] = {}
_needed = threading.Event()


@contextlib.contextmanager
def time_limit(connection: http.client.HTTPConnection, seconds: float) -> Iterator[None]:
    connection.timeout = seconds
    if connection.sock is None:
        connection.connect()
    sock = connection.sock
    _deadlines[sock] = monotonic() + seconds
    _start_watching()
    _needed.set()
    try:
        yield
    finally:
        if _deadlines.pop(sock, None) is None:
            raise TimeoutError("timed out")


@cache
def _start_watching() -> None:
    """One thread for all: starting a timer's would be a quarter of the cost of a request."""
    threading.Thread(target=_watch, daemon=True).start()


def _watch() -> None:
    while _needed.wait():
        sleep(LOOK_SECONDS)
        _needed.clear()
        for sock, deadline in _deadlines.copy().items():
            if deadline > monotonic():
                _needed.set()
            elif _deadlines.pop(sock, None):
                with contextlib.suppress(OSError):
                    socket.socket.shutdown(sock, socket.SHUT_RDWR)
