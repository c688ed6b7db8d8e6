"""What the sample servers share."""

import argparse
import os
import signal
import socket
import socketserver
import sys
import time
from collections.abc import Callable, Sequence
from http.server import BaseHTTPRequestHandler
from urllib.parse import parse_qsl, urlsplit

HOST = socket.gethostname()


class Request(BaseHTTPRequestHandler):
    server: "Server"
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        self.route, self.raw_query, self.query = url.path, url.query, dict(parse_qsl(url.query))
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode(errors="replace")
        self.client, self.status = "{}:{}".format(*self.client_address), 200
        self.reply_headers = {"Content-Type": "text/plain; charset=utf-8"}
        body = self.server.answer(self).encode()
        self.send_response_only(self.status)
        for name, value in {**self.reply_headers, "Date": self.date_time_string(), "Content-Length": len(body)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else body)

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = do_GET

    def log_message(self, format: str, *args: object) -> None:
        """Each server has its own format."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = allow_reuse_address = True
    request_queue_size = 128
    answer: Callable[[Request], str]

    def handle_error(self, request: object, client_address: object) -> None:
        """A TCP probe, or a client that has hung up."""


def serve(port: int | str, answer: Callable[[Request], str], address: str = "") -> None:
    """`answer` returns the body. It may change the request's `status` and `reply_headers`."""
    end_on_signals()
    server = Server((address, int(port)), Request)
    server.answer = answer
    server.serve_forever(poll_interval=3600)


def end_on_signals() -> None:
    """Process 1 has no default way to end. These are the statuses of a Go program that sets none."""
    signal.signal(signal.SIGTERM, lambda *_: os._exit(2))
    signal.signal(signal.SIGINT, lambda *_: os._exit(1))


def log(text: str) -> None:
    """As Go's log package does."""
    print(time.strftime("%Y/%m/%d %H:%M:%S"), text, file=sys.stderr, flush=True)


def flags(words: Sequence[str], **defaults: str) -> argparse.Namespace:
    """Go's kind: one dash or two, and a value after a space or an equals sign. A switch's value is "true"."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    for name, default in defaults.items():
        spellings = (f"{dashes}{name.replace('_', '-')}" for dashes in ("--", "-"))
        parser.add_argument(*spellings, default=default, nargs="?", const="true")
    return parser.parse_args(words)
