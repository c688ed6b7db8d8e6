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

from .processes import Processes

NODES = "/run/lab/nodes"
TASKS = "run/containerd/io.containerd.runtime.v2.task/k8s.io"
PAGE = os.sysconf("SC_PAGE_SIZE")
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
        containers = _containers()
        running = {container for _, container in containers.values()}
        self._limits = {container: limit for container, limit in self._limits.items() if container in running}
        for namespace, usage in _usage(containers).items():
            node, container = containers[namespace]
            used = sum(usage.values())
            if used > SMALLEST_LIMIT and 0 < self._limit(node, container) < used:
                self._kill(node, container, list(usage))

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


def _containers() -> dict[str, tuple[str, str]]:
    """Each running container's mount namespace, which all its processes share, to its node and id."""
    found = {}
    for node in os.listdir(NODES):
        tasks = f"{NODES}/{node}/root/{TASKS}"
        for container in os.listdir(tasks) if os.path.isdir(tasks) else ():
            with contextlib.suppress(OSError), open(f"{tasks}/{container}/init.pid") as file:
                found[os.readlink(f"/proc/{file.read()}/ns/mnt")] = (node, container)
    return found


def _usage(containers: Mapping[str, object]) -> dict[str, dict[int, int]]:
    """For each container, the bytes of memory that each of its processes holds and no file backs."""
    usage: dict[str, dict[int, int]] = {}
    for pid in filter(str.isdigit, os.listdir("/proc") if containers else ()):
        with contextlib.suppress(OSError):
            if (namespace := os.readlink(f"/proc/{pid}/ns/mnt")) in containers:
                with open(f"/proc/{pid}/statm") as file:
                    _, resident, shared, *_ = map(int, file.read().split())
                usage.setdefault(namespace, {})[int(pid)] = (resident - shared) * PAGE
    return usage
