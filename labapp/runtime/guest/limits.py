"""Containers' memory limits on a host that gives the lab no cgroup.

At its limit a container is reported to containerd as out of memory and then killed, so the kubelet
says `OOMKilled` just as it would for the kernel.
"""

import base64
import contextlib
import json
import os
import signal
import time
from collections.abc import Mapping
from typing import Any

from . import usage
from .processes import Processes

SMALLEST_LIMIT = 4 << 20


class MemoryLimits:
    def __init__(self, processes: Processes, env: Mapping[str, str]) -> None:
        self._processes, self._env = processes, env
        self._limits: dict[str, int] = {}

    def watch(self) -> None:
        while True:
            time.sleep(0.25 if any(self._limits.values()) else 1)
            with contextlib.suppress(OSError, ValueError, KeyError):  # containers come and go under our hands
                self._enforce()

    def _enforce(self) -> None:
        containers = usage.containers()
        running = {container.id for container in containers.values()}
        self._limits = {name: limit for name, limit in self._limits.items() if name in running}
        for namespace, processes in usage.by_process(containers).items():
            container, used = containers[namespace], sum(process.memory for process in processes.values())
            if used > SMALLEST_LIMIT and 0 < self._limit(container.node, container.id) < used:
                self._kill(container.node, container.id, list(processes))

    def _limit(self, node: str, container: str) -> int:
        """With cgroups off the limit is not in the OCI spec; it survives only in the kubelet's request."""
        if container not in self._limits:
            info = json.loads(self._on(node, "ctr", "-n", "k8s.io", "containers", "info", container))
            extension = info["Extensions"].get("io.cri-containerd.container.metadata")
            request: Any = json.loads(base64.b64decode(extension["value"]))["Metadata"]["Config"] if extension else {}
            self._limits[container] = request.get("linux", {}).get("resources", {}).get("memory_limit_in_bytes", 0)
        return self._limits[container]

    def _kill(self, node: str, container: str, pids: list[int]) -> None:
        for pid in pids:
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid, signal.SIGSTOP)
        try:
            event = _field(1, b"containerd.events.TaskOOM") + _field(2, _field(1, container.encode()))
            publish = (
                "containerd --address /run/containerd/containerd.sock publish --namespace k8s.io --topic /tasks/oom"
            )
            self._on(node, "sh", "-c", f"echo {base64.b64encode(event).decode()} | base64 -d | {publish}")
        finally:
            for pid in pids:
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)

    def _on(self, node: str, *argv: str) -> bytes:
        return self._processes.output(["on-node", node, *argv], self._env)


def _field(number: int, value: bytes) -> bytes:
    """One protobuf field of under 128 bytes."""
    return bytes([number << 3 | 2, len(value)]) + value
