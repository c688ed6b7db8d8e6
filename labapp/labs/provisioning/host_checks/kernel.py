"""The machine, its kernel's features, and its limits."""

import contextlib
import gzip
import platform
import re
import sys
from pathlib import Path

import psutil

from graders.messages import Message, say, verbatim
from labapp.labs.provisioning.toolchain import ARCHITECTURES
from labapp.settings import Settings

from .finding import Finding

ROOT = Path("/")
OLDEST = (5, 14)  # overlay mounts, and process counts, per user namespace

# Build options of the kernel, each with its module if it can be one.
NEEDED = {
    **dict.fromkeys(("USER_NS", "PID_NS", "NET_NS", "IPC_NS", "UTS_NS", "CGROUPS"), ""),
    **dict.fromkeys(("SECCOMP_FILTER", "POSIX_MQUEUE", "INOTIFY_USER", "NF_TABLES_IPV4"), ""),
    **{name: name.lower() for name in ("VETH", "NF_TABLES", "NF_CONNTRACK", "NF_NAT")},
    **{name: name.lower() for name in ("NFT_CT", "NFT_NAT", "NFT_MASQ", "NFT_NUMGEN", "NFT_REJECT", "NFT_FIB_IPV4")},
}
OPTIONAL = {
    "containers start slowly": {"OVERLAY_FS": "overlay"},
    "podman's containers have no network": {"BRIDGE": "bridge", "NF_TABLES_INET": "", "NFT_FIB_INET": "nft_fib_inet"},
    "the mesh does not start": {"NFT_REDIR": "nft_redir"},
    "a pod's hostPort does not work": {"NFT_COMPAT": "nft_compat"},
}

# What one lab takes of each limit, with room for its pods. All of a server's labs count against one user.
INOTIFY = {"fs.inotify.max_user_instances": 32, "fs.inotify.max_user_watches": 1024}
LAB_MEMORY = 1 << 30


def sysctl(name: str) -> str:
    path = ROOT.joinpath("proc/sys", *name.split("."))
    return path.read_text().strip() if path.exists() else ""


def sysctl_command(values: dict[str, int]) -> str:
    lines = " ".join(f"{name}={value}" for name, value in values.items())
    return f"printf '%s\\n' {lines} | sudo tee -a /etc/sysctl.d/60-labapp.conf && sudo sysctl --system"


def _on_wsl() -> bool:
    return "microsoft" in platform.release().lower()


def _update_wsl() -> Message | None:
    return say("In Windows, run wsl --update and then wsl --shutdown.") if _on_wsl() else None


def system() -> Finding:
    release, machine = platform.release(), platform.machine()
    if sys.platform != "linux":
        return Finding("system", False, say("Labs need Linux. Use docker compose up."))
    if machine not in ARCHITECTURES:
        return Finding("system", False, say("Labs need x86-64 or arm64, and this machine is {found}.", found=machine))
    if release.endswith("-Microsoft"):
        text = say("This is WSL 1, which has no Linux kernel. In Windows, run wsl --set-version with its name and 2.")
        return Finding("system", False, text)
    if tuple(int(part) for part in re.findall(r"\d+", release)[:2]) < OLDEST:
        text = say("Linux {found} is too old: labs need 5.14.", found=release)
        return Finding("system", False, text.then(_update_wsl() or say("Install a newer kernel.")))
    untried = [name for name, here in (("arm64", machine == "aarch64"), ("WSL 2", _on_wsl())) if here]
    caveat = f" Labs have not been tried on {' or '.join(untried)}." if untried else ""
    return Finding("system", True, verbatim(f"Linux {release} on {machine}.{caveat}"))


def _config() -> dict[str, str]:
    """How the running kernel was built: "y" for what is built in, and "m" for a module."""
    release = platform.release()
    for name in ("proc/config.gz", f"boot/config-{release}", f"lib/modules/{release}/config"):
        with contextlib.suppress(OSError), (gzip.open if name.endswith(".gz") else open)(ROOT / name, "rt") as file:
            return dict(re.findall(r"(?m)^CONFIG_(\w+)=([ym])$", file.read()))
    return {}


def _loadable(module: str) -> bool:
    """The kernel loads a module when a lab first asks for it. A container cannot see them, and assumes the best."""
    if (ROOT / "sys/module" / module).exists():
        return True
    if sysctl("kernel.modules_disabled") == "1":
        return False
    if not any(ROOT.glob("lib/modules/*/modules.dep")):
        return True
    listing = ROOT / "lib/modules" / platform.release() / "modules.dep"
    listed = listing.exists() and re.search(rf"(?m)^(\S*/{module}\.ko\S*):", listing.read_text())
    return bool(listed and (listing.parent / listed[1]).exists())


def features() -> list[Finding]:
    if not (config := _config()):
        names = ", ".join(module for module in NEEDED.values() if module)
        text = f"Not checked, as the kernel's configuration cannot be read here. Labs need these modules: {names}."
        return [Finding("kernel", False, verbatim(text), fatal=False)]

    def lack(options: dict[str, str]) -> Message | None:
        if absent := [f"CONFIG_{name}" for name in options if name not in config]:
            text = say("This kernel was built without {names}.", names=", ".join(absent))
            return text.then(_update_wsl() or say("Install your distribution's standard kernel."))
        if stuck := [module for name, module in options.items() if config[name] == "m" and not _loadable(module)]:
            return say(
                "These kernel modules cannot be loaded: {names}. If the kernel was upgraded, restart the machine. "
                "If not, install its extra modules, and list these in /etc/modules-load.d/labapp.conf.",
                names=", ".join(stuck),
            )
        return None

    notes = [
        Finding("kernel", False, lacking.then(verbatim(f"Until then, {effect}.")), fatal=False)
        for effect, options in OPTIONAL.items()
        if (lacking := lack(options))
    ]
    fault = lack(NEEDED)
    return [Finding("kernel", not fault, fault or verbatim("It has the features and modules that labs need.")), *notes]


def inotify(settings: Settings) -> Finding:
    room = {name: int(limit) // each for name, each in INOTIFY.items() if (limit := sysctl(name))}
    wanted = max(settings.max_labs, 1)
    if not (low := {name: INOTIFY[name] * (wanted + 4) for name, labs in room.items() if labs < wanted}):
        return Finding("inotify", True, verbatim(f"The limits leave room for {wanted} labs."))
    fit = min(room.values())
    text = say("The inotify limits leave room for {count} of {wanted} labs.", count=fit, wanted=wanted)
    return Finding("inotify", False, text, sysctl_command(low), fatal=fit == 0)


def memory() -> Finding:
    free = psutil.virtual_memory().available
    advice = "" if free >= LAB_MEMORY else " A lab can need 1 GiB: close other programs, or give the machine more."
    return Finding("memory", not advice, verbatim(f"{free / LAB_MEMORY:.1f} GiB free.{advice}"), fatal=False)
