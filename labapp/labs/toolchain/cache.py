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

Report = Callable[[float], None]
"""Takes the share of the work that is done, from 0 to 1."""


class SetupError(LabFault):
    pass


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

    def ensure(self, build: Callable[[Path], None]) -> Path:
        if self.path.exists():
            with contextlib.suppress(OSError):  # the cache may be read-only
                os.utime(self.path)
            return self.path
        partial = self.path.with_name(self.path.name + ".partial")
        umask = os.umask(0o022)  # a lab reads these files under ids of its own
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.with_name(self.path.name + ".lock").open("w") as lock:
                fcntl.flock(lock, fcntl.LOCK_EX)
                if not self.path.exists():
                    shutil.rmtree(partial, ignore_errors=True)
                    partial.mkdir()
                    build(partial)
                    os.sync()
                    partial.rename(self.path)
                    self._drop_unused_versions()
        except OSError as error:
            raise SetupError(f"Could not build {self.path}: {error}") from error
        finally:
            os.umask(umask)
        return self.path

    def _drop_unused_versions(self) -> None:
        """Not at once: labs started before an upgrade still run from the old entry."""
        for other in self.path.parent.glob(f"{self.path.name.partition('-')[0]}-*"):
            if other.is_dir() and other.stat().st_mtime < time.time() - UNUSED_SECONDS and other != self.path:
                shutil.rmtree(other, ignore_errors=True)


@contextlib.contextmanager
def progress(title: str) -> Iterator[Report]:
    console = Console(stderr=True)
    if not console.is_terminal:
        console.print(f"{title} ...")
    columns = (TextColumn("{task.description:<36}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn())
    with Progress(*columns, console=console, disable=not console.is_terminal) as bar:
        task = bar.add_task(title, total=1)
        yield lambda share: bar.update(task, completed=share)
        bar.update(task, completed=1)
