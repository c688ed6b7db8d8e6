"""Shares the CPU by lab where no cgroup does, with only the means that an ordinary user has.

The kernel shares it among sessions if it has autogroups, and among threads if not. Each container and each terminal is
a session. So the more of a lab's sessions and threads are busy, the lower their priority is set. Priority runs out at a
few of them, and then they are also kept to every second core. The cluster's own programs are left alone.
"""

import contextlib
import math
import os
import time
from collections import Counter, defaultdict
from collections.abc import Iterable

from .processes import Process

CLUSTER_PROGRAMS = (
    *(f"local/bin/{name}" for name in ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler")),
    *("local/bin/kubelet", "local/bin/kube-proxy", "local/bin/coredns", "bin/containerd"),
)
SAMPLES_UNTIL_BUSY, NOTABLE_TICKS = 3, 2
MOST_THREADS_ON_ALL_CORES = 4
CHANGES_IN_A_ROUND = 8
# For one busy session or thread. The cluster's programs run at 5, and so each weighs as much as about 20 busy ones.
SESSION_NICE, THREAD_NICE = 13, 8


def choose_cores(count: int) -> set[int]:
    """Neighbours, so that a lab with two or more has one that busy labs are kept from."""
    cores, first = sorted(os.sched_getaffinity(0)), int.from_bytes(os.urandom(2), "big")
    return {cores[(first + n) % len(cores)] for n in range(count)}


def divided(nice: int, among: int) -> int:
    """The niceness at which so many weigh as much as one does at `nice`. Each step divides a weight by 1.25."""
    return min(nice + round(math.log(among, 1.25)), 19)


class CpuShare:
    def __init__(self, cores: set[int], system: str, init: int) -> None:
        self._cores, self._init = cores, init
        self._cores_when_busy = cores & set(sorted(os.sched_getaffinity(0))[1::2]) or cores
        self._cluster_programs = {_file_id(f"{system}/usr/{name}") for name in CLUSTER_PROGRAMS} - {None}
        self._ticks: dict[int, int] = {}
        self._samples: Counter[int] = Counter()
        """By session: it rises with each sample in which the session is working, and falls with each other."""
        self._session_nice: dict[int, int] = {}
        self._confined: set[int] = set()

    @property
    def quiet(self) -> bool:
        return not self._samples

    def enforce(self, processes: list[Process]) -> None:
        sessions = defaultdict(list)
        for process in processes:
            sessions[process.session].append(process)
        used: Counter[int] = Counter()
        for each in processes:
            used[each.session] += each.ticks - self._ticks.get(each.pid, 0)
        self._ticks = {each.pid: each.ticks for each in processes}
        active = {each.session for each in processes if each.runnable or used[each.session]}
        # A loop that starts short programs can be between two of them whenever it is looked at.
        working = {
            session: max(sum(each.runnable_threads() for each in sessions[session]), used[session] >= NOTABLE_TICKS)
            for session in active
            if not self._is_the_clusters(session)
        }
        self._samples = +Counter(
            {
                session: min(self._samples[session] + (1 if working.get(session) else -1), 2 * SAMPLES_UNTIL_BUSY)
                for session in sessions
            }
        )
        busy = {session for session, samples in self._samples.items() if samples >= SAMPLES_UNTIL_BUSY}
        threads = sum(working.get(session, 0) for session in busy)

        confined = busy if threads > MOST_THREADS_ON_ALL_CORES else set()
        for session in active | self._confined:
            cores = self._cores_when_busy if session in confined else self._cores
            _keep_to(sessions.get(session, ()), cores, exactly=session in self._confined - confined)
        self._confined = confined
        if threads > 1:
            _lower((each for session in busy for each in sessions[session]), divided(THREAD_NICE, threads))
        self._weigh_sessions(sessions, busy)

    def _is_the_clusters(self, session: int) -> bool:
        return session == self._init or _file_id(f"/proc/{session}/exe") in self._cluster_programs

    def _weigh_sessions(self, sessions: dict[int, list[Process]], busy: set[int]) -> None:
        """Unlike a thread's, a session's priority can be given back."""
        self._session_nice = {session: nice for session, nice in self._session_nice.items() if session in sessions}
        wanted = dict.fromkeys(self._session_nice, 0) | dict.fromkeys(busy, divided(SESSION_NICE, len(busy) or 1))
        changes = [session for session, nice in wanted.items() if nice != self._session_nice.get(session, 0)]
        for session in changes[:CHANGES_IN_A_ROUND] if os.path.exists("/proc/self/autogroup") else ():
            time.sleep(0.1)  # the whole host may make ten such changes a second
            with contextlib.suppress(OSError), open(f"/proc/{sessions[session][0].pid}/autogroup", "wb", 0) as file:
                os.write(file.fileno(), b"%d" % wanted[session])
                self._session_nice[session] = wanted[session]


def _file_id(path: str) -> tuple[int, int] | None:
    try:
        found = os.stat(path)
    except OSError:
        return None
    return found.st_dev, found.st_ino


def _keep_to(processes: Iterable[Process], cores: set[int], exactly: bool) -> None:
    """runc gives each container all of the host's cores, and any process may take them for itself."""
    for process in processes:
        for thread in process.threads() if len(cores) < (os.cpu_count() or 1) or exactly else ():
            with contextlib.suppress(OSError):
                if exactly or not os.sched_getaffinity(thread) <= cores:
                    os.sched_setaffinity(thread, cores)


def _lower(processes: Iterable[Process], nice: int) -> None:
    """It cannot be undone, so a terminal's shell is spared while it only waits for its jobs."""
    for process in processes:
        if process.runnable or not (process.has_terminal and process.pid == process.session):
            for thread in process.threads():
                with contextlib.suppress(OSError):
                    if os.getpriority(os.PRIO_PROCESS, thread) < nice:
                        os.setpriority(os.PRIO_PROCESS, thread, nice)
