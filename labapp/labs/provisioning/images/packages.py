"""Debian's packages, fetched and unpacked for the stand-ins that need more than the lab's own system has."""

import tempfile
from fnmatch import fnmatch
from pathlib import Path

from labapp.labs.provisioning.toolchain import download, system
from labapp.labs.provisioning.toolchain.cache import Report
from labapp.settings import Settings

SKIPPED = ("usr/share/man/*", "usr/share/doc/*.gz", "usr/share/bash-completion/*")


class Packages:
    def __init__(self, settings: Settings, downloads: Path, scratch: Path, report: Report) -> None:
        from labapp.labs.provisioning.toolchain import debian

        self._downloads, self._scratch, self._report = downloads, scratch, report
        self._index = debian.Index((each.mirror, each.packages(downloads)) for each in system.releases(settings))
        self._install = debian.install

    def unpack(self, wanted: str, present: str = "", without: str = "", skipped: tuple[str, ...] = ()) -> Path:
        """A new folder with these packages and all that they depend on, less what those `present` bring."""
        there = self._index.resolve(", ".join(present.split())) if present else {}
        packages = self._index.resolve(", ".join([*present.split(), *wanted.split()]), without.split())
        folder = Path(tempfile.mkdtemp(dir=self._scratch))

        def install(_: download.File, path: Path) -> None:
            self._install(path, folder, lambda name: not any(fnmatch(name, glob) for glob in (*SKIPPED, *skipped)))

        files = [package.file for name, package in packages.items() if name not in there]
        download.fetch_all(f"Fetching {wanted.split()[0]}", files, self._downloads, install, self._report)
        return folder
