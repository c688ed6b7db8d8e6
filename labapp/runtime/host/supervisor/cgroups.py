"""A lab's delegated cgroup v2: `supervisor/` for us, and `lab/`, which is capped here and managed from inside."""

import os

MOUNT = "/sys/fs/cgroup"
NEEDED = ("memory", "pids", "cpu")
CPU_WEIGHT = 20
"""Every lab has the same, and the server has the default of 100."""


def own() -> str | None:
    """This process's cgroup, on a host that has only cgroup v2."""
    if not os.path.exists(f"{MOUNT}/cgroup.controllers"):
        return None
    with open("/proc/self/cgroup") as file:
        return next(os.path.normpath(MOUNT + line[3:].strip()) for line in file if line.startswith("0::"))


def read(cgroup: str, name: str) -> list[str]:
    with open(f"{cgroup}/{name}") as file:
        return file.read().split()


def write(cgroup: str, name: str, value: object) -> None:
    with open(f"{cgroup}/{name}", "w") as file:
        file.write(str(value))


def share_controllers(cgroup: str) -> None:
    write(cgroup, "cgroup.subtree_control", " ".join(f"+{name}" for name in read(cgroup, "cgroup.controllers")))


def prepare(cgroup: str, caps: dict[str, int]) -> None:
    for name in ("supervisor", "lab"):
        os.mkdir(f"{cgroup}/{name}")
    write(f"{cgroup}/supervisor", "cgroup.procs", 0)
    share_controllers(cgroup)
    lab = f"{cgroup}/lab"
    write(lab, "memory.max", caps["memory_mib"] << 20)
    write(lab, "pids.max", caps["processes"])
    write(lab, "cpu.max", f"{caps['cpus'] * 100_000} 100000")
    write(lab, "cgroup.max.descendants", 2000)
    if os.path.exists(f"{lab}/memory.swap.max"):
        write(lab, "memory.swap.max", 0)


def join_lab(cgroup: str) -> None:
    """Hand `lab/` to the lab's root, all but the files that hold its caps."""
    for name in ("", "cgroup.procs", "cgroup.threads", "cgroup.subtree_control"):
        os.chown(f"{cgroup}/lab/{name}", 0, 0)
    write(f"{cgroup}/lab", "cgroup.procs", 0)


def remove(cgroup: str) -> None:
    for folder, _, _ in os.walk(cgroup, topdown=False):
        os.rmdir(folder)
