"""What the backends share: a lab that has a folder, and a process of its own that outlives the server."""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import time
from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import psutil

from graders.api import Refusal
from graders.cluster import until
from graders.messages import LabFault, Message, say
from labapp.labs.interface import LabSpec, LabStatus, Usage
from labapp.runtime.host.supervisor.folder import LabFolder
from labapp.runtime.protocol import wire
from labapp.settings import Settings

from .base import BaseLab

SOURCE_ROOT = Path(__file__).parents[3]
GUEST = SOURCE_ROOT / "labapp/runtime/guest"
SHELL_FILES = GUEST / "shell"


def python_module(module: str, *arguments: str) -> list[str]:
    """The command for one of our standard-library-only programs, with nothing else loaded."""
    return [sys.executable, "-sSP", "-m", module, *arguments]


def launcher() -> Path:
    """Where AppArmor restricts user namespaces, root installs this, with a profile that allows them."""
    return Path(f"/usr/local/libexec/ckad-lab/launcher-{os.getuid()}")


def userns_module(module: str, *arguments: str) -> list[str]:
    """As `python_module`, for a program that makes a user namespace."""
    prefix = [str(launcher())] if os.access(launcher(), os.X_OK) else []
    return [*prefix, *python_module(module, *arguments)]


def python_env() -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(SOURCE_ROOT), "MALLOC_ARENA_MAX": "1"}


class SupervisedLab(BaseLab):
    def __init__(self, path: Path, settings: Settings) -> None:
        self.folder, self.settings = LabFolder(path), settings
        to_agent, to_files = (partial(wire.connect, at) for at in (self.folder.agent_socket, self.folder.files_socket))
        super().__init__(to_agent, to_files, settings.patience)
        self.tie: int | None = None

    @abstractmethod
    def _release(self) -> None:
        """Give up what the lab held, once its processes have gone."""

    def _notice(self, report: wire.Request) -> Message | None:
        return None

    @contextlib.contextmanager
    def claimed(self) -> Iterator[int]:
        """Make the folder, and hold it as alive until the lab's own process has inherited the claim."""
        os.makedirs(self.folder.path, 0o700, exist_ok=True)
        claim = self.folder.claim()
        try:
            yield claim
        finally:
            os.close(claim)

    @contextlib.contextmanager
    def stopped_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException as error:
            filled = self.folder.read("ended") == "disk"  # from a terminal, which opens before the cluster is there
            self.suspend() if self.has_saved_cluster() else self.destroy()
            if filled and isinstance(error, LabFault):
                raise LabFault(self._why_ended("disk")) from error
            if isinstance(error, OSError | Refusal):
                raise LabFault(say("The lab could not start: {cause}", cause=error)) from error
            raise

    def make_workspace(self, spec: LabSpec) -> Path:
        path = spec.workspace or Path(self.folder.path, "workspace")
        path.mkdir(parents=True, exist_ok=True)
        if spec.files:
            _copy_files(spec.files, path)
        return path

    def launch(self, command: Sequence[str], claim: int, tied: bool, env: Mapping[str, str] | None = None) -> None:
        """Run a command that leaves the lab's process behind it and returns."""
        self.renew()
        # A tied lab watches this pipe, which the kernel closes however we end.
        watched, self.tie = os.pipe() if tied else (os.open(os.devnull, os.O_RDONLY), None)
        with open(watched, "rb") as stdin, open(self.folder.log, "ab") as log:
            result = subprocess.run(
                command,
                stdin=stdin,
                stdout=log,
                stderr=log,
                env={**python_env(), **(env or {})},
                cwd="/",
                pass_fds=[claim],
                start_new_session=True,
            )
        if result.returncode:
            raise self.failed_to_start()

    def untie(self) -> None:
        tie, self.tie = self.tie, None
        if tie is not None:
            os.close(tie)

    def failed_to_start(self) -> LabFault:
        cause = Path(self.folder.log).read_text(errors="replace").strip()[-600:]
        return LabFault(say("The lab could not start: {cause} (labapp doctor may say why).", cause=cause))

    def await_condition(self, holds: Callable[[], object], what: str) -> None:
        cause: object = ""
        for _ in until(60 * self.patience, 0.03 * self.patience):
            try:
                if holds():
                    return
            except (LabFault, Refusal) as error:
                cause = error
            if self.folder.read("ended") or not self.folder.alive():
                raise self.failed_to_start()
        raise LabFault(say("The lab could not start: timed out waiting for {what}. {cause}", what=what, cause=cause))

    def renew(self) -> None:
        with contextlib.suppress(FileNotFoundError):
            self.folder.renew_lease(self.settings.lease_seconds)

    def alive(self) -> bool:
        return self.folder.alive()

    def status(self) -> LabStatus:
        if (reason := self.folder.read("ended")) or not self.folder.alive():
            return LabStatus(running=False, notice=self._why_ended(reason))
        try:
            report = self.agent.ask("status")
            terminals = tuple(int(number) for number in report["terminals"])
            return LabStatus(True, self._notice(report), terminals)
        except LabFault as fault:
            return LabStatus(True, fault.message)
        except (KeyError, TypeError, ValueError, OverflowError):
            return LabStatus(True, say("The lab's answers make no sense. Reset it."))

    def usage(self) -> Usage | None:
        if not (self.folder.alive() and (pid := self.folder.read("pid"))):
            return None
        memory, seconds, processes = 0, 0.0, []
        with contextlib.suppress(psutil.Error):
            processes = [supervisor := psutil.Process(pid), *supervisor.children(recursive=True)]
        for process in processes:
            with contextlib.suppress(psutil.Error):
                held = process.memory_info()
                memory += held.rss - getattr(held, "shared", 0)
                seconds += sum(process.cpu_times()[:4])  # with that of its children who have ended
        return Usage(memory, seconds, len(processes))

    def _why_ended(self, reason: str | None) -> Message:
        if reason == "idle":
            return say("The lab was stopped because it was not being used.")
        if reason == "disk":
            return say("The lab was stopped because it wrote more than {cap} MiB.", cap=self.settings.caps.disk_mib)
        return say("The lab was stopped.") if reason == "stopped" else say("The lab stopped unexpectedly.")

    def suspend(self) -> None:
        """If a saved cluster is there already, this one is a copy from a wake that did not finish."""
        if not self.has_saved_cluster():
            for _ in until(60 * self.patience, 0.05):
                if not self.folder.alive():
                    break
                with contextlib.suppress(FileNotFoundError):
                    self.folder.renew_lease(-1)
        self._end_processes()

    def destroy(self) -> None:
        self._end_processes()
        if self.folder.read("config"):
            self._release()
        shutil.rmtree(self.folder.path, ignore_errors=True)

    def _end_processes(self) -> None:
        for number, seconds in ((signal.SIGTERM, 30), (signal.SIGKILL, 10)):
            # While the lock is held the number is still the supervisor's, and not some newer process's.
            if self.folder.alive() and (pid := self.folder.read("pid")):
                with contextlib.suppress(ProcessLookupError):
                    os.kill(pid, number)
            elif self.folder.alive():
                self.folder.renew_lease(-1)
            if any(not self.folder.alive() for _ in until(seconds * self.patience, 0.02)):
                break
        self.untie()
        self.hang_up()


def _copy_files(source: Path, target: Path) -> None:
    """Links are copied as links, and the copies can be written to even if the originals cannot."""
    for entry in source.iterdir():
        copy = target / entry.name
        if entry.is_symlink():
            copy.symlink_to(entry.readlink())
        elif entry.is_dir():
            copy.mkdir(exist_ok=True)
            _copy_files(entry, copy)
        elif entry.is_file():
            shutil.copyfile(entry, copy)
            copy.chmod(0o644 | entry.stat().st_mode & 0o111)


def ended_labs(labs: Path, keep: set[str]) -> list[str]:
    """A folder made a moment ago may not be claimed yet, so it does not count."""

    def ended(path: Path) -> bool:
        try:
            unclaimed = not (path / "alive").exists() and path.stat().st_mtime > time.time() - 60
        except FileNotFoundError:
            return False
        return not unclaimed and not LabFolder(path).alive()

    return [path.name for path in labs.iterdir() if path.name not in keep and ended(path)]
