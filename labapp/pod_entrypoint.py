"""Run as a program in a lab's pod: boots a local lab, forwards the server's requests, and saves the cluster."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import threading
import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from graders.messages import LabFault, Message, say
from labapp.labs.backends.base import AUTHORITY, CLIENT
from labapp.labs.backends.local.backend import LocalBackend
from labapp.labs.backends.local.lab import LocalLab
from labapp.labs.backends.supervised import python_env, userns_module
from labapp.labs.interface import LabSpec, Needs
from labapp.runtime.protocol import wire
from labapp.runtime.protocol.pod import SAVED, SAVED_FILE
from labapp.settings import Settings

from .runtime.protocol.pod import ORDER, PORT, WORKSPACE, digest

TERMINATION_LOG = "/dev/termination-log"


class Forwarder:
    def __init__(self, lab: LocalLab, key_digest: str) -> None:
        self._lab, self._key_digest = lab, key_digest
        self._stopping = threading.Event()
        self.discarded = False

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
        elif op == "discard":
            self.discarded = True
            channel.send_json()
        elif op == "tie":
            try:
                channel.sock.recv(1)
            finally:
                self._stopping.set()


def _tar(lab: LocalLab, *arguments: str, **streams: Any) -> None:
    """In the lab's user namespace, so that the owners of its files mean the same in the next pod."""
    options = ["--gzip", "--sparse", "--xattrs", "--numeric-owner", "--file=-", f"--directory={lab.folder.path}"]
    command = userns_module("labapp.runtime.host.supervisor.run_in_userns", "tar", *options, *arguments)
    if (ran := subprocess.run(command, env=python_env(), stderr=subprocess.PIPE, text=True, **streams)).returncode:
        raise LabFault(say("The lab's cluster could not be saved or restored: {cause}", cause=ran.stderr[-300:]))


def _restore(lab: LocalLab, saved: Path) -> None:
    os.makedirs(lab.folder.path, 0o700)
    with saved.open("rb") as file:
        _tar(lab, "--extract", "--xattrs-include=*", stdin=file)


def _save(lab: LocalLab, saved: Path) -> None:
    """The last copy is replaced only by a whole one."""
    with (draft := saved.with_suffix(".new")).open("wb") as file:
        _tar(lab, "--create", "kept", "config.json", AUTHORITY, CLIENT, stdout=file)
        os.fsync(file.fileno())
    draft.replace(saved)


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # process 1 has no default way to end
    order, workspace, saved = json.loads(os.environ[ORDER]), Path(WORKSPACE), Path(SAVED, SAVED_FILE)
    spec = LabSpec("lab", Needs(**order["needs"]), workspace if workspace.is_dir() else None)
    try:
        backend = LocalBackend(Settings.from_env())
        if saved.exists():
            _restore(backend.attach(spec.id), saved)
        lab = backend.start(spec)
        try:
            reason = (forwarder := Forwarder(lab, order["key_digest"])).serve()
            if saved.parent.is_dir() and not forwarder.discarded:
                lab.suspend()
                if lab.has_saved_cluster():
                    _save(lab, saved)
        finally:
            lab.destroy()
    except LabFault as fault:
        reason = fault.message
    if reason:
        Path(TERMINATION_LOG).write_text(json.dumps(reason.to_json()))


if __name__ == "__main__":
    main()
