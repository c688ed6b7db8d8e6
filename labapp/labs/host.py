"""What this machine can do for labs, and how to mend what it can't."""

import getpass
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from graders.messages import Message, say
from labapp.settings import Settings

from .local import delegation
from .supervised import python_env, python_module
from .supervisor import ids
from .toolchain import system

OLDEST_KERNEL = (5, 14)  # overlay mounts, and process counts, per user namespace
NEEDED_DISK = 3 << 30


@dataclass(frozen=True)
class Finding:
    topic: str
    ok: bool
    text: Message
    remedy: str = ""
    fatal: bool = True

    def explained(self) -> Message:
        return self.text.then(say("Mend it with: {command}", command=self.remedy) if self.remedy else None)


def examine(settings: Settings) -> list[Finding]:
    findings = _basics(settings)
    if all(finding.ok for finding in findings):
        findings.append(_namespaces())
    return [*findings, _cgroups(settings)] if sys.platform == "linux" else findings


def obstacle(settings: Settings) -> Message | None:
    """The first reason why no lab can run here."""
    return next((f.explained() for f in examine(settings) if f.fatal and not f.ok), None)


def _basics(settings: Settings) -> list[Finding]:
    if sys.platform != "linux" or platform.machine() not in ("x86_64", "aarch64"):
        return [Finding("system", False, say("Labs need Linux on x86-64 or arm64. Use docker compose up."))]
    return [_kernel(), _distribution(settings), _ids(), _disk(settings)]


def _kernel() -> Finding:
    version = tuple(int(part) for part in re.findall(r"\d+", platform.release())[:2])
    if version < OLDEST_KERNEL:
        return Finding("kernel", False, say("Linux {found} is too old: labs need 5.14.", found=platform.release()))
    if platform.machine() == "aarch64":
        return Finding("kernel", True, say("Linux {found} on arm64, where labs are untried.", found=platform.release()))
    return Finding("kernel", True, say("Linux {found}.", found=platform.release()))


def _distribution(settings: Settings) -> Finding:
    if system.entry(settings.cache_dir).path.exists():
        return Finding("tools", True, say("The lab's tools are in {folder}.", folder=settings.cache_dir))
    if shutil.which("apt-get") and shutil.which("dpkg-deb"):
        return Finding("tools", True, say("The lab's tools will be downloaded on first use (a few hundred MB)."))
    return Finding("tools", False, say("Labs are built from Debian or Ubuntu packages, and this host has no apt."))


def _ids() -> Finding:
    if os.getuid() != 0 and not (shutil.which("newuidmap") and shutil.which("newgidmap")):
        text = say("newuidmap is missing. It gives a lab user ids that are not yours.")
        return Finding("user ids", False, text, "sudo apt-get install uidmap")
    if None in (ids.lab_ids("uid"), ids.lab_ids("gid")):
        first = _first_free_id()
        span = f"{first}-{first + ids.COUNT - 1}"
        command = f"sudo usermod --add-subuids {span} --add-subgids {span} {shlex.quote(getpass.getuser())}"
        return Finding("user ids", False, say("You have no subordinate ids for labs to run under."), command)
    return Finding("user ids", True, say("Labs run under ids of their own."))


def _first_free_id() -> int:
    text = "\n".join(path.read_text() for path in map(Path, ("/etc/subuid", "/etc/subgid")) if path.exists())
    return max([100_000, *(int(first) + int(count) for first, count in re.findall(r":(\d+):(\d+)", text))])


def _disk(settings: Settings) -> Finding:
    cache, data = (
        next(p for p in (path, *path.parents) if p.exists()) for path in (settings.cache_dir, settings.data_dir)
    )
    for folder, setting in ((cache, "LABAPP_CACHE_DIR"), (data, "LABAPP_DATA_DIR")):
        if os.statvfs(folder).f_flag & os.ST_NOEXEC:
            text = say("Programs may not run from {folder}. Point {setting} elsewhere.", folder=folder, setting=setting)
            return Finding("disk", False, text)
    free = shutil.disk_usage(cache).free
    if free < NEEDED_DISK and not system.entry(settings.cache_dir).path.exists():
        text = say("Set-up needs 3 GiB in {folder}. Free some, or point LABAPP_CACHE_DIR elsewhere.", folder=cache)
        return Finding("disk", False, text)
    return Finding("disk", True, say("{size} GiB free.", size=free >> 30))


def _sysctl(name: str) -> str:
    path = Path("/proc/sys", *name.split("."))
    return path.read_text().strip() if path.exists() else ""


def _namespaces() -> Finding:
    """Settings only hint at what is allowed, so do what a lab does."""
    command = python_module("labapp.labs.supervisor.trial")
    trial = subprocess.run(command, env=python_env(), capture_output=True, text=True, stdin=subprocess.DEVNULL)
    if trial.returncode == 0:
        return Finding("namespaces", True, say("User, mount, PID and network namespaces work."))
    text = say("This host does not let a lab make its namespaces: {cause}.", cause=trial.stderr.strip()[-300:])
    for name, closed, opened in (
        ("kernel.apparmor_restrict_unprivileged_userns", "1", "0"),
        ("kernel.unprivileged_userns_clone", "0", "1"),
        ("user.max_user_namespaces", "0", "15000"),
    ):
        if _sysctl(name) == closed:
            remedy = f"echo {name}={opened} | sudo tee -a /etc/sysctl.d/60-labapp.conf && sudo sysctl --system"
            return Finding("namespaces", False, text, remedy)
    return Finding("namespaces", False, text.then(say("A container needs the options in docker-compose.yml.")))


def _cgroups(settings: Settings) -> Finding:
    if delegation.detect(settings):
        return Finding("cgroups", True, say("cgroup v2 is delegated: caps and memory limits are exact."), fatal=False)
    text = say("No cgroup v2 is delegated. Labs run, but their memory is sampled and not capped exactly.")
    return Finding("cgroups", False, text, delegation.remedy(settings), fatal=False)
