"""Run as a program in a lab's pod: boots the lab, lets the server in, and ends when the lab does."""

import contextlib
import json
import os
import signal
import socket
import sys
import threading
import time
from dataclasses import asdict
from pathlib import Path

from graders.messages import LabFault, Message, say
from labapp.labs.backends.base import AUTHORITY, CLIENT
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.backends.local.lab import LocalLab
from labapp.labs.interface import LabSpec, Needs
from labapp.runtime.protocol import wire
from labapp.settings import Settings

from .runtime.protocol.pod import ORDER, PORT, WORKSPACE, digest

TERMINATION_LOG = "/dev/termination-log"


class Forwarder:
    def __init__(self, lab: LocalLab, key_digest: str) -> None:
        self._lab, self._key_digest = lab, key_digest
        self._stopping = threading.Event()

    def serve(self) -> Message | None:
        """Until the lab ends, and then why."""
        signal.signal(signal.SIGTERM, lambda *_: self._stopping.set())
        both = socket.has_dualstack_ipv6()
        listener = socket.create_server(
            ("", PORT), family=socket.AF_INET6 if both else socket.AF_INET, dualstack_ipv6=both
        )
        wire.background(wire.accept_forever, listener, self._answer)
        while self._lab.alive():
            if self._stopping.wait(0.5):
                return say("The lab was stopped.")
        return self._lab.status().notice

    def _answer(self, server: socket.socket) -> None:
        with server, contextlib.suppress(OSError, KeyError):
            server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            server.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
            channel = wire.Channel(server)
            channel.deadline = time.monotonic() + 10
            request = channel.receive_json()
            server.settimeout(None)
            if digest(request["key"]) == self._key_digest:
                self._do(request["op"], channel)

    def _do(self, op: str, channel: wire.Channel) -> None:
        lab, folder = self._lab, self._lab.folder
        if op in ("agent", "files"):
            with wire.connect(folder.agent_socket if op == "agent" else folder.files_socket, 10) as inside:
                inside.settimeout(None)
                wire.join(channel.sock, inside)
        elif op == "status":
            status = lab.status()
            channel.send_json(**asdict(status) | {"notice": status.notice and status.notice.to_json()})
        elif op == "usage":
            channel.send_json(usage=(usage := lab.usage()) and asdict(usage))
        elif op == "credentials":
            channel.send_json(**{name: Path(folder.path, name).read_text() for name in (AUTHORITY, CLIENT)})
        elif op == "renew":
            lab.renew()
            channel.send_json()
        elif op == "tie":
            try:
                channel.sock.recv(1)
            finally:
                self._stopping.set()


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # process 1 has no default way to end
    order, workspace = json.loads(os.environ[ORDER]), Path(WORKSPACE)
    spec = LabSpec("lab", Needs(**order["needs"]), workspace if workspace.is_dir() else None)
    try:
        lab = LocalBackend(Settings.from_env()).start(spec)
        try:
            reason = Forwarder(lab, order["key_digest"]).serve()
        finally:
            lab.stop()
    except LabFault as fault:
        reason = fault.message
    if reason:
        Path(TERMINATION_LOG).write_text(json.dumps(reason.to_json()))


if __name__ == "__main__":
    main()
