"""Finding a cgroup v2 subtree that a lab may have to itself."""

import contextlib
import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache

from labapp.runtime.host.supervisor import cgroups
from labapp.settings import Settings

LEAF = "labapp-server"


@dataclass(frozen=True)
class Delegation:
    """Either systemd makes a scope for each lab, or this process was given a `subtree` to divide."""

    subtree: str | None = None

    def command_prefix(self) -> list[str]:
        user = ["--user"] if os.getuid() else []
        properties = ["-p", "Delegate=yes", "-p", f"CPUWeight={cgroups.CPU_WEIGHT}"]
        scope = ["systemd-run", *user, "--scope", "--quiet", "--collect", *properties, "--"]
        return [] if self.subtree else scope

    def make_cgroup(self, lab_id: str) -> str:
        """The cgroup for a lab's supervisor: a path, or "own" for the one that it will start in."""
        if not self.subtree:
            return "own"
        # A cgroup that shares its controllers with children may hold no process itself.
        os.makedirs(f"{self.subtree}/{LEAF}", exist_ok=True)
        for pid in cgroups.read(self.subtree, "cgroup.procs"):
            with contextlib.suppress(ProcessLookupError):
                cgroups.write(f"{self.subtree}/{LEAF}", "cgroup.procs", pid)
        cgroups.share_controllers(self.subtree)
        os.mkdir(path := f"{self.subtree}/lab-{lab_id}")
        cgroups.write(path, "cpu.weight", cgroups.CPU_WEIGHT)
        return path


def detect(settings: Settings) -> Delegation | None:
    return _detect() if settings.use_cgroups else None


@cache
def _detect() -> Delegation | None:
    own = cgroups.own()
    if own is None:
        return None
    has_systemd = os.path.isdir("/run/systemd/system")
    if has_systemd and shutil.which("systemd-run"):
        show = f'cat "{cgroups.MOUNT}$(sed -n s/^0:://p /proc/self/cgroup)/cgroup.controllers"'
        trial = subprocess.run([*Delegation().command_prefix(), "sh", "-c", show], capture_output=True, text=True)
        if set(cgroups.NEEDED) <= set(trial.stdout.split()):
            return Delegation()
    own = own.removesuffix(f"/{LEAF}")
    # Root can write anywhere, so for root only a container's own root counts. The true root has no cgroup.type.
    given = os.getuid() != 0 or (own == cgroups.MOUNT and not has_systemd and os.path.exists(f"{own}/cgroup.type"))
    writable = all(os.access(f"{own}/{name}", os.W_OK) for name in ("", "cgroup.procs", "cgroup.subtree_control"))
    if given and writable and set(cgroups.NEEDED) <= set(cgroups.read(own, "cgroup.controllers")):
        return Delegation(own)
    return None


def remedy(settings: Settings) -> str:
    if not settings.use_cgroups:
        return "unset LABAPP_CGROUPS"
    if cgroups.own() is None:
        return "boot with systemd.unified_cgroup_hierarchy=1 on the kernel's command line"
    if not os.path.isdir("/run/systemd/system"):
        return ""
    session_bus = "sudo apt-get install dbus-user-session && " if shutil.which("apt-get") else ""  # others have it
    return session_bus + (
        "sudo mkdir -p /etc/systemd/system/user@.service.d && "
        "printf '[Service]\\nDelegate=cpu memory pids\\n' | sudo tee /etc/systemd/system/user@.service.d/delegate.conf"
        " && sudo systemctl daemon-reload  # then log in again"
    )
