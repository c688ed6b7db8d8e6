"""One look at a lab's processes, for the limits that no cgroup enforces."""

import contextlib
import os
from typing import NamedTuple

PAGE = os.sysconf("SC_PAGE_SIZE")


class Process(NamedTuple):
    pid: int
    name: str
    runnable: bool
    """Of its first thread."""
    session: int
    has_terminal: bool
    ticks: int
    """CPU time, with that of its children who have ended."""
    thread_count: int
    resident: int

    def threads(self) -> list[int]:
        try:
            return list(map(int, os.listdir(f"/proc/{self.pid}/task")))
        except OSError:
            return []

    def runnable_threads(self) -> int:
        if self.thread_count == 1:
            return int(self.runnable)
        return sum(thread.runnable for thread in _read(f"/proc/{self.pid}/task"))


def sample() -> list[Process]:
    """All but the caller."""
    return [process for process in _read("/proc") if process.pid != os.getpid()]


def _read(folder: str) -> list[Process]:
    """proc_pid_stat(5) has the fields."""
    found = []
    with contextlib.suppress(OSError):
        for pid in filter(str.isdigit, os.listdir(folder)):
            with contextlib.suppress(OSError, IndexError), open(f"{folder}/{pid}/stat", "rb", buffering=0) as file:
                head, _, tail = file.read(1024).rpartition(b")")
                name, field = head.partition(b"(")[2].decode(errors="replace"), tail.split()
                state = field[0] == b"R", int(field[3]), field[4] != b"0"
                found.append(
                    Process(int(pid), name, *state, sum(map(int, field[11:15])), int(field[17]), int(field[21]) * PAGE)
                )
    return found
