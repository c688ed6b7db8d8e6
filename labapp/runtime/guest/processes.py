"""Child processes. Process 1 must reap orphans too, so one loop collects every exit."""

import contextlib
import os
import signal
import subprocess
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any

Started = Callable[[int], None]
"""Told the id of a process that has just been started."""


class Child:
    def __init__(self, process: "subprocess.Popen[bytes]") -> None:
        self.process = process
        self.ended = threading.Event()

    def wait(self) -> int:
        """The exit status, as a shell would give it."""
        self.ended.wait()
        code = self.process.returncode
        return code if code >= 0 else 128 - code

    def signal_group(self, number: int = signal.SIGKILL) -> None:
        if not self.ended.is_set():
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, number)


class Processes:
    def __init__(self) -> None:
        self._children: dict[int, Child] = {}
        self._lock, self._spawned = threading.Lock(), threading.Event()

    def spawn(
        self, argv: Sequence[str], env: Mapping[str, str], started: Started | None = None, **options: Any
    ) -> Child:
        options = {"stdin": subprocess.DEVNULL, "start_new_session": True, **options}
        with self._lock:
            child = Child(subprocess.Popen(argv, env=env, **options))
            self._children[child.process.pid] = child
        self._spawned.set()
        if started:
            started(child.process.pid)
        return child

    def output(self, argv: Sequence[str], env: Mapping[str, str]) -> bytes:
        child = self.spawn(argv, env, stdout=subprocess.PIPE)
        assert child.process.stdout is not None
        with child.process.stdout as stream:
            return stream.read()

    def reap_forever(self) -> None:
        while True:
            self._spawned.clear()  # before looking, so that a child made meanwhile is not missed
            try:
                os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOWAIT)
            except ChildProcessError:
                self._spawned.wait()
                continue
            with self._lock, contextlib.suppress(ChildProcessError):
                pid, status = os.waitpid(-1, os.WNOHANG)
                if child := self._children.pop(pid, None):
                    child.process.returncode = os.waitstatus_to_exitcode(status)
                    child.ended.set()
