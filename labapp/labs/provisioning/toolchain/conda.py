"""Kubernetes and its companions for x86-64, from conda-forge. Run this module to rewrite the lock."""

import asyncio
import json
import tempfile
from pathlib import Path

from . import download

CHANNEL = "conda-forge"
LOCK = Path(__file__).with_name("conda-lock.json")
KUBERNETES = "1.34.3"

# Each package, its version, and the programs that labs take from it.
WANTED = {
    f"kubernetes-server={KUBERNETES}": ["kube-apiserver", "kube-controller-manager", "kube-scheduler"],
    f"kubernetes-node={KUBERNETES}": ["kubelet", "kube-proxy"],
    f"kubernetes-client={KUBERNETES}": ["kubectl", "kubectl-convert"],
    "etcd=3.4.16": ["etcd"],
    "runc=1.4.1": ["runc"],
    "coredns=1.8.4": ["coredns"],
    "kubernetes-helm=3.19.0": ["helm"],
    "kustomize=5.7.1": ["kustomize"],
    "go-yq=4.53.2": ["yq"],
}


def versions() -> dict[str, str]:
    return {program: spec.partition("=")[2] for spec, programs in WANTED.items() for program in programs}


def files(mirror: str) -> dict[download.File, list[str]]:
    """Each download, and the programs in it."""
    from rattler import Channel

    base = f"{mirror}/" if mirror else Channel(CHANNEL).base_url
    return {
        download.File(base + locked["file"], locked["sha256"], locked["size"]): WANTED[spec]
        for spec, locked in json.loads(LOCK.read_text()).items()
    }


def extract(file: download.File, path: Path, programs: list[str], target: Path) -> None:
    from rattler.package_streaming import extract

    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        (named := Path(folder, file.url.rpartition("/")[2])).symlink_to(path)  # the name tells rattler the format
        extract(named, Path(folder, "files"))
        for name in programs:
            Path(folder, "files/bin", name).resolve().rename(target / name)


async def _solve() -> dict[str, dict[str, object]]:
    import rattler

    virtual = rattler.VirtualPackage.detect()
    records = await rattler.solve([CHANNEL], list(WANTED), platforms=["linux-64", "noarch"], virtual_packages=virtual)
    found: dict[str, dict[str, object]] = {
        record.name.normalized: {
            "file": f"{record.subdir}/{record.file_name}",
            "sha256": (record.sha256 or b"").hex(),
            "size": record.size,
        }
        for record in records
    }
    return {spec: found[spec.partition("=")[0]] for spec in WANTED}


if __name__ == "__main__":
    LOCK.write_text(json.dumps(asyncio.run(_solve()), indent=2) + "\n")
