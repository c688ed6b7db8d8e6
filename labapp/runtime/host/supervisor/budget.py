"""Holds a lab to its disk cap, and to its memory cap where no cgroup does. Both are sampled, so neither is exact."""

import contextlib
import os
import signal
import time

from . import ids
from .processes import PAGE, Process

RECOUNT_SECONDS = 60


class Memory:
    def __init__(self, cap_mib: int) -> None:
        self._cap = cap_mib << 20

    def enforce(self, processes: list[Process]) -> str | None:
        """Over the cap, kill the largest process, as the kernel would, and return its name."""
        if sum(process.resident for process in processes) <= self._cap:
            return None
        sizes = {}
        for process in processes:
            with contextlib.suppress(OSError), open(f"/proc/{process.pid}/statm") as file:
                _, resident, shared, *_ = map(int, file.read().split())
                sizes[process] = (resident - shared) * PAGE
        if sum(sizes.values()) <= self._cap:
            return None
        largest = max(sizes, key=sizes.__getitem__)
        with contextlib.suppress(OSError):
            os.kill(largest.pid, signal.SIGKILL)
            return largest.name
        return None


class Disk:
    def __init__(self, cap_mib: int, root: str, workspace: str) -> None:
        self._cap, self._folders = cap_mib << 20, (root, workspace)
        self._used, self._free, self._counted_at = 0, self._free_now(), time.monotonic()
        self._workspace_at_start = self._count(workspace)

    def _free_now(self) -> int:
        disk = os.statvfs(self._folders[0])
        return disk.f_bfree * disk.f_frsize

    @staticmethod
    def _count(*folders: str) -> int:
        lines = ids.as_lab_root("du", "-s0xB1", *folders).stdout.split(b"\0")
        return sum(int(line.split()[0]) for line in lines if line)

    def exceeded(self) -> bool:
        """Counting is dear, so it waits until the whole disk has lost enough room for the cap to be in reach."""
        free = self._free_now()
        if self._used + self._free - free > self._cap or time.monotonic() - self._counted_at > RECOUNT_SECONDS:
            self._used, self._free, self._counted_at = self._count(*self._folders), free, time.monotonic()
        # A workspace that filled one lab must not keep its owner out of the next, where they can empty it.
        return self._used > max(self._cap, self._workspace_at_start + self._cap // 4)
