"""Cache entries that are either whole or absent, however a build ends."""

import contextlib
import fcntl
import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from graders.messages import LabFault

UNUSED_SECONDS = 7 * 24 * 3600
LOG_SECONDS = 10

Report = Callable[[float], None]
"""Takes the share of the work that is done, from 0 to 1."""


class SetupError(LabFault):
    pass


@contextlib.contextmanager
def readable_by_all() -> Iterator[None]:
    """A lab reads the cache's files under ids of its own."""
    umask = os.umask(0o022)
    try:
        yield
    finally:
        os.umask(umask)


@dataclass(frozen=True)
class Entry:
    path: Path

    @classmethod
    def named(cls, cache: Path, name: str, *inputs: Path, extra: str = "") -> "Entry":
        """The entry built from these files as they are now: change one, and it is another entry."""
        digest = hashlib.sha256(extra.encode())
        for file in inputs:
            digest.update(file.read_bytes())
        return cls(cache / f"{name}-{digest.hexdigest()[:12]}")

    @property
    def downloads(self) -> Path:
        """What a build has fetched stays here until it succeeds, so that the next try carries on."""
        return self.path.with_name(self.path.name + ".downloads")

    def ensure(self, build: Callable[[Path], object]) -> Path:
        if self.path.exists():
            with contextlib.suppress(OSError):  # the cache may be read-only
                os.utime(self.path)
            return self.path
        partial = self.path.with_name(self.path.name + ".partial")
        with self.building():
            if not self.path.exists():
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                build(partial)
                shutil.rmtree(self.downloads, ignore_errors=True)
                os.sync()
                partial.rename(self.path)
                self._drop_unused_versions()
        return self.path

    @contextlib.contextmanager
    def building(self) -> Iterator[None]:
        """No other process builds it or adds to it meanwhile."""
        try:
            with readable_by_all():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with self.path.with_name(self.path.name + ".lock").open("w") as lock:
                    fcntl.flock(lock, fcntl.LOCK_EX)
                    yield
        except OSError as error:
            raise SetupError(f"Could not build {self.path}: {error}") from error

    def _drop_unused_versions(self) -> None:
        """Not at once, so that an upgrade can be undone, and never one that a lab still runs from."""
        for other in self.path.parent.glob(f"{self.path.name.partition('-')[0]}-*"):
            unused = other.is_dir() and other.stat().st_mtime < time.time() - UNUSED_SECONDS
            if unused and other != self.path and not _is_mounted(other):
                shutil.rmtree(other, ignore_errors=True)


def _is_mounted(entry: Path) -> bool:
    for mounts in Path("/proc").glob("[0-9]*/mountinfo"):
        with contextlib.suppress(OSError):  # the process has ended
            if f"/{entry.name}".encode() in mounts.read_bytes():
                return True
    return False


@contextlib.contextmanager
def progress(title: str) -> Iterator[Report]:
    """A bar on a terminal. In a log, a line now and a further one every few seconds."""
    console, due = Console(stderr=True), time.monotonic() + LOG_SECONDS

    def log(share: float) -> None:
        nonlocal due
        if time.monotonic() > due:
            due = time.monotonic() + LOG_SECONDS
            console.print(f"{title}: {share:.0%}")

    if not console.is_terminal:
        console.print(f"{title} ...")
        yield log
        return
    columns = (TextColumn("{task.description:<43}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console) as bar:
        task = bar.add_task(title, total=None)
        yield lambda share: bar.update(task, total=1, completed=min(share, 0.99))
        bar.update(task, total=1, completed=1)
