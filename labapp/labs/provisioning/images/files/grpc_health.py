"""gRPC's standard health service, for the training app.

It speaks just enough HTTP/2 for a probe: headers are not decoded, and every call is taken to be Health/Check.
"""

import contextlib
import socket
import threading
from collections.abc import Callable

PREFACE_LENGTH = 24
DATA, HEADERS, SETTINGS, PING = 0, 1, 4, 6
END_STREAM, ACK, END_HEADERS = 1, 1, 4
STATUS_200 = b"\x88"


def _frame(kind: int, flags: int, stream: bytes, payload: bytes = b"") -> bytes:
    return len(payload).to_bytes(3, "big") + bytes([kind, flags]) + stream + payload


def _header(name: bytes, value: bytes) -> bytes:
    return bytes([0, len(name)]) + name + bytes([len(value)]) + value


def _reply(stream: bytes, serving: bool | None) -> bytes:
    head = _frame(HEADERS, END_HEADERS, stream, STATUS_200 + _header(b"content-type", b"application/grpc"))
    message = b"" if serving is None else _frame(DATA, 0, stream, b"\0\0\0\0\2\x08" + (b"\1" if serving else b"\2"))
    code = b"5" if serving is None else b"0"  # NOT_FOUND, or OK
    return head + message + _frame(HEADERS, END_HEADERS | END_STREAM, stream, _header(b"grpc-status", code))


def _talk(connection: socket.socket, health: Callable[[str], bool | None]) -> None:
    with connection, connection.makefile("rb") as incoming, contextlib.suppress(OSError):
        if not incoming.read(PREFACE_LENGTH).startswith(b"PRI "):
            return
        connection.sendall(_frame(SETTINGS, 0, bytes(4)))
        request = b""
        while len(head := incoming.read(9)) == 9:
            kind, flags, stream, payload = head[3], head[4], head[5:], incoming.read(int.from_bytes(head[:3], "big"))
            if kind in (SETTINGS, PING) and not flags & ACK:
                connection.sendall(_frame(kind, ACK, stream, payload if kind == PING else b""))
            request += payload if kind == DATA else b""
            if kind == DATA and flags & END_STREAM:
                # Five bytes of framing, then the tag and length of the message's only field.
                connection.sendall(_reply(stream, health(request[7:].decode(errors="replace"))))
                request = b""


def serve(port: int, health: Callable[[str], bool | None]) -> None:
    """`health` says whether a named service is serving, or None if there is no such service."""
    listener = socket.create_server(("", port))
    while True:
        threading.Thread(target=_talk, args=(listener.accept()[0], health), daemon=True).start()
