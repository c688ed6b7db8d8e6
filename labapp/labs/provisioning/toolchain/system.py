"""The `/usr` and `/etc` that every lab sees: Debian 13, whatever the host runs.

They are built from packages and not borrowed from the host, whose `/usr` may hold this very
product, solutions included.
"""

import json
import os
import platform
import re
import subprocess
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from labapp.settings import Settings

from . import download, mirrors, tools
from .cache import Entry, SetupError, progress

if TYPE_CHECKING:
    from .debian import Release

# The release is pinned, and its packages' versions are not: mirrors drop a file as soon as a newer one replaces it.
SUITE = "trixie"
# The fingerprints of Debian 13's archive key and its security archive key. Both expire in March 2035.
MAIN_KEY, SECURITY_KEY = "04B54C3CDCA79751B16BC6B5225629DF75B188BD", "5E04A1E3223A19A20706E20F9904613D4CCE68C6"

# containerd 2 dropped `disable_cgroup`. With no delegated cgroup, no pod starts on it: runc cannot make its cgroup.
# It does work behind a runc wrapper that deletes `linux.cgroupsPath` and `linux.resources` from the bundle's
# config.json. That was tried with 2.1.9 on a cgroup v1 host: pods, exec, OOMKilled and `kubectl top`, but not the
# catalog. Debian 13 has only 1.7, so labs have no such wrapper.
CONTAINERD = "containerd (<< 2)"

SHELL = """bash bash-completion bind9-dnsutils bsdextrautils coreutils curl dash debianutils diffutils file findutils
    gawk gettext-base git grep gzip hostname iputils-ping jq less libc-bin lsof man-db nano ncurses-base ncurses-bin
    net-tools netcat-openbsd openssh-client openssl procps sed sysvinit-utils tar tcpdump tmux tree unzip vim wget
    xxd"""
NODE = "base-files containernetworking-plugins iproute2 iptables mount netbase nftables python3 util-linux"
MESH = "python3-jsonschema python3-re2 python3-yaml"
BUILDING = "aardvark-dns buildah docker-registry netavark podman"
IMAGES = "apache2-bin busybox catatonit media-types nginx redis-server stress"
DEPENDS = ", ".join([CONTAINERD, *f"{SHELL} {NODE} {MESH} {BUILDING} {IMAGES}".split()])
# Labs have a newer runc among their tools.
WITHOUT = ("runc",)

# Manuals of commands and of file formats are kept, in English, and so are licences.
UNREAD = re.compile(r"usr/share/(man/(?!man[158]/)|doc/.*/(?!copyright$)[^/]*[.][^/]*$|vim/[^/]+/lang/)")

# What the packages' own scripts would have linked.
LINKS = {
    "usr/bin/awk": "gawk",
    "usr/bin/editor": "vim.basic",
    "usr/bin/nc": "nc.openbsd",
    "usr/bin/pager": "less",
    "usr/bin/vi": "vim.basic",
    "usr/bin/vim": "vim.basic",
    "usr/bin/which": "which.debianutils",
    "usr/lib/cni/lab-policy": "/opt/lab/bin/lab-policy",
    "usr/sbin/ip6tables": "ip6tables-nft",
    "usr/sbin/iptables": "iptables-nft",
    "usr/local/bin/k": "kubectl",
    "usr/bin/python": "python3",
    "usr/bin/telnet": "busybox",
    "usr/bin/traceroute": "busybox",
    "usr/sbin/iptables-save": "iptables-nft-save",
}
MERGED = ("bin", "sbin", "lib", "lib64")
LIBRARIES = f"usr/lib/{platform.machine()}-linux-gnu"
VERSIONS = "versions.json"


def entry(settings: Settings) -> Entry:
    return Entry.named(settings.cache_dir, "system", Path(__file__), extra=tools.entry(settings).path.name)


def ensure(settings: Settings) -> Path:
    return entry(settings).ensure(partial(_build, settings=settings))


def releases(settings: Settings) -> tuple["Release", "Release"]:
    """Debian 13, and its security updates."""
    from .debian import Release

    if not (found := mirrors.find(settings)).main:
        raise SetupError(mirrors.NONE_KNOWN)
    return (
        Release.find(found.main, SUITE, MAIN_KEY, "LABAPP_DEBIAN_MIRROR"),
        Release.find(found.security, f"{SUITE}-security", SECURITY_KEY, "LABAPP_DEBIAN_SECURITY_MIRROR"),
    )


def _build(root: Path, settings: Settings) -> None:
    from . import debian

    downloads = entry(settings).downloads
    with progress("Reading Debian's list of packages"):
        main, security = both = releases(settings)
        packages = debian.Index((each.mirror, each.packages(downloads)) for each in both).resolve(DEPENDS, WITHOUT)
    programs = tools.ensure(settings) / "bin"
    for name in (*MERGED, "local/bin"):
        (root / "usr" / name).mkdir(parents=True)
    for name in MERGED:
        (root / name).symlink_to(f"usr/{name}")
    files = [package.file for package in packages.values()]

    def install(_: download.File, path: Path) -> None:
        debian.install(path, root, lambda name: not UNREAD.match(name))

    download.fetch_all("Fetching the lab's system", files, downloads, install)
    with progress("Building the lab's system"):
        _add_tools(root, programs)
        for link, target in LINKS.items():
            if not os.path.lexists(root / link):
                (root / link).symlink_to(target)
        # The lab's init and the training app start from this read-only tree, so compile for them now.
        libraries = map(str, (python_library(root), root / "usr/lib/python3"))
        run(root, "usr/bin/python3", "-I", "-m", "compileall", "-q", "-f", "-s", str(root), "-p", "/", *libraries)
    taken = {
        "debian": main.fields["Version"],
        "security_updates": security.date,
        "stale_mirror": security.expired,
        "tools": tools.versions(settings),
        "packages": {name: package.version for name, package in sorted(packages.items())},
    }
    (root / VERSIONS).write_text(json.dumps(taken, indent=2) + "\n")


def _add_tools(root: Path, programs: Path) -> None:
    for program in programs.iterdir():
        os.link(program, root / "usr/local/bin" / program.name)
    completions = root / "usr/share/bash-completion/completions"
    for name in ("kubectl", "helm", "kustomize"):
        (completions / name).write_text(run(root, f"usr/local/bin/{name}", "completion", "bash"))
    (completions / "k").write_text("_comp_load kubectl\ncomplete -o default -F __start_kubectl k\n")


def python_library(root: Path) -> Path:
    return root / "usr/lib" / (root / "usr/bin/python3").readlink().name


def run(root: Path, program: str, *arguments: str) -> str:
    """Run one of the tree's programs on the host, with the tree's own libraries."""
    command = [*loader_command(root), str(root / program), *arguments]
    result = subprocess.run(command, capture_output=True, text=True, env={"HOME": "/nonexistent"})
    if result.returncode:
        raise SetupError(f"{program} does not run on this machine: {result.stderr.strip()}")
    return result.stdout


def libraries_of(root: Path, program: str) -> list[str]:
    """The shared libraries that a program of the tree needs, as paths in the tree."""
    listing = subprocess.run(
        [*loader_command(root), "--list", root / program], capture_output=True, text=True, env={}
    ).stdout
    return [f"{LIBRARIES}/{name}" for name in re.findall(r"^\t(lib\S+) => ", listing, re.MULTILINE)]


def loader(root: Path) -> Path:
    return next((root / LIBRARIES).glob("ld-linux*"))


def loader_command(root: Path) -> list[str]:
    return [str(loader(root)), "--inhibit-cache", "--library-path", str(root / LIBRARIES)]
