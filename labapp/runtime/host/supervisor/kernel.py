"""The system calls that Python 3.11 has no function for."""

import ctypes
import os

NEWNS, NEWCGROUP, NEWUTS, NEWIPC = 0x20000, 0x2000000, 0x4000000, 0x8000000
NEWUSER, NEWPID, NEWNET = 0x10000000, 0x20000000, 0x40000000
RDONLY, NOSUID, NODEV, NOEXEC, REMOUNT = 1, 2, 4, 8, 32
BIND, REC, PRIVATE, SLAVE, SHARED = 1 << 12, 1 << 14, 1 << 18, 1 << 19, 1 << 20

_NUMBERS = {"x86_64": {"pivot_root": 155, "keyctl": 250}, "aarch64": {"pivot_root": 41, "keyctl": 219}}
_PIDFD_OPEN = 434  # the same on every architecture
_DETACH, _JOIN_SESSION_KEYRING = 2, 1
_libc = ctypes.CDLL(None, use_errno=True)


def _check(result: int, what: str) -> None:
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{what}: {os.strerror(ctypes.get_errno())}")


def unshare(flags: int) -> None:
    _check(_libc.unshare(flags), "unshare")


def mount(source: str, target: str, kind: str = "", flags: int = 0, options: str = "") -> None:
    arguments = os.fsencode(source), os.fsencode(target), kind.encode(), ctypes.c_ulong(flags), options.encode()
    _check(_libc.mount(*arguments), f"mount {target}")


def bind_read_only(source: str, target: str) -> None:
    mount(source, target, flags=BIND)
    inherited = os.statvfs(target).f_flag & NOEXEC  # a user namespace may not clear what the host has set
    mount("", target, flags=BIND | REMOUNT | RDONLY | NOSUID | NODEV | inherited)


def pidfd_open(pid: int) -> int:
    """conda-forge's Python is built for older kernels, and has no `os.pidfd_open`."""
    _check(descriptor := int(_libc.syscall(_PIDFD_OPEN, pid, 0)), "pidfd_open")
    return descriptor


def enter_root() -> None:
    """Make the current directory the root, and let go of the old one."""
    _check(_libc.syscall(_NUMBERS[os.uname().machine]["pivot_root"], b".", b"."), "pivot_root")
    _check(_libc.umount2(b".", _DETACH), "umount")
    os.chdir("/")


def leave_session_keyring() -> None:
    """The user's keys would be inherited. A kernel without keyrings has none to leak, so failure is fine."""
    _libc.syscall(_NUMBERS[os.uname().machine]["keyctl"], _JOIN_SESSION_KEYRING, None)
