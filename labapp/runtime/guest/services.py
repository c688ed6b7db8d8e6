"""The cluster's programs, restarted when they die."""

import contextlib
import os
import subprocess
import time
from collections.abc import Mapping, Sequence

from labapp.runtime.protocol import wire

from .processes import Processes, Started

LOGS = "/var/log/lab"
MAX_LOG = 8 << 20
STEADY_SECONDS = 10


def _give_way(pid: int) -> None:
    """Where the kernel shares the CPU among sessions, a process's own niceness counts only within its session."""
    for _ in range(100):
        try:
            with open(f"/proc/{pid}/autogroup", "wb", buffering=0) as file:
                os.write(file.fileno(), b"5")
        except BlockingIOError:  # the whole host may make ten such changes a second
            time.sleep(0.1)
            continue
        except OSError:
            pass
        return


class Service:
    def __init__(
        self, processes: Processes, name: str, argv: Sequence[str], env: Mapping[str, str], started: Started | None
    ) -> None:
        self._processes, self._argv, self._env, self._started = processes, argv, env, started
        self.name = name
        self._log = f"{LOGS}/{name}.log"
        self._running = False
        self._restarts = 0
        self._died_at: float | None = None
        self._pid: int | None = None

    def start(self) -> None:
        self._running = True
        wire.background(self._keep_running)

    def _keep_running(self) -> None:
        delay = 0.2
        while True:
            began = time.monotonic()
            try:
                os.makedirs(LOGS, exist_ok=True)
                with open(self._log, "ab") as log:
                    child = self._processes.spawn(
                        self._argv, self._env, self._started, cwd="/", stdout=log, stderr=subprocess.STDOUT
                    )
                self._running, self._pid = True, child.process.pid
                with contextlib.suppress(RuntimeError):  # no thread is to be had, and this one must go on
                    wire.background(_give_way, child.process.pid)
                while not child.ended.wait(30):
                    self._trim_log()
            except OSError as error:
                print(f"{self.name}: {error}", flush=True)
            self._running, self._died_at = False, time.monotonic()
            self._restarts += 1
            delay = 0.2 if self._died_at - began > STEADY_SECONDS else min(delay * 2, 5)
            time.sleep(delay)

    def allow_late_timers(self, milliseconds: int | None) -> None:
        """Waking up is most of what an idle program costs. The kernel then serves several of its timers at once."""
        with contextlib.suppress(OSError):  # it has ended, and the next will do without
            for thread in os.listdir(f"/proc/{self._pid}/task") if milliseconds else ():
                with open(f"/proc/{thread}/timerslack_ns", "w") as file:
                    file.write(f"{milliseconds}000000")

    def _trim_log(self) -> None:
        if os.path.exists(self._log) and os.path.getsize(self._log) > MAX_LOG:
            os.truncate(self._log, 0)

    def status(self) -> dict[str, object]:
        """A program that died a moment ago is not yet trusted to be working."""
        shaky = self._died_at is not None and time.monotonic() - self._died_at < STEADY_SECONDS
        return {"name": self.name, "steady": self._running and not shaky, "restarts": self._restarts}
