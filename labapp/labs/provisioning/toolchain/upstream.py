"""Kubernetes and its companions from their projects' own releases: for arm64, and for another Kubernetes version."""

import platform
import re
import shutil
import tarfile
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from . import ARCHITECTURES, download
from .cache import SetupError

KUBERNETES = (
    *("kube-apiserver", "kube-controller-manager", "kube-scheduler"),
    *("kubelet", "kube-proxy", "kubectl", "kubectl-convert"),
)


@dataclass(frozen=True)
class Asset:
    """A program, bare or in a gzipped tar archive. Paths may hold `{version}` and `{arch}`."""

    version: str
    folder: str
    name: str
    checksums: str
    """The file beside it that has its hash. `{name}` is its own name."""


def _github(project: str, tag: str = "v{version}") -> str:
    return f"github.com/{project}/releases/download/{tag}"


def _assets(kubernetes: str) -> dict[str, Asset]:
    release = "dl.k8s.io/release/v{version}/bin/linux/{arch}"
    kustomize = _github("kubernetes-sigs/kustomize", "kustomize/v{version}")
    return {name: Asset(kubernetes, release, name, "{name}.sha256") for name in KUBERNETES} | {
        "etcd": Asset("3.5.24", _github("etcd-io/etcd"), "etcd-v{version}-linux-{arch}.tar.gz", "SHA256SUMS"),
        "runc": Asset("1.4.1", _github("opencontainers/runc"), "runc.{arch}", "runc.sha256sum"),
        "coredns": Asset("1.11.1", _github("coredns/coredns"), "coredns_{version}_linux_{arch}.tgz", "{name}.sha256"),
        "helm": Asset("3.19.0", "get.helm.sh", "helm-v{version}-linux-{arch}.tar.gz", "{name}.sha256sum"),
        "kustomize": Asset("5.7.1", kustomize, "kustomize_v{version}_linux_{arch}.tar.gz", "checksums.txt"),
        "yq": Asset("4.53.2", _github("mikefarah/yq"), "yq_linux_{arch}", "checksums-bsd"),
    }


def versions(kubernetes: str) -> dict[str, str]:
    return {program: asset.version for program, asset in _assets(kubernetes).items()}


def files(kubernetes: str, mirror: str) -> dict[download.File, list[str]]:
    """Each download, and the program in it. A mirror has each file at MIRROR/HOST/PATH."""
    found = {}
    for program, asset in _assets(kubernetes).items():
        values = {"version": asset.version, "arch": ARCHITECTURES[platform.machine()]}
        folder, name = f"{mirror or 'https:/'}/{asset.folder.format_map(values)}", asset.name.format_map(values)
        try:
            sha256 = _published_hash(f"{folder}/{asset.checksums.format(name=name)}", name)
        except download.NotFound as error:
            if program not in KUBERNETES:
                raise
            raise SetupError(f"{error} Check that Kubernetes {kubernetes} has been released.") from error
        found[download.File(f"{folder}/{name}", sha256)] = [program]
    return found


def _published_hash(url: str, name: str) -> str:
    """The file may be a hash alone, or a list as `sha256sum` writes it with or without `--tag`."""
    digest, quoted = "([0-9a-f]{64})", re.escape(name)
    forms = rf"\A{digest}\s*\Z", rf"^{digest} [ *](?:\S*/)?{quoted}\r?$", rf"^SHA256 +\({quoted}\) = {digest}"
    if not (found := re.search("|".join(forms), download.read(url).decode(errors="replace"), re.MULTILINE)):
        raise SetupError(f"{download.shown(url)} has no SHA-256 hash for {name}.")
    return found[found.lastindex or 0]


def extract(file: download.File, path: Path, programs: list[str], target: Path) -> None:
    [program] = programs
    if not file.url.endswith((".tar.gz", ".tgz")):
        shutil.copyfile(path, target / program)
        return
    with tarfile.open(path, "r|gz") as archive:
        for member in archive:
            if member.isfile() and PurePosixPath(member.name).name == program and (held := archive.extractfile(member)):
                with (target / program).open("wb") as output:
                    shutil.copyfileobj(held, output)
                return
    raise SetupError(f"{download.shown(file.url)} does not hold {program}.")
