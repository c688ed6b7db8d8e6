"""Keeps a lab usable at its limit of processes and threads.

Pods are refused first and shells next, so the control plane and process 1 can still start threads. The kernel holds a
process to its own limit only among those of its user, so pods of other users may take the rest. Then one is killed.
"""

import contextlib
import os
import resource
import signal
import time
from collections import defaultdict

MAX_RESERVE = 256
NOTICE_SECONDS = 10
FOR_A_TERMINAL = 16


class ProcessLimit:
    def __init__(self) -> None:
        self._cap = resource.getrlimit(resource.RLIMIT_NPROC)[1]
        self._reserve = min(self._cap // 4, MAX_RESERVE)
        self._reached_at = float("-inf")

    def hold_pods(self, runtime: int) -> None:
        """Given the process that starts them."""
        self._hold(runtime, self._cap - self._reserve)

    def hold_shell(self, shell: int) -> None:
        """One that opens after another shell has used up its share gets a little more, to end the culprit with."""
        share = self._cap - self._reserve // 2
        self._hold(shell, min(max(share, sum(_threads().values()) + self._reserve // 4), self._cap))

    def _hold(self, pid: int, limit: int) -> None:
        with contextlib.suppress(OSError):  # it has ended already
            resource.prlimit(pid, resource.RLIMIT_NPROC, (limit, self._cap))

    def reached(self) -> bool:
        """Now or a moment ago. What is refused ends and tries again, so the count stays a little short of the limit."""
        if sum(_threads().values()) >= self._cap - self._reserve * 9 // 8:
            self._reached_at = time.monotonic()
        return time.monotonic() < self._reached_at + NOTICE_SECONDS

    def make_room(self) -> None:
        """If not even a terminal would fit, kill the container that has the most threads."""
        threads = _threads()
        if sum(threads.values()) <= self._cap - min(FOR_A_TERMINAL, self._reserve // 8):
            return
        self._reached_at = time.monotonic()
        containers = defaultdict(list)
        for pid in threads:
            with contextlib.suppress(OSError):
                containers[os.readlink(f"/proc/{pid}/ns/pid")].append(pid)
        containers.pop(os.readlink("/proc/self/ns/pid"), None)
        largest = max(containers.values(), key=lambda pids: sum(threads[pid] for pid in pids), default=[])
        for pid in largest:
            with contextlib.suppress(OSError):
                os.kill(pid, signal.SIGKILL)
        deadline = time.monotonic() + 2
        while time.monotonic() < deadline and any(os.path.exists(f"/proc/{pid}") for pid in largest):
            time.sleep(0.02)


def _threads() -> dict[int, int]:
    """By process."""
    counts = {}
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError):
            counts[int(pid)] = os.stat(f"/proc/{pid}/task").st_nlink - 2
    return counts
