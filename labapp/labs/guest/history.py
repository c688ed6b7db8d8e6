"""The last minutes of a lab, for the workbench's pictures. Only what the exercise shows is recorded."""

import contextlib
import os
import time
from collections import deque
from collections.abc import Sequence
from typing import Any

from . import kube, usage, wire
from .kube import Json

MAX_PODS, MAX_MARKS = 8, 200
SAMPLE_SECONDS, SAMPLES = 2, 150


class History:
    def __init__(self, pictures: Sequence[str], namespace: str) -> None:
        self._pictures, self._namespace = pictures, f"/api/v1/namespaces/{namespace}"
        self._pods: dict[str, dict[str, Any]] = {}
        self._nodes: dict[str, deque[list[float]]] = {}

    def start(self) -> None:
        if "timeline" in self._pictures:
            wire.background(kube.follow, f"{self._namespace}/pods", self._all_pods, self._pod)
            wire.background(kube.follow, f"{self._namespace}/events?fieldSelector=reason=Unhealthy", len, self._failure)
        if "pressure" in self._pictures:
            wire.background(self._sample_nodes)

    def report(self, channel: wire.Channel, request: wire.Request) -> None:
        pods = [{"name": pod["name"], "marks": list(pod["marks"])} for pod in list(self._pods.values())]
        channel.send_json(
            now=time.time(), pods=pods, nodes={name: list(rows) for name, rows in list(self._nodes.items())}
        )

    def _all_pods(self, pods: list[Json]) -> None:
        for pod in pods:
            self._pod("ADDED", pod)

    def _pod(self, change: str, pod: Json) -> None:
        metadata, status = pod["metadata"], pod["status"]
        if "labapp/grader" in metadata.get("labels", {}):
            return
        restarts = sum(container["restartCount"] for container in status.get("containerStatuses", ()))
        fresh = {"name": metadata["name"], "marks": deque(maxlen=MAX_MARKS), "state": "", "restarts": restarts}
        known = self._pods.setdefault(metadata["uid"], fresh)
        ready = any(c["type"] == "Ready" and c["status"] == "True" for c in status.get("conditions", ()))
        state = (
            "gone"
            if change == "DELETED" or status["phase"] in ("Failed", "Succeeded")
            else "ready"
            if ready
            else "unready"
        )
        for mark in (
            *(["restart"] if restarts > known["restarts"] else []),
            *([state] if state != known["state"] else []),
        ):
            known["marks"].append([time.time(), mark])
        known.update(state=state, restarts=restarts)
        if len(self._pods) > MAX_PODS:
            del self._pods[min(self._pods, key=lambda uid: self._pods[uid]["state"] != "gone")]

    def _failure(self, change: str, event: Json) -> None:
        if change != "DELETED" and (pod := self._pods.get(event["involvedObject"].get("uid"))):
            pod["marks"].append([time.time(), event["message"].partition(" ")[0].lower()])

    def _sample_nodes(self) -> None:
        while True:
            with contextlib.suppress(OSError, KeyError, ValueError):
                used = usage.snapshot()
                for node in sorted(os.listdir(usage.NODES)):
                    disk = os.statvfs(f"{usage.NODES}/{node}/root/var/lib")
                    row = [time.time(), disk.f_blocks * disk.f_frsize, disk.f_bavail * disk.f_frsize, used[node].memory]
                    self._nodes.setdefault(node, deque(maxlen=SAMPLES)).append(row)
            time.sleep(SAMPLE_SECONDS)
