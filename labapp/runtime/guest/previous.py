"""A lab that comes back after it was idle. Its old root is the learner's work, so it is opened only here, inside."""

import os
import subprocess

from labapp.runtime.protocol import OLD_ROOT

KEPT = ("etc/kubernetes", "mnt", "root", "srv", "tmp", "var/lib", "var/tmp")
NODES = "/var/lib/nodes"
RENEWED = ("etc/containerd/certs.d", "etc/containers")
"""Of each node. They say where images come from, which may have changed with the server's release or settings."""


def restore() -> bool:
    if not os.path.isdir(OLD_ROOT):
        return False
    for path in (f"{NODES}/{node}/{name}" for node in os.listdir(NODES) for name in RENEWED):
        subprocess.run(["cp", "-aT", path, OLD_ROOT + path], stderr=subprocess.DEVNULL)
    for name in KEPT:
        if os.path.isdir(f"{OLD_ROOT}/{name}"):
            os.rename(f"/{name}", f"{OLD_ROOT}/unused-{os.urandom(4).hex()}")
            os.rename(f"{OLD_ROOT}/{name}", f"/{name}")
    subprocess.run(["rm", "-rf", OLD_ROOT])
    return True
