"""The API client, against servers that misbehave as a lab's may."""

import contextlib
import http.client
import time

import pytest

from graders.bounded_api import BoundedApi
from graders.messages import LabFault
from tests.support import tcp_server


def endless(connection):
    connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
    while True:
        connection.sendall(b"x" * 65536)


def dripping(connection):
    connection.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
    while True:
        connection.sendall(b"x")
        time.sleep(0.05)


def replying(body):
    def handle(connection):
        connection.recv(65536)
        connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))

    return handle


@pytest.mark.parametrize(
    ("server", "timeout", "cause"),
    [
        (endless, 60, "more than 16 MiB"),
        (dripping, 0.5, "timed out"),
        (replying(b"<html>"), 60, "API failed: <html>"),
        (replying(b"[" * 100_000), 60, "API failed"),
        (lambda connection: None, 60, "does not answer"),
    ],
)
def test_a_bad_reply_is_a_lab_fault(server, timeout, cause):
    with tcp_server(server) as port:
        api = BoundedApi(lambda: http.client.HTTPConnection("127.0.0.1", port), timeout=timeout)
        with contextlib.closing(api), pytest.raises(LabFault, match=cause):
            api.get("/api")
