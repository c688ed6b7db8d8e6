"""Replies as the OCI distribution spec has them, for the mirror and for the pull-through."""

import io
import json
from collections.abc import Mapping
from http.server import BaseHTTPRequestHandler
from typing import BinaryIO


class Refusal(Exception):
    def __init__(self, status: int, code: str, message: str, headers: Mapping[str, str] | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.message, self.headers = status, code, message, headers or {}

    @classmethod
    def unknown(cls, kind: str) -> "Refusal":
        """`kind` is manifests or blobs."""
        return cls(404, f"{kind[:-1].upper()}_UNKNOWN", f"{kind[:-1]} unknown")


class RegistryHandler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def answer(self) -> None:
        raise NotImplementedError

    def do_GET(self) -> None:
        try:
            self.answer()
        except Refusal as refusal:
            body = json.dumps({"errors": [{"code": refusal.code, "message": refusal.message}]}).encode()
            headers = {"Content-Type": "application/json", "Content-Length": str(len(body)), **refusal.headers}
            # containerd asks with HEAD, and so has only the status line to show.
            self.send_head(
                refusal.status, headers, " ".join(refusal.message.split()).encode("ascii", "replace").decode()
            )
            if self.command == "GET":
                self.wfile.write(body)

    do_HEAD = do_GET

    def send_head(self, status: int, headers: Mapping[str, str], reason: str | None = None) -> None:
        self.send_response(status, reason)
        for name, value in headers.items():
            self.send_header(name, " ".join(value.split()))
        self.end_headers()

    def send_content(self, content: BinaryIO, digest: str, media_type: str = "application/octet-stream") -> None:
        with content:
            size = str(content.seek(0, io.SEEK_END))
            self.send_head(200, {"Content-Type": media_type, "Content-Length": size, "Docker-Content-Digest": digest})
            content.seek(0)
            if self.command == "GET":
                self.connection.sendfile(content)

    def log_message(self, format: str, *args: object) -> None:
        """Clients log their pulls, and a lab must not be able to fill the host's log."""
