"""Unpacks tar archives of system files.

`tarfile`'s own filters do not fit: Debian 12's Python has none, and a system has links to absolute paths.
"""

import os
import shutil
import tarfile
from collections.abc import Callable
from pathlib import Path

from .cache import SetupError


def unpack(archive: tarfile.TarFile, root: Path, wanted: Callable[[str], bool] = lambda name: True) -> None:
    """Nothing is written outside `root`. Owners, set-id bits and devices are dropped, and all may read the rest."""
    top = os.path.realpath(root)

    def inside(name: str) -> str:
        folder, base = os.path.split(os.path.normpath(os.path.join(top, name)))
        if not (os.path.realpath(folder) + "/").startswith(top + "/"):
            raise SetupError(f"The archive has a file that would lie outside its folder: {name}")
        return os.path.join(folder, base)

    for member in archive:
        if (name := os.path.normpath(member.name)) == "." or not wanted(name) or member.isdev():
            continue
        path = inside(name)
        os.makedirs(path if member.isdir() else os.path.dirname(path), exist_ok=True)
        if member.isdir():
            continue
        if os.path.lexists(path):
            os.unlink(path)
        if member.issym():
            os.symlink(member.linkname, path)
        elif member.islnk():
            os.link(inside(member.linkname), path, follow_symlinks=False)
        elif source := archive.extractfile(member):
            with open(path, "xb") as file:
                shutil.copyfileobj(source, file, 1 << 20)
            os.chmod(path, 0o755 if member.mode & 0o100 else 0o644)
            os.utime(path, (member.mtime, member.mtime))  # Python's compiled files hold the time of their source
