"""Frames on a Unix socket: a kind, a length, and the bytes. A connection carries one request."""

import contextlib
import json
import os
import socket
import struct
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from typing import Any

HEADER = struct.Struct("!cI")
MAX_FRAME = 2 << 20
CHUNK = 1 << 16

JSON, DATA, STDERR, REPLAY = b"j", b"d", b"e", b"r"

Request = dict[str, Any]


class Channel:
    def __init__(self, sock: socket.socket) -> None:
        self.sock = sock
        self.deadline: float | None = None
        self._sending = threading.Lock()

    def send(self, kind: bytes, data: bytes) -> None:
        with self._sending:
            self.sock.sendall(frame(kind, data))

    def send_json(self, **fields: object) -> None:
        self.send(JSON, json.dumps(fields).encode())

    def receive(self) -> tuple[bytes, bytes]:
        kind, size = parse_header(self._read(HEADER.size))
        return kind, self._read(size)

    def receive_json(self) -> Request:
        return parse_json(self.receive()[1])

    def _read(self, size: int) -> bytes:
        data = bytearray()
        while len(data) < size:
            if self.deadline is not None:
                if (left := self.deadline - time.monotonic()) <= 0:
                    raise TimeoutError("timed out")
                self.sock.settimeout(left)
            if not (chunk := self.sock.recv(size - len(data))):
                raise ConnectionError("the other side hung up")
            data += chunk
        return bytes(data)


def frame(kind: bytes, data: bytes) -> bytes:
    return HEADER.pack(kind, len(data)) + data


def parse_header(header: bytes) -> tuple[bytes, int]:
    kind, size = HEADER.unpack(header)
    if size > MAX_FRAME:
        raise ConnectionError("a frame is too large")
    return kind, size


def parse_json(data: bytes) -> Request:
    with contextlib.suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(data), dict):
            return fields
    raise ConnectionError("a frame is not a JSON object")


@contextlib.contextmanager
def _short(path: str) -> Iterator[str]:
    """A socket's path may have only 107 bytes, so reach it through its folder's descriptor."""
    folder = os.open(os.path.dirname(path), os.O_PATH)
    try:
        yield f"/proc/self/fd/{folder}/{os.path.basename(path)}"
    finally:
        os.close(folder)


def listen(path: str) -> socket.socket:
    listener = socket.socket(socket.AF_UNIX)
    with _short(path) as address:
        listener.bind(address)
    listener.listen(128)
    return listener


def connect(path: str, timeout: float) -> socket.socket:
    sock = socket.socket(socket.AF_UNIX)
    try:
        sock.settimeout(timeout)
        with _short(path) as address:
            sock.connect(address)
    except OSError:
        sock.close()
        raise
    return sock


def background(work: Callable[..., object], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def serve(
    listener: socket.socket,
    handlers: Mapping[str, Callable[[Channel, Request], None]],
    make_room: Callable[[], None] = lambda: None,
) -> None:
    def answer(sock: socket.socket) -> None:
        with sock, contextlib.suppress(OSError):
            channel = Channel(sock)
            request = channel.receive_json()
            try:
                handlers[request["op"]](channel, request)
            except (OSError, RuntimeError) as error:
                channel.send_json(error=str(error))

    accept_forever(listener, answer, make_room)


def join(one: socket.socket, other: socket.socket) -> None:
    """Pass data both ways, until either side ends."""
    background(_pour, other, one)
    _pour(one, other)


def _pour(source: socket.socket, target: socket.socket) -> None:
    with contextlib.suppress(OSError):
        while data := source.recv(CHUNK):
            target.sendall(data)
    with contextlib.suppress(OSError):
        target.shutdown(socket.SHUT_RDWR)


def accept_forever(
    listener: socket.socket, answer: Callable[[socket.socket], None], make_room: Callable[[], None] = lambda: None
) -> None:
    """A caller for whom there is no thread is kept waiting, while `make_room` tries to free one."""
    caller = None
    while True:
        try:
            caller = caller or listener.accept()[0]
            background(answer, caller)
            caller = None
        except (OSError, RuntimeError):  # out of descriptors or threads, as in a fork bomb: outlast it
            with contextlib.suppress(OSError):
                make_room()
            time.sleep(0.1)
