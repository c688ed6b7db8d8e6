"""A learner's files. The learner controls every name in here, so no link is followed and only plain files are opened.

Supervisors load this module, so it imports only the standard library.
"""

import contextlib
import errno
import os
import stat
import threading
import time
import zlib
from collections.abc import Callable, Iterator

from labapp.runtime.protocol import wire

MAX_FILE = 256 << 10
MAX_LISTED = 500
MAX_DEPTH = 6
PREVIOUS = ".previous"
ANY_VERSION, NO_FILE = "*", ""

_FOLDER = os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW
_REASONS = {
    errno.ENOENT: "missing",
    errno.ELOOP: "link",
    errno.ENOTDIR: "link",
    errno.ENXIO: "special",
    errno.EISDIR: "special",
    errno.ENAMETOOLONG: "name",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
}


class FileProblem(Exception):
    """Why a file cannot be used: missing, link, special, large, name, changed, full or unreadable."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def version_of(data: bytes) -> str:
    """Tells a file from what it was. It guards against accidents, not forgery."""
    return f"{len(data):x}-{zlib.crc32(data):x}-{zlib.adler32(data):x}"


class Workspace:
    def __init__(self, path: str | os.PathLike[str], owner: int = -1) -> None:
        self._path, self._owner = path, owner
        self._writing = threading.Lock()

    @contextlib.contextmanager
    def _locate(self, name: str, make_folders: bool = False) -> Iterator[tuple[int, str]]:
        *folders, leaf = parts = name.split("/")
        if any(part in ("", ".", "..") or not part.isprintable() for part in parts):
            raise FileProblem("name")
        try:
            with contextlib.ExitStack() as stack:
                folder = os.open(self._path, _FOLDER)
                stack.callback(os.close, folder)
                for part in folders:
                    if make_folders:
                        with contextlib.suppress(FileExistsError):
                            os.mkdir(part, 0o755, dir_fd=folder)
                            os.chown(part, self._owner, self._owner, dir_fd=folder, follow_symlinks=False)
                    folder = os.open(part, _FOLDER, dir_fd=folder)
                    stack.callback(os.close, folder)
                yield folder, leaf
        except OSError as error:
            raise FileProblem(_REASONS.get(error.errno or 0, "unreadable")) from error

    def read(self, name: str) -> bytes:
        with self._locate(name) as (folder, leaf):
            descriptor = os.open(leaf, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK | os.O_NOCTTY, dir_fd=folder)
            try:
                if not stat.S_ISREG(os.fstat(descriptor).st_mode):
                    raise FileProblem("special")
                with open(descriptor, "rb", closefd=False) as file:
                    data = file.read(MAX_FILE + 1)
            finally:
                os.close(descriptor)
        if len(data) > MAX_FILE:
            raise FileProblem("large")
        return data

    def write(self, name: str, data: bytes, replacing: str = ANY_VERSION) -> None:
        """Replace the file whole, provided that it is still the version `replacing`."""
        if len(data) > MAX_FILE:
            raise FileProblem("large")
        draft = f".saving-{os.urandom(6).hex()}"
        with self._writing, self._locate(name, make_folders=True) as (folder, leaf):
            try:
                with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644, dir_fd=folder), "wb") as file:
                    file.write(data)
                    file.flush()
                    os.fchown(file.fileno(), self._owner, self._owner)
                    with contextlib.suppress(FileNotFoundError):
                        if stat.S_ISREG(mode := os.lstat(leaf, dir_fd=folder).st_mode):
                            os.fchmod(file.fileno(), mode & 0o777)
                    os.fsync(file.fileno())
                if replacing not in (ANY_VERSION, self._version(name)):
                    raise FileProblem("changed")
                os.rename(draft, leaf, src_dir_fd=folder, dst_dir_fd=folder)
            finally:
                with contextlib.suppress(FileNotFoundError):
                    os.unlink(draft, dir_fd=folder)

    def _version(self, name: str) -> str:
        try:
            return version_of(self.read(name))
        except FileProblem as problem:
            if problem.reason == "missing":
                return NO_FILE
            raise

    def names(self) -> list[str]:
        """The plain files, hidden ones apart, shallowest first."""
        found: list[str] = []
        folders, budget = [""], MAX_LISTED * 10
        for prefix in folders:
            with (
                contextlib.suppress(FileProblem),
                self._locate(f"{prefix}-") as (folder, _),
                os.scandir(folder) as scan,
            ):
                entries = [entry for _, entry in zip(range(budget), scan, strict=False)]
                budget -= len(entries)
                for entry in sorted(entries, key=lambda entry: entry.name):
                    if entry.name.startswith(".") or not entry.name.isprintable():
                        continue
                    if entry.is_file(follow_symlinks=False):
                        found.append(prefix + entry.name)
                    elif entry.is_dir(follow_symlinks=False) and prefix.count("/") < MAX_DEPTH:
                        folders.append(f"{prefix}{entry.name}/")
        return found[:MAX_LISTED]

    def set_aside(self) -> None:
        """Move everything but hidden files into a new folder under `.previous`."""
        stamp = time.strftime("%Y-%m-%dT%H-%M-%S") + f"-{os.urandom(2).hex()}"
        with self._writing, self._locate("-") as (top, _):
            for name in os.listdir(top):
                if not name.startswith("."):
                    with self._locate(f"{PREVIOUS}/{stamp}/-", make_folders=True) as (target, _):
                        os.rename(name, name, src_dir_fd=top, dst_dir_fd=target)


def handlers(files: Workspace) -> dict[str, Callable[[wire.Channel, wire.Request], None]]:
    """Serve a workspace to the server, which lacks the rights to the files of a running lab."""

    def answer(channel: wire.Channel, request: wire.Request) -> None:
        data, names = channel.receive()[1], []
        try:
            if request["op"] == "read":
                data = files.read(request["name"])
            elif request["op"] == "write":
                files.write(request["name"], data, request["replacing"])
            elif request["op"] == "set-aside":
                files.set_aside()
            else:
                names = files.names()
        except FileProblem as problem:
            channel.send_json(problem=problem.reason)
        else:
            channel.send_json(names=names)
            channel.send(wire.DATA, data if request["op"] == "read" else b"")

    return dict.fromkeys(("read", "write", "names", "set-aside"), answer)
