"""The `/usr` and `/etc` that every lab sees.

They are built from packages and not borrowed from the host, whose `/usr` may hold this very
product, solutions included.
"""

import os
import platform
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from . import conda, debian
from .cache import Entry, SetupError, progress

SHELL = """bash bash-completion coreutils curl dash debianutils diffutils findutils gawk gettext-base grep gzip
    hostname jq less libc-bin nano ncurses-base ncurses-bin netcat-openbsd openssl procps sed tar tmux vim wget"""
NODE = "containerd containernetworking-plugins iproute2 iptables mount netbase nftables python3 util-linux"
CANARY = "python3-jsonschema python3-yaml"
BUILDING = "buildah docker-registry podman"
IMAGES = "apache2-bin busybox catatonit media-types nginx redis-server stress"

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
    "usr/local/bin/nslookup": "/usr/bin/busybox",
}
MERGED = ("bin", "sbin", "lib", "lib64")
LIBRARIES = f"usr/lib/{platform.machine()}-linux-gnu"


def entry(cache: Path) -> Entry:
    return Entry.named(cache, "system", Path(__file__), extra=conda.entry(cache).path.name)


def ensure(cache: Path) -> Path:
    return entry(cache).ensure(partial(_build, cache=cache))


def _build(root: Path, cache: Path) -> None:
    tools = conda.ensure(cache)
    with progress("Fetching the lab's system packages") as report:
        packages = debian.download(f"{SHELL} {NODE} {CANARY} {BUILDING} {IMAGES}".split(), cache / "apt", report)
    with progress("Building the lab's system") as report:
        for name in (*MERGED, "local/bin"):
            (root / "usr" / name).mkdir(parents=True)
        for name in MERGED:
            (root / name).symlink_to(f"usr/{name}")
        with ThreadPoolExecutor(2) as pool:
            for count, _ in enumerate(pool.map(partial(debian.unpack, root=root), packages)):
                report(0.8 * count / len(packages))
        _add_tools(root, tools)
        for link, target in LINKS.items():
            if not os.path.lexists(root / link):
                (root / link).symlink_to(target)
        # The lab's init and the training app start from this read-only tree, so compile for them now.
        libraries = map(str, (python_library(root), root / "usr/lib/python3"))
        run(root, "usr/bin/python3", "-I", "-m", "compileall", "-q", "-f", "-s", str(root), "-p", "/", *libraries)
    shutil.rmtree(cache / "apt")


def _add_tools(root: Path, tools: Path) -> None:
    for program in (tools / "bin").iterdir():
        os.link(program, root / "usr/local/bin" / program.name)
    for library in (tools / "lib").iterdir():  # runc is built against a newer libseccomp than the distribution's
        (root / LIBRARIES / library.name).unlink(missing_ok=True)
        os.link(library, root / LIBRARIES / library.name)
    completions = root / "usr/share/bash-completion/completions"
    for name in ("kubectl", "helm", "kustomize"):
        (completions / name).write_text(run(root, f"usr/local/bin/{name}", "completion", "bash", native=True))
    (completions / "k").write_text("_completion_loader kubectl\ncomplete -o default -F __start_kubectl k\n")


def python_library(root: Path) -> Path:
    return root / "usr/lib" / (root / "usr/bin/python3").readlink().name


def run(root: Path, program: str, *arguments: str, native: bool = False) -> str:
    """Run one of the tree's programs on the host, with the tree's libraries unless it is `native`."""
    command = [*([] if native else _loader(root)), str(root / program), *arguments]
    result = subprocess.run(command, capture_output=True, text=True, env={"HOME": "/nonexistent"})
    if result.returncode:
        raise SetupError(f"{program} does not run on this machine: {result.stderr.strip()}")
    return result.stdout


def libraries_of(root: Path, program: str) -> list[str]:
    """The shared libraries that a program of the tree needs, as paths in the tree."""
    listing = subprocess.run([*_loader(root), "--list", root / program], capture_output=True, text=True).stdout
    return [f"{LIBRARIES}/{name}" for name in re.findall(r"^\t(lib\S+) => ", listing, re.MULTILINE)]


def loader(root: Path) -> Path:
    return next((root / LIBRARIES).glob("ld-linux*"))


def _loader(root: Path) -> list[str]:
    return [str(loader(root)), "--inhibit-cache", "--library-path", str(root / LIBRARIES)]
