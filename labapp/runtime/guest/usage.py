"""What containers and nodes use: read from their cgroups or, in a lab that has none, summed from /proc."""

import contextlib
import os
from collections.abc import Mapping
from dataclasses import dataclass

NODES = "/run/lab/nodes"
TASKS = "run/containerd/io.containerd.runtime.v2.task/k8s.io"
CGROUPS = "/sys/fs/cgroup"
PAGE, TICKS = os.sysconf("SC_PAGE_SIZE"), os.sysconf("SC_CLK_TCK")


@dataclass(frozen=True)
class Container:
    node: str
    id: str
    pid: str


@dataclass(frozen=True)
class Usage:
    memory: int = 0
    cpu_seconds: float = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(self.memory + other.memory, self.cpu_seconds + other.cpu_seconds)


def containers() -> dict[str, Container]:
    """Each running container, by its mount namespace, which all its processes share."""
    found = {}
    for node in os.listdir(NODES):
        tasks = f"{NODES}/{node}/root/{TASKS}"
        for name in os.listdir(tasks) if os.path.isdir(tasks) else ():
            with contextlib.suppress(OSError), open(f"{tasks}/{name}/init.pid") as file:
                pid = file.read()
                found[os.readlink(f"/proc/{pid}/ns/mnt")] = Container(node, name, pid)
    return found


def by_process(namespaces: Mapping[str, object]) -> dict[str, dict[int, Usage]]:
    """For each of these mount namespaces, what each of its processes uses. Memory that a file backs is left out."""
    found: dict[str, dict[int, Usage]] = {}
    for pid in filter(str.isdigit, os.listdir("/proc") if namespaces else ()):
        with contextlib.suppress(OSError):
            if (namespace := os.readlink(f"/proc/{pid}/ns/mnt")) in namespaces:
                with open(f"/proc/{pid}/statm") as sizes, open(f"/proc/{pid}/stat", "rb") as stat:
                    _, resident, shared, *_ = map(int, sizes.read().split())
                    ticks = sum(map(int, stat.read().rpartition(b")")[2].split()[11:15]))
                found.setdefault(namespace, {})[int(pid)] = Usage((resident - shared) * PAGE, ticks / TICKS)
    return found


def snapshot() -> dict[str, Usage]:
    """By a container's id, or a node's name."""
    running, nodes, found = containers(), os.listdir(NODES), dict[str, Usage]()
    if os.path.exists("/run/cgroups"):
        for container in running.values():
            with contextlib.suppress(OSError), open(f"/proc/{container.pid}/cgroup") as file:
                found[container.id] = _of_cgroup(file.read().strip().removeprefix("0::"))
        return found | {node: _of_cgroup(f"/{node}") for node in nodes}
    owners = {namespace: [container.id, container.node] for namespace, container in running.items()}
    owners |= {os.readlink(os.readlink(f"{NODES}/{node}/mnt")): [node] for node in nodes}
    for namespace, processes in by_process(owners).items():
        for owner in owners[namespace]:
            found[owner] = sum(processes.values(), found.get(owner, Usage()))
    return found


def _of_cgroup(path: str) -> Usage:
    """Memory is the working set, as the kubelet counts it."""

    def figures(name: str) -> dict[str, int]:
        with open(f"{CGROUPS}{path}/{name}") as file:
            return {key: int(value) for key, value in map(str.split, file)}

    with open(f"{CGROUPS}{path}/memory.current") as file:
        memory = max(int(file.read()) - figures("memory.stat")["inactive_file"], 0)
    return Usage(memory, figures("cpu.stat")["usage_usec"] / 1e6)
