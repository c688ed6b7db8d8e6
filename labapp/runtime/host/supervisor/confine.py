"""Builds the namespaces and the root that a lab runs in, and starts its process 1."""

import itertools
import os
import resource
import socket
from functools import partial
from typing import Any

from labapp.runtime.protocol import PROGRAMS, WORKSPACE, wire

from . import cgroups, ids, kernel
from .folder import LabFolder

DEVICES = ("null", "zero", "full", "random", "urandom", "tty")
INIT = ["python3", "-IS", "-c", "import sys; sys.path.append('/opt/lab'); import labapp.runtime.guest.__main__"]
SAFE = kernel.NOSUID | kernel.NODEV | kernel.NOEXEC


def start(
    folder: LabFolder,
    config: dict[str, Any],
    cgroup: str | None,
    cores: set[int],
    outbox: socket.socket,
    builds: socket.socket,
) -> bool:
    """Start the lab. Its process 1 becomes a child of the caller, and its pull-through listener goes to `outbox`.

    Process 1 gets `builds`, on which it asks for images.
    """

    # The workspace is never mounted under the root in the supervisor's own namespace, where the root is deleted.
    os.makedirs(folder.home, exist_ok=True)
    kernel.mount(folder.home, folder.home, flags=kernel.BIND)
    kernel.mount("", folder.home, flags=kernel.SHARED)

    def mount_outer() -> None:
        # Mounts inherited from an outer user namespace are locked: the lab cannot make these writable.
        kernel.unshare(kernel.NEWNS)
        kernel.bind_read_only(f"{config['system']}/usr", f"{folder.root}/usr")
        kernel.bind_read_only(f"{config['system']}/usr/local/bin", folder.root + PROGRAMS)
        kernel.bind_read_only(config["images"], f"{folder.root}/opt/lab/images")
        kernel.mount(folder.home, folder.root + WORKSPACE, flags=kernel.BIND)
        if cgroup:
            cgroups.join_lab(cgroup)
        _set_limits(config["caps"], cores)
        os.chdir(folder.path)  # from here on, the way to this folder may be closed to us

    def enter() -> None:
        kernel.unshare(kernel.NEWNS | kernel.NEWNET | kernel.NEWPID | kernel.NEWIPC | kernel.NEWUTS)
        if cgroup:
            kernel.unshare(kernel.NEWCGROUP)
        if config["pull_through"]:
            with socket.create_server(("", config["pull_through_port"])) as port:
                socket.send_fds(outbox, [b"."], [port.fileno()])
        listener = wire.listen("./agent.sock")
        listener.set_inheritable(True)
        builds.set_inheritable(True)
        ids.fork(partial(_become_init, [listener.fileno(), builds.fileno()], cgroup is not None))

    return ids.run_in_new_namespace(enter, ids.map_inner, before=mount_outer) == 0


def _set_limits(caps: dict[str, int], cores: set[int]) -> None:
    def lower(limit: int, value: int) -> None:
        hard = resource.getrlimit(limit)[1]
        value = value if hard == resource.RLIM_INFINITY else min(value, hard)
        resource.setrlimit(limit, (value, value))

    lower(resource.RLIMIT_NPROC, caps["processes"])  # counted for the whole of the inner namespace
    lower(resource.RLIMIT_FSIZE, caps["disk_mib"] << 20)
    lower(resource.RLIMIT_NOFILE, 65536)
    lower(resource.RLIMIT_CORE, 0)
    os.nice(5)  # the site and the supervisors come first
    os.sched_setaffinity(0, cores)
    with open("/proc/self/oom_score_adj", "r+") as file:
        file.write(str(max(int(file.read()), 300)))


def _become_init(sockets: list[int], with_cgroup: bool) -> None:
    kernel.mount("", "/", flags=kernel.REC | kernel.SLAVE)
    kernel.mount("root", "root", flags=kernel.BIND | kernel.REC)
    os.chdir("root")
    os.setgroups([])
    os.setresgid(0, 0, 0)
    os.setresuid(0, 0, 0)
    os.umask(0o022)
    kernel.leave_session_keyring()

    kernel.mount("proc", "proc", "proc", SAFE)
    try:  # privileged pods need a writable one. Its files are the host root's, so only the lab's links can change.
        kernel.mount("sysfs", "sys", "sysfs", SAFE)
    except PermissionError:
        kernel.mount("sysfs", "sys", "sysfs", SAFE | kernel.RDONLY)
    if with_cgroup:
        kernel.mount("cgroup2", "sys/fs/cgroup", "cgroup2", SAFE)
    else:  # the kubelet will not start without a tree to read; the lab's ids can write nothing in it
        kernel.mount("/sys/fs/cgroup", "sys/fs/cgroup", flags=kernel.BIND | kernel.REC)
    kernel.mount("tmpfs", "run", "tmpfs", kernel.NOSUID | kernel.NODEV, "mode=755,size=16m")
    _make_dev()
    kernel.enter_root()

    log = os.open("/var/log/init.log", os.O_WRONLY | os.O_CREAT | os.O_APPEND, 0o644)
    os.dup2(os.open("/dev/null", os.O_RDONLY), 0)
    os.dup2(log, 1)
    os.dup2(log, 2)
    for kept, next_kept in itertools.pairwise([2, *sorted(sockets), 65536]):
        os.closerange(kept + 1, next_kept)
    os.setsid()
    os.execve(
        "/usr/bin/python3", [*INIT, *map(str, sockets)], {"PATH": "/opt/lab/bin:/usr/bin", "MALLOC_ARENA_MAX": "1"}
    )


def _make_dev() -> None:
    kernel.mount("tmpfs", "dev", "tmpfs", kernel.NOSUID, "mode=755,size=1m")
    for name in DEVICES:
        os.close(os.open(f"dev/{name}", os.O_CREAT, 0o666))
        kernel.mount(f"/dev/{name}", f"dev/{name}", flags=kernel.BIND)
    for name, kind, options in (
        ("pts", "devpts", "newinstance,ptmxmode=666,mode=620,max=256"),
        ("shm", "tmpfs", "mode=1777,size=64m"),
    ):
        os.mkdir(f"dev/{name}")
        kernel.mount(kind, f"dev/{name}", kind, kernel.NOSUID, options)
    streams = {name: f"/proc/self/fd/{number}" for number, name in enumerate(("stdin", "stdout", "stderr"))}
    for name, target in {"ptmx": "pts/ptmx", "fd": "/proc/self/fd", **streams}.items():
        os.symlink(target, f"dev/{name}")
