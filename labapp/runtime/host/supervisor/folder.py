"""A lab's folder on the host: all that the server and the supervisor share. Only `root/` is seen from inside."""

import contextlib
import fcntl
import json
import os
import time
from typing import Any


class LabFolder:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.fspath(path)
        self.root = f"{self.path}/root"
        self.kept = f"{self.path}/kept"
        """The root of a lab that is asleep. A wake works on a copy of it."""
        self.outdated = f"{self.path}/outdated"
        """What `kept` is renamed to once a wake has succeeded, until it is deleted."""
        self.home = f"{self.path}/home"
        """What the supervisor mounts here appears in the lab as its workspace."""
        self.agent_socket = f"{self.path}/agent.sock"
        self.files_socket = f"{self.path}/files.sock"
        self.log = f"{self.path}/log"

    def read(self, name: str) -> Any:
        """One of the folder's JSON notes, or None."""
        try:
            with open(f"{self.path}/{name}.json") as file:
                return json.load(file)
        except FileNotFoundError:
            return None

    def write(self, name: str, value: object) -> None:
        draft = f"{self.path}/{name}.{os.urandom(4).hex()}"
        with open(draft, "w") as file:
            json.dump(value, file)
        os.replace(draft, f"{self.path}/{name}.json")

    def forget_last_run(self) -> None:
        for name in ("agent.sock", "files.sock", "ended.json", "pid.json", "killed.json", "log"):
            with contextlib.suppress(FileNotFoundError):
                os.unlink(f"{self.path}/{name}")

    def renew_lease(self, seconds: float) -> None:
        """The lease is a file's time, so renewing it needs no free disk."""
        with open(f"{self.path}/lease", "a") as file:
            os.utime(file.fileno(), (time.time(), time.time() + seconds))

    def lease_lapsed(self) -> bool:
        try:
            return os.stat(f"{self.path}/lease").st_mtime < time.time()
        except FileNotFoundError:
            return True

    def claim(self) -> int:
        """A descriptor that marks the lab as alive for as long as any process holds it."""
        descriptor = os.open(f"{self.path}/alive", os.O_CREAT | os.O_RDWR, 0o600)
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        return descriptor

    def alive(self) -> bool:
        with contextlib.suppress(FileNotFoundError), open(f"{self.path}/alive") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False
