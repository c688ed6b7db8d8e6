"""The last minutes of a lab, for the workbench's pictures. Only what the exercise shows is recorded."""

import contextlib
import http.client
import json
import os
import time
from collections import deque
from typing import Any

from labapp.runtime.protocol import HISTORY_SECONDS, HUB, is_ready, wire
from labapp.runtime.protocol.addons import MESH_ADMIN_PORT

from . import kube, usage
from .kube import Json

MAX_PODS, MAX_MARKS = 8, 100
SAMPLE_SECONDS = 2


class History:
    def __init__(self, plan: Json) -> None:
        self._plan, self._namespace = plan, "default"
        self._pictures: list[str] = []
        self._pods: dict[str, dict[str, Any]] = {}
        self._nodes: dict[str, deque[list[float]]] = {}

    def start(self, namespace: str, pictures: list[str]) -> None:
        self._namespace, self._pictures, path = namespace, pictures, f"/api/v1/namespaces/{namespace}"
        if "timeline" in self._pictures:
            wire.background(kube.follow, f"{path}/pods", self._all_pods, self._pod)
            wire.background(kube.follow, f"{path}/events?fieldSelector=reason=Unhealthy", len, self._failure)
        if "pressure" in self._pictures:
            wire.background(self._sample_nodes)

    def report(self, channel: wire.Channel, request: wire.Request) -> None:
        pods = [{"name": pod["name"], "marks": [*pod["states"], *pod["marks"]]} for pod in list(self._pods.values())]
        nodes = {name: list(rows) for name, rows in list(self._nodes.items())}
        limits = {name: self._plan[name] for name in ("node_memory", "thresholds")}
        channel.send_json(now=time.time(), pods=pods, nodes=nodes, traffic=self._traffic(), **limits)

    def _traffic(self) -> Json:
        mesh = http.client.HTTPConnection(HUB, MESH_ADMIN_PORT, timeout=5)
        with contextlib.closing(mesh), contextlib.suppress(OSError, ValueError, http.client.HTTPException):
            if "traffic" in self._pictures:
                mesh.request("GET", f"/picture?namespace={self._namespace}")
                return dict(json.load(mesh.getresponse()))
        return {}

    def _all_pods(self, pods: list[Json]) -> None:
        for pod in pods:
            self._pod("ADDED", pod)

    def _pod(self, change: str, pod: Json) -> None:
        metadata, status = pod["metadata"], pod["status"]
        if "labapp/grader" in metadata.get("labels", {}):
            return
        restarts = sum(container["restartCount"] for container in status.get("containerStatuses", ()))
        records: Json = {name: deque(maxlen=MAX_MARKS) for name in ("marks", "states")}
        fresh = {"name": metadata["name"], "state": "", "restarts": restarts, **records}
        known = self._pods.setdefault(metadata["uid"], fresh)
        gone = change == "DELETED" or status["phase"] in ("Failed", "Succeeded")
        state = "gone" if gone else "ready" if is_ready(pod) else "unready"
        if restarts > known["restarts"]:
            known["marks"].append([time.time(), "restart"])
        if state != known["state"]:
            known["states"].append([time.time(), state])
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
                    self._nodes.setdefault(node, deque(maxlen=HISTORY_SECONDS // SAMPLE_SECONDS)).append(row)
            time.sleep(SAMPLE_SECONDS)
