"""Root file systems of Debian, for tests that need another host. Making and entering them needs root."""

import os
import shutil
import sys
from pathlib import Path

from labapp.labs.provisioning.toolchain import mirrors
from labapp.labs.provisioning.toolchain.cache import Entry
from labapp.settings import Settings
from tests.support import ROOT, run

PATH = "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
TRUSTED = "/etc/ssl/certs/ca-certificates.crt"
PROXIES = ("http_proxy", "https_proxy", "no_proxy")

# pivot_root and not chroot, in which no user namespace can be made. The shell stays, as process 1.
ENTER = """
mount --bind "$0" "$0"; cd "$0"
mount -t proc proc proc; mount --rbind /sys sys; mount --rbind /dev dev
pivot_root . mnt; umount --lazy /mnt; cd /
"$@"; exit
"""
LOOPBACK_UP = """
import fcntl, os, socket, struct, sys
SIOCSIFFLAGS, IFF_UP = 0x8914, 1
fcntl.ioctl(socket.socket(), SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
os.execvp(sys.argv[1], sys.argv[1:])
"""


def inside(root, *command, network=True):
    """The command that runs another in the root, with mounts and processes of its own that end with it."""
    env = [f"{name}={os.environ[name]}" for name in PROXIES if name in os.environ]
    env += [f"PATH={PATH}", "LANG=C.UTF-8", f"PIP_CERT={TRUSTED}", f"SSL_CERT_FILE={TRUSTED}"]
    namespaces = ["--mount", "--pid", "--fork", "--kill-child", *([] if network else ["--net"])]
    loopback = [] if network else [sys.executable, "-c", LOOPBACK_UP]
    return ["unshare", *namespaces, *loopback, "env", "-i", *env, "bash", "-ec", ENTER, str(root), *command]


def install(root, *packages):
    apt = "DEBIAN_FRONTEND=noninteractive apt-get -qy -o Dpkg::Options::=--force-unsafe-io --no-install-recommends"
    run(*inside(root, "sh", "-ec", f"{apt} update; {apt} install {' '.join(packages)}; apt-get clean"))


def copy_of(suite, target):
    """A minimal system that trusts the authorities that this host has added, as a machine behind a proxy must."""
    settings = Settings.from_env()

    def build(root):
        mirror = mirrors.find(settings).main[0]
        run(
            "unshare",
            "--mount",
            "debootstrap",
            "--variant=minbase",
            suite,
            root,
            mirror,
            env={**os.environ, "PATH": PATH},
        )
        if os.path.isdir(added := "/usr/local/share/ca-certificates"):
            shutil.copytree(added, root / added.lstrip("/"), dirs_exist_ok=True)
        (root / "etc/apt/apt.conf.d/tests").write_text('Acquire::Check-Valid-Until "false";\n')  # a cached mirror lags
        (root / "usr/sbin/policy-rc.d").write_text("#!/bin/sh\nexit 101\n")  # no package starts its daemon
        (root / "usr/sbin/policy-rc.d").chmod(0o755)
        install(root, "ca-certificates")

    run("cp", "-a", Entry.named(settings.cache_dir, f"debian_{suite}").ensure(build), target)
    shutil.copy("/etc/resolv.conf", Path(target, "etc"))
    return Path(target)


def copy_checkout(target):
    """What a clone would have, with the changes that are not committed yet."""
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)
