"""A QEMU guest with Debian 13, systemd, cgroup v2, Docker and an ordinary user, for what the host may not do.

Building its disks needs root. `python -m tests.virtual_machine COMMAND` runs a shell command in it, in a copy of
the checkout.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from labapp.labs.backends.local import prepared_etcd
from labapp.labs.provisioning.images import store
from labapp.labs.provisioning.toolchain import system
from labapp.labs.provisioning.toolchain.cache import Entry
from labapp.settings import Settings
from tests import debian_roots
from tests.support import ROOT, pip_install, run

PACKAGES = """linux-image-amd64 systemd systemd-sysv udev kmod dbus dbus-user-session libpam-systemd uidmap
    python3 procps sudo apparmor docker.io docker-cli docker-buildx docker-compose"""
MASKED = "serial-getty@ttyS0.service apparmor.service systemd-networkd-wait-online.service apt-daily.timer"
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
FILES = {
    "etc/fstab": "/dev/vda / ext4 defaults 0 0\n/dev/vdb /home/learner ext4 defaults 0 0\n",
    "etc/resolv.conf": "nameserver 10.0.2.3\n",  # QEMU's
    "etc/sudoers.d/learner": "learner ALL=(ALL) NOPASSWD: ALL\n",
    "etc/systemd/network/qemu.network": "[Match]\nName=en*\n[Network]\nDHCP=ipv4\n",
    "etc/systemd/system/job.service": UNIT,
}


def _build(target):
    tree = debian_roots.copy_of("trixie", target / "tree")
    debian_roots.install(tree, *PACKAGES.split())
    run("chroot", tree, "useradd", "--create-home", "--uid", "1000", "--groups", "docker", "learner")
    for name, text in FILES.items():
        (tree / name).write_text(text)
    run("chroot", tree, "systemctl", "enable", "job.service", "systemd-networkd.service")
    run("chroot", tree, "systemctl", "disable", "docker.service", "containerd.service")  # its socket starts Docker
    run("chroot", tree, "systemctl", "mask", *MASKED.split())
    version = (tree / "usr/bin/python3").readlink().name.removeprefix("python")
    wanted = ["-r", ROOT / "requirements/run.txt", "pytest", "hypothesis", "time-machine"]
    pip_install(tree / f"usr/local/lib/python{version}/dist-packages", version, *wanted)
    run("chroot", tree, "/usr/bin/python3", "-m", "compileall", "-q", "/usr/local/lib")
    for name in ("vmlinuz", "initrd.img"):
        shutil.copy(next((tree / "boot").glob(f"{name}-*")), target / name)
    run("mkfs.ext4", "-q", "-d", tree, target / "root.img", "16G")
    shutil.rmtree(tree)


def _home(folder, settings, command, files):
    """The user's home: this checkout, the job, and either its files or the toolchain that the host has built."""
    home = folder / "home"
    debian_roots.copy_checkout(home / "checkout")
    (home / ".cache/labapp").mkdir(parents=True)
    if files:
        shutil.copytree(files, home / "files")
    else:
        run(
            "cp",
            "-a",
            system.ensure(settings),
            store.ensure(settings),
            prepared_etcd.ensure(settings),
            home / ".cache/labapp",
        )
    (home / "job").write_text(
        f'export LABAPP_PATIENCE={PATIENCE} TERM=dumb\n(\n{command}\n) 2>&1\necho "job ended with $?"\n'
    )
    run("chown", "-hR", "1000:1000", home)
    run("mkfs.ext4", "-q", "-E", "root_owner=1000:1000", "-d", home, folder / "home.img", "12G")
    shutil.rmtree(home)
    return folder / "home.img"


def run_in_guest(command, network=False, files=None):
    """The command's exit status. What it prints goes to standard output. `files` is a folder to have as `~/files`."""
    settings, recipe = Settings.from_env(), PACKAGES + MASKED + repr(FILES)
    machine = Entry.named(settings.cache_dir, "guest", ROOT / "requirements/test.txt", extra=recipe).ensure(_build)
    with tempfile.TemporaryDirectory() as folder:
        disks = (f"{machine / 'root.img'},snapshot=on", _home(Path(folder), settings, command, files))
        qemu = [
            *("qemu-system-x86_64", "-accel", "tcg,thread=multi", "-cpu", "max", "-smp", "2", "-m", "5G"),
            *("-nic", "user,model=virtio,ipv6=off" if network else "none"),
            *("-display", "none", "-serial", "stdio", "-no-reboot"),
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
