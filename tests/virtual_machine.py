"""A QEMU guest with systemd, cgroup v2, an ordinary user and no network device, for what the host may not do.

Building its disks needs root. `python -m tests.virtual_machine COMMAND` runs a shell command in it, in a copy of
the checkout.
"""

import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from labapp.labs.images import store
from labapp.labs.toolchain import system
from labapp.labs.toolchain.cache import Entry
from labapp.settings import Settings
from tests.support import ROOT, debootstrap, pip_install, run

PACKAGES = "systemd systemd-sysv udev kmod dbus dbus-user-session libpam-systemd uidmap python3 procps"
KERNELS = {"debian": "linux-image-amd64", "ubuntu": "linux-image-generic"}
PATIENCE = 8

UNIT = """\
[Unit]
After=user@1000.service home-learner.mount
Requires=user@1000.service home-learner.mount
SuccessAction=poweroff-force
FailureAction=poweroff-force
[Service]
Type=oneshot
User=learner
PAMName=login
WorkingDirectory=/home/learner/checkout
ExecStart=/bin/bash /home/learner/job
StandardOutput=tty
TTYPath=/dev/ttyS0
[Install]
WantedBy=multi-user.target
"""


def _build(target):
    release, tree = platform.freedesktop_os_release(), target / "tree"
    packages = ",".join([*PACKAGES.split(), KERNELS[release["ID"]]])
    debootstrap(release["VERSION_CODENAME"], tree, f"--include={packages}")
    run("chroot", tree, "useradd", "--create-home", "--uid", "1000", "learner")
    (tree / "etc/fstab").write_text("/dev/vda / ext4 defaults 0 0\n/dev/vdb /home/learner ext4 defaults 0 0\n")
    (tree / "etc/systemd/system/job.service").write_text(UNIT)
    run("systemctl", "--root", tree, "enable", "job.service")
    run("systemctl", "--root", tree, "mask", "serial-getty@ttyS0.service")
    version = (tree / "usr/bin/python3").readlink().name.removeprefix("python")
    wanted = ["-r", ROOT / "requirements/run.txt", "pytest", "hypothesis"]
    pip_install(tree / f"usr/local/lib/python{version}/dist-packages", version, *wanted)
    run("chroot", tree, "/usr/bin/python3", "-m", "compileall", "-q", "/usr/local/lib")
    for name in ("vmlinuz", "initrd.img"):
        shutil.copy(next((tree / "boot").glob(f"{name}-*")), target / name)
    run("mkfs.ext4", "-q", "-d", tree, target / "root.img", "3G")
    shutil.rmtree(tree)


def _home(folder, cache, command):
    """The user's home: this checkout, the toolchain that the host has built, and the job."""
    home = folder / "home"
    shutil.copytree(ROOT, home / "checkout", ignore=shutil.ignore_patterns(".*", "node_modules", "__pycache__"))
    (home / ".cache/labapp").mkdir(parents=True)
    run("cp", "-a", system.ensure(cache), store.ensure(cache), home / ".cache/labapp")
    (home / "job").write_text(
        f'export LABAPP_PATIENCE={PATIENCE} TERM=dumb\n(\n{command}\n) 2>&1\necho "job ended with $?"\n'
    )
    run("chown", "-hR", "1000:1000", home)
    run("mkfs.ext4", "-q", "-E", "root_owner=1000:1000", "-d", home, folder / "home.img", "12G")
    shutil.rmtree(home)
    return folder / "home.img"


def run_in_guest(command):
    """The command's exit status. What it prints goes to standard output."""
    cache = Settings.from_env().cache_dir
    machine = Entry.named(cache, "guest", ROOT / "requirements/test.txt", extra=PACKAGES + UNIT).ensure(_build)
    with tempfile.TemporaryDirectory() as folder:
        disks = (f"{machine / 'root.img'},snapshot=on", _home(Path(folder), cache, command))
        qemu = [
            *("qemu-system-x86_64", "-accel", "tcg,thread=multi", "-cpu", "max", "-smp", "2", "-m", "5G"),
            *("-nic", "none", "-display", "none", "-serial", "stdio", "-no-reboot"),
            *("-kernel", machine / "vmlinuz", "-initrd", machine / "initrd.img"),
            *("-append", "root=/dev/vda rw console=ttyS0 quiet loglevel=1 mitigations=off panic=-1"),
            *(word for disk in disks for word in ("-drive", f"file={disk},format=raw,if=virtio,cache=unsafe")),
        ]
        status = None
        with subprocess.Popen(
            ["timeout", "2h", *qemu], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, errors="replace"
        ) as guest:
            for line in guest.stdout:
                print(line.rstrip(), flush=True)
                if ended := re.search(r"job ended with (\d+)", line):
                    status = int(ended[1])
    assert status is not None, "the guest stopped before its job had ended"
    return status


if __name__ == "__main__":
    sys.exit(run_in_guest(sys.argv[1]))
