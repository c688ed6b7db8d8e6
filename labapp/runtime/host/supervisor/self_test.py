"""Run as a program: exits 0 if this host allows the namespaces and mounts that a lab needs."""

import os
import sys

from . import confine, ids, kernel


def _mount() -> None:
    kernel.mount("", "/", flags=kernel.REC | kernel.PRIVATE)
    kernel.mount("proc", "/proc", "proc", confine.SAFE)
    kernel.mount("sysfs", "/sys", "sysfs", confine.SAFE | kernel.RDONLY)


def _inner() -> None:
    kernel.unshare(kernel.NEWNS | kernel.NEWNET | kernel.NEWPID | kernel.NEWIPC | kernel.NEWUTS)
    os._exit(bool(os.waitpid(ids.fork(_mount), 0)[1]))


try:
    sys.exit(ids.run_in_new_namespace(lambda: os._exit(ids.run_in_new_namespace(_inner, ids.map_inner)), ids.map_outer))
except OSError as error:
    sys.exit(str(error))
