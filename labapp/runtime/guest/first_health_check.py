"""Lets the controller manager start a second sooner.

It does nothing until /healthz passes. Two of those checks wait for a second and then create roles and priority classes,
which a lab's etcd already has. So its first request is redirected to the same check without those two.
"""

import contextlib
import socket
import ssl

from labapp.runtime.protocol import API_PORT, EARLY_HEALTH, KUBERNETES_CONFIG, LOOPBACK, wire

REPLY = f"HTTP/1.1 307 Temporary Redirect\r\nLocation: {EARLY_HEALTH}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


def redirect() -> None:
    """A listener on one address comes before the API server's on all of them. Only the controller manager uses it."""
    wire.background(_answer_once, socket.create_server((LOOPBACK, API_PORT), reuse_port=True))


def _answer_once(listener: socket.socket) -> None:
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(f"{KUBERNETES_CONFIG}/apiserver.pem")
    with contextlib.suppress(OSError):
        with listener:
            listener.settimeout(5)  # by then those checks pass
            caller = listener.accept()[0]
        with tls.wrap_socket(caller, server_side=True) as connection:
            if connection.recv(wire.CHUNK).startswith(b"GET /healthz"):
                connection.sendall(REPLY.encode())
