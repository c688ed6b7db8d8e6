"""Whether the lab's programs can be downloaded or, once they have been, which versions were taken."""

import json

from graders.messages import verbatim
from labapp.labs.provisioning.toolchain import download, mirrors, system, tools
from labapp.labs.provisioning.toolchain.cache import SetupError
from labapp.settings import Settings

from .finding import Finding
from .packages import install_command

SHOWN_TOOLS = ("etcd", "coredns", "runc", "helm")
SHOWN_PACKAGES = ("containerd", "podman", "buildah", "docker-registry")
STALE = "The mirror's list of them had expired: it may be out of date, or this machine's clock may be wrong."


def mirror(settings: Settings) -> list[Finding]:
    if system.entry(settings).path.exists() or mirrors.find(settings).main:
        return []
    return [Finding("debian", False, mirrors.NONE_KNOWN, as_root=install_command("debootstrap"))]


def versions_or_downloads(settings: Settings) -> list[Finding]:
    """It uses the network only for what is not in the cache."""
    if system.entry(settings).path.exists():
        return _versions(settings)
    return [*([] if mirror(settings) else [_debian(settings)]), _tools(settings)]


def _debian(settings: Settings) -> Finding:
    try:
        main, security = system.releases(settings)
    except SetupError as error:
        return Finding("debian", False, error.message)
    text = f"{main.fields['Version']} will come from {download.shown(main.mirror)}. Its signature is good."
    return _with_updates(text, security.date, security.expired)


def _with_updates(text: str, date: str, stale: bool) -> Finding:
    text += f" Security updates are those of {date}.{f' {STALE}' * stale}"
    return Finding("debian", not stale, verbatim(f"Debian {text}"), fatal=False)


def _tools(settings: Settings) -> Finding:
    name = f"Kubernetes {tools.kubernetes_version(settings)}"
    if tools.entry(settings).path.exists():
        return Finding("kubernetes", True, verbatim(f"{name} is in the cache."))
    conda = tools.from_conda(settings)
    try:
        download.probe(next(iter(tools.files(settings))).url)
    except SetupError as error:
        setting = "LABAPP_CONDA_MIRROR" if conda else "LABAPP_RELEASE_MIRROR"
        return Finding("kubernetes", False, verbatim(f"{error} {setting} can name a mirror."))
    source = "conda-forge" if conda else "its own releases"
    return Finding("kubernetes", True, verbatim(f"{name} will come from {source}."))


def _versions(settings: Settings) -> list[Finding]:
    taken = json.loads((path := system.entry(settings).path / system.VERSIONS).read_text())
    programs = ", ".join(f"{name} {taken['tools'][name]}" for name in SHOWN_TOOLS)
    packages = ", ".join(f"{name} {taken['packages'][name]}" for name in SHOWN_PACKAGES)
    return [
        _with_updates(f"{taken['debian']}: {packages}.", taken["security_updates"], taken["stale_mirror"]),
        Finding("kubernetes", True, verbatim(f"Kubernetes {taken['tools']['kubelet']}: {programs}.")),
        Finding("versions", True, verbatim(f"All are listed in {path}.")),
    ]
