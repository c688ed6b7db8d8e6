"""Kubernetes, etcd, CoreDNS, runc, Helm, Kustomize and yq, from whichever source has them for these settings."""

import platform
from functools import partial
from pathlib import Path

from labapp.settings import Settings

from . import conda, download, prelink, upstream
from .cache import Entry


def kubernetes_version(settings: Settings) -> str:
    return settings.kubernetes_version or conda.KUBERNETES


def from_conda(settings: Settings) -> bool:
    """conda-forge has no other version that labs can use, and no build for arm64."""
    return platform.machine() == "x86_64" and kubernetes_version(settings) == conda.KUBERNETES


def versions(settings: Settings) -> dict[str, str]:
    return conda.versions() if from_conda(settings) else upstream.versions(kubernetes_version(settings))


def files(settings: Settings) -> dict[download.File, list[str]]:
    """Each download, and the programs in it."""
    if from_conda(settings):
        return conda.files(settings.conda_mirror)
    return upstream.files(kubernetes_version(settings), settings.release_mirror)


def entry(settings: Settings) -> Entry:
    identity = repr(versions(settings)) + platform.machine()
    return Entry.named(settings.cache_dir, "tools", conda.LOCK, Path(prelink.__file__), extra=identity)


def ensure(settings: Settings) -> Path:
    """A folder with `bin/`."""
    return entry(settings).ensure(partial(_build, settings=settings))


def _build(target: Path, settings: Settings) -> None:
    (folder := target / "bin").mkdir()
    wanted, extract = files(settings), conda.extract if from_conda(settings) else upstream.extract

    def install(file: download.File, path: Path) -> None:
        extract(file, path, wanted[file], folder)
        for name in wanted[file]:
            (folder / name).chmod(0o755)
            prelink.prelink(folder / name)

    download.fetch_all("Fetching Kubernetes and its tools", list(wanted), entry(settings).downloads, install)
