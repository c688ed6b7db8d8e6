"""Kubernetes and its companions, from conda-forge. `python -m labapp.labs.toolchain.conda` rewrites the lock."""

import asyncio
import hashlib
import json
import platform
import shutil
from functools import partial
from pathlib import Path
from typing import BinaryIO, TypedDict

from . import prelink
from .cache import Entry, Report, SetupError, progress

CHANNEL = "conda-forge"
LOCK = Path(__file__).with_name("conda-lock.json")
LOCKED_MACHINE = "x86_64"

# Each package, its version, and the files that labs take from it.
WANTED = {
    "kubernetes-server=1.34.3": ["bin/kube-apiserver", "bin/kube-controller-manager", "bin/kube-scheduler"],
    "kubernetes-node=1.34.3": ["bin/kubelet", "bin/kube-proxy"],
    "kubernetes-client=1.34.3": ["bin/kubectl", "bin/kubectl-convert"],
    "etcd=3.4.16": ["bin/etcd"],
    "runc=1.4.1": ["bin/runc"],
    "libseccomp=2.6.0": ["lib/libseccomp.so.2"],
    "coredns=1.8.4": ["bin/coredns"],
    "kubernetes-helm=3.19.0": ["bin/helm"],
    "kustomize=5.7.1": ["bin/kustomize"],
    "go-yq=4.53.2": ["bin/yq"],
}


class Package(TypedDict):
    file: str
    sha256: str
    size: int


def entry(cache: Path) -> Entry:
    return Entry.named(cache, "tools", LOCK, Path(prelink.__file__), extra=repr(WANTED) + platform.machine())


def ensure(cache: Path) -> Path:
    """A folder with `bin/` and `lib/`."""
    return entry(cache).ensure(partial(_build, downloads=cache / "downloads"))


def _build(target: Path, downloads: Path) -> None:
    from rattler import Channel
    from rattler.package_streaming import extract

    with progress("Fetching Kubernetes and its tools") as report:
        packages = json.loads(LOCK.read_text()) if platform.machine() == LOCKED_MACHINE else asyncio.run(solve())
        archives = fetch(Channel(CHANNEL).base_url, list(packages.values()), downloads, report)
    unpacked = target / "unpacked"
    for spec, archive in zip(packages, archives, strict=True):
        extract(archive, unpacked)
        for name in WANTED[spec]:
            (target / name).parent.mkdir(exist_ok=True)
            (unpacked / name).resolve().rename(target / name)
            (target / name).chmod(0o755)
            prelink.prelink(target / name)
        shutil.rmtree(unpacked)
    for archive in archives:
        archive.unlink()


class _Counting:
    def __init__(self, file: BinaryIO, report: Report) -> None:
        self.file, self.report = file, report

    def write(self, chunk: bytes) -> None:
        self.file.write(chunk)
        self.report(self.file.tell())


def fetch(base_url: str, packages: list[Package], downloads: Path, report: Report) -> list[Path]:
    """Download the packages, keeping those that an interrupted run had finished."""
    from rattler import Client
    from rattler.package_streaming import download_to_writer

    downloads.mkdir(exist_ok=True)
    total, done, paths = sum(package["size"] for package in packages), 0, []

    def report_bytes(count: float) -> None:
        report((done + count) / total)

    for package in packages:
        path = downloads / Path(package["file"]).name
        if not _matches(path, package):
            try:
                with path.open("wb") as file:
                    writer = _Counting(file, report_bytes)
                    asyncio.run(download_to_writer(Client(), base_url + package["file"], writer))
            except Exception as error:  # rattler's errors have no common base
                raise SetupError(
                    f"Could not download {path.name}: {error}. Check the network and try again."
                ) from error
            if not _matches(path, package):
                path.unlink()
                raise SetupError(f"{path.name} does not have the checksum in the lock, so it was thrown away.")
        done += package["size"]
        paths.append(path)
    return paths


def _matches(path: Path, package: Package) -> bool:
    if not path.exists():
        return False
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == package["sha256"]


async def solve() -> dict[str, Package]:
    """The builds of the wanted versions for this machine."""
    import rattler

    try:
        records = await rattler.solve([CHANNEL], list(WANTED), virtual_packages=rattler.VirtualPackage.detect())
    except Exception as error:
        raise SetupError(f"{CHANNEL} has no usable build of the lab's tools for this machine: {error}") from error
    found = {
        record.name.normalized: Package(
            file=f"{record.subdir}/{record.file_name}", sha256=(record.sha256 or b"").hex(), size=record.size or 1
        )
        for record in records
    }
    return {spec: found[spec.partition("=")[0]] for spec in WANTED}


if __name__ == "__main__":
    LOCK.write_text(json.dumps(asyncio.run(solve()), indent=2) + "\n")
