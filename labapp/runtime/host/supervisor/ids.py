"""User namespaces, and which of the host's ids they map."""

import os
import pwd
import subprocess
from collections.abc import Callable

from . import kernel

COUNT = 65536
SERVER = COUNT
"""The server's own id in the outer namespace: just past those that the lab gets."""

ROOT_BASE = 1_879_048_192
"""Where root's labs start when /etc/subuid has no range for it: above what systemd and useradd hand out."""


def lab_ids(kind: str) -> range | None:
    """The host's "uid"s or "gid"s that labs run under."""
    if os.getuid() == 0 and sum(count for _, _, count in _mapped(kind)) <= COUNT + 1:
        return range(1, COUNT)  # a container with a user namespace has no more, so its labs go without the last id
    base = _subordinate_base(f"/etc/sub{kind}")
    return None if base is None else range(base, base + COUNT)


def _mapped(kind: str) -> list[list[int]]:
    with open(f"/proc/self/{kind}_map") as file:
        return [list(map(int, line.split())) for line in file]


def _subordinate_base(table: str) -> int | None:
    try:
        names = {str(os.getuid()), pwd.getpwuid(os.getuid()).pw_name}
        with open(table) as file:
            rows = [line.strip().split(":") for line in file]
    except (KeyError, OSError):
        rows = []
    for row in rows:
        if len(row) == 3 and row[0] in names and row[1].isdigit() and row[2].isdigit() and int(row[2]) >= COUNT:
            return int(row[1])
    return ROOT_BASE if os.getuid() == 0 else None


def map_outer(pid: int) -> None:
    for kind, own in (("uid", os.getuid()), ("gid", os.getgid())):
        if (given := lab_ids(kind)) is None:
            raise OSError(f"this user has no range of {COUNT} ids in /etc/sub{kind}")
        ranges = [(0, given.start, len(given)), (SERVER, own, 1)]
        if os.getuid() == 0:
            # Root may be working in another user's home folder, and keeps its reach only over mapped ids.
            others = [(0, own), (own + 1, min(given.start, COUNT) - own - 1)]
            ranges += [(SERVER + 1 + first, first, count) for first, count in others if count > 0]
            _write(pid, kind, ranges)
        else:
            words = [str(number) for row in ranges for number in row]
            result = subprocess.run([f"new{kind}map", str(pid), *words], capture_output=True, text=True)
            if result.returncode:
                raise OSError(result.stderr.strip())


def map_inner(pid: int) -> None:
    for kind in ("uid", "gid"):
        _write(pid, kind, [(0, 0, count) for first, _, count in _mapped(kind) if first == 0])


def _write(pid: int, kind: str, ranges: list[tuple[int, int, int]]) -> None:
    with open(f"/proc/{pid}/{kind}_map", "w") as file:
        file.write("".join(f"{inside} {outside} {count}\n" for inside, outside, count in ranges))


def fork(work: Callable[[], object]) -> int:
    """Do the work in a child, which reports an error on standard error and never returns."""
    if pid := os.fork():
        return pid
    try:
        work()
    except BaseException as error:
        os.write(2, f"{error if isinstance(error, OSError) else repr(error)}\n".encode())
        os._exit(1)
    os._exit(0)


def run_in_new_namespace(
    work: Callable[[], object], write_maps: Callable[[int], None], before: Callable[[], object] = lambda: None
) -> int:
    """Do the work in a child with a new user namespace, and return its exit code."""
    (unshared, tell_unshared), (mapped, tell_mapped) = os.pipe(), os.pipe()

    def child() -> None:
        os.close(unshared)
        os.close(tell_mapped)
        before()
        kernel.unshare(kernel.NEWUSER)
        os.write(tell_unshared, b".")
        if os.read(mapped, 1):
            work()

    pid = fork(child)
    os.close(tell_unshared)
    os.close(mapped)
    try:
        if os.read(unshared, 1):
            write_maps(pid)
            os.write(tell_mapped, b".")
    finally:
        os.close(unshared)
        os.close(tell_mapped)
        status = os.waitpid(pid, 0)[1]
    return os.waitstatus_to_exitcode(status)


def as_lab_root(*argv: str) -> "subprocess.CompletedProcess[bytes]":
    """Run a host tool with full rights in the outer namespace. Unlike ours, these walk trees of any depth."""
    return subprocess.run(argv, user=0, group=0, cwd="/", env={"PATH": os.defpath}, capture_output=True)
