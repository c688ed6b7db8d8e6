"""What grading needs from a lab, whichever backend runs it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from .api import Api
from .messages import Message, Problem

GRADER_USER = "labapp"
"""Who the scripts that `Cluster.run` runs are to the API."""


@dataclass(frozen=True)
class Completed:
    status: int
    stdout: str
    stderr: str


class FileError(Problem):
    """A workspace file cannot be used. `reason` is "missing" when there is none, "changed" on a clash."""

    def __init__(self, message: Message, reason: str) -> None:
        super().__init__(message)
        self.reason = reason


class Files(Protocol):
    def names(self) -> list[str]: ...

    def read(self, name: str) -> bytes: ...

    def write(self, name: str, data: bytes, replacing: str = "*") -> None:
        """Write, if the file is still the version `replacing`: "" for no file, "*" for any."""

    def set_aside(self) -> None:
        """Move the files out of the way, deleting none."""


class Cluster(Protocol):
    @property
    def api(self) -> Api: ...

    @property
    def files(self) -> Files: ...

    @property
    def patience(self) -> int:
        """How many times longer than usual to wait, on a slow machine."""

    def run(self, script: str, timeout: float = 60) -> Completed:
        """Run a bash script in the workspace, with credentials that the learner's own settings do not affect."""

    def own_namespace(self, name: str) -> None:
        """Make sure that the namespace exists and is the lab's to change."""

    def settle(self) -> None:
        """Return once the lab's add-ons have acted on every object that exists now."""

    def release_commands(self) -> None:
        """Let the commands run that the learner typed while the lab was starting."""

    def fault(self) -> Message | None:
        """What is wrong with the lab itself, if anything."""


def until(seconds: float, interval: float = 0.2, back_off: bool = False) -> Iterator[bool]:
    """Drive a polling loop. Yields at least once, and True on the last round before the deadline.

    With `back_off`, a slow round is followed by a longer pause, so that polling does not take a busy machine's CPU.
    """
    deadline = time.monotonic() + seconds
    while not (last := (began := time.monotonic()) >= deadline):
        yield last
        time.sleep(max(interval, min(10 * (time.monotonic() - began), 1) if back_off else 0))
    yield True
