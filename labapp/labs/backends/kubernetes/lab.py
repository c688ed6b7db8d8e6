"""The server's handle on a lab in a pod."""

import contextlib
import json
import shutil
import socket
import ssl
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from graders.api import Api, Json, Refusal
from graders.cluster import until
from graders.messages import LabFault, Message, say
from labapp.labs.agent import call
from labapp.labs.backends.base import AUTHORITY, CLIENT, PrivateLab, tls_from
from labapp.labs.interface import LabStatus, Usage
from labapp.runtime.protocol import wire
from labapp.runtime.protocol.pod import PORT, SAVED_FILE, digest
from labapp.settings import Settings

Dial = Callable[[tuple[str, int], float], socket.socket]

START_SECONDS = 600
"""A new node has the image to pull."""
HOPELESS = ("ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull", "CreateContainerConfigError")


def has_ended(pod: Json) -> bool:
    return pod["status"]["phase"] in ("Succeeded", "Failed") or bool(_state(pod, "terminated"))


class PodLab(PrivateLab):
    def __init__(self, cluster: Api, path: str, key: str, saved: Path, dial: Dial, settings: Settings) -> None:
        super().__init__(partial(self._through, "agent"), partial(self._through, "files"), settings.patience)
        self._cluster, self._path, self._key, self._dial = cluster, path, key, dial
        self.key_digest = digest(key)
        self._lease, self._renewed_at = settings.lease_seconds, float("-inf")
        self._address, self._saved = "", saved
        self._tie: socket.socket | None = None

    def await_start(self, uid: str, tied: bool) -> None:
        for last in until(START_SECONDS * self.patience, 0.25):
            try:
                pod = self._cluster.find(self._path)
            except LabFault:  # the cluster's API is away, which says nothing of the pod
                if last:
                    raise
                continue
            if pod is None or has_ended(pod) or pod["metadata"]["uid"] != uid:
                raise LabFault(_why_ended(pod))
            with contextlib.suppress(LabFault):
                if pod["status"]["phase"] == "Running" and self._ask("status"):
                    break
            reason, text = _obstacle(pod)
            if last or reason in HOPELESS:
                raise LabFault(say("The lab could not start: {cause}", cause=f"{reason}: {text}"[:300]))
        self._tie = self._through("tie", 10) if tied else None
        (self._saved / SAVED_FILE).unlink(missing_ok=True)  # a wake takes effect only here

    def has_saved_cluster(self) -> bool:
        return (self._saved / SAVED_FILE).exists()

    def _connect(self, timeout: float) -> socket.socket:
        """A pod's address passes to another once it has gone. That one has another key, and hangs up."""
        if not self._address:
            pod = self._cluster.find(self._path)
            self._address = pod["status"].get("podIP", "") if pod and not has_ended(pod) else ""
        if not self._address:
            raise ConnectionError("its pod is not running")
        return self._dial((self._address, PORT), min(timeout, 3 * self.patience))

    def _through(self, op: str, timeout: float) -> socket.socket:
        sock = self._connect(timeout)
        try:
            sock.settimeout(timeout)
            wire.Channel(sock).send_json(op=op, key=self._key)
        except OSError:
            sock.close()
            raise
        return sock

    def _ask(self, op: str) -> wire.Request:
        with call(self._connect, 15 * self.patience, op=op, key=self._key) as channel:
            return channel.receive_json()

    def _tls(self) -> ssl.SSLContext:
        credentials = self._ask("credentials")
        with tempfile.TemporaryDirectory() as folder:
            for name in (AUTHORITY, CLIENT):
                Path(folder, name).write_text(credentials[name])
            return tls_from(Path(folder))

    def alive(self) -> bool:
        try:
            pod = self._cluster.find(self._path)
        except (LabFault, Refusal):  # the cluster's API is away, which says nothing of the lab
            return True
        return pod is not None and not has_ended(pod)

    def status(self) -> LabStatus:
        try:
            report = self._ask("status")
        except LabFault as fault:
            if self.alive():
                return LabStatus(True, fault.message)
            return LabStatus(False, _why_ended(self._cluster.find(self._path)))
        notice = Message.from_json(report["notice"]) if report["notice"] else None
        # Until its pod has ended, a lab that has stopped may still be saving its cluster.
        return LabStatus(True, notice, tuple(report["terminals"]))

    def usage(self) -> Usage | None:
        with contextlib.suppress(LabFault):
            if usage := self._ask("usage")["usage"]:
                return Usage(**usage)
        return None

    def renew(self) -> None:
        if time.monotonic() > self._renewed_at + self._lease / 100:
            self._renewed_at = time.monotonic()
            with contextlib.suppress(LabFault):
                self._ask("renew")

    def suspend(self) -> None:
        """A pod saves its cluster when it is told to end, also by a drain of its node."""
        self.delete_pod()

    def destroy(self) -> None:
        with contextlib.suppress(LabFault):
            self._ask("discard")
        self.delete_pod()
        shutil.rmtree(self._saved, ignore_errors=True)

    def delete_pod(self, uid: str | None = None) -> None:
        """Waits for the pod to go, as the next may have the same name and workspace."""
        self.hang_up()
        if self._tie:
            self._tie.close()
        self._address = ""
        with contextlib.suppress(Refusal):  # it has gone, or another server has made a new one
            self._cluster.request("DELETE", self._path, {"preconditions": {"uid": uid}} if uid else None)
            if all(self._cluster.find(self._path) for _ in until(90 * self.patience, 0.25)):
                raise LabFault(say("The lab has not stopped yet. Try again in a moment."))


def _state(pod: Json, name: str) -> Json:
    return next((each["state"].get(name, {}) for each in pod["status"].get("containerStatuses", ())), {})


def _obstacle(pod: Json) -> tuple[str, str]:
    unmet = (each for each in pod["status"].get("conditions", ()) if each["status"] == "False")
    found = _state(pod, "waiting") or next(unmet, {})
    return found.get("reason", "Timeout"), found.get("message", f"the server cannot reach its pod on port {PORT}")


def _why_ended(pod: Json | None) -> Message:
    """In the pod's own words, or else the cluster's."""
    if pod is None:
        return say("The lab was stopped.")
    ending = _state(pod, "terminated")
    with contextlib.suppress(ValueError, KeyError, TypeError):
        return Message.from_json(json.loads(ending["message"]))
    cause = pod["status"].get("message") or ending.get("message") or ending.get("reason")
    return say("The lab's pod ended: {cause}", cause=str(cause).strip()[-300:])
