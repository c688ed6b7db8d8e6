"""Whether the cache and the data directory can hold labs."""

import os
import shutil
from pathlib import Path

import psutil

from graders.messages import say, verbatim
from labapp.labs.provisioning.images import store
from labapp.settings import Settings

from .finding import Finding

SET_UP_GIB, LAB_GIB = 2, 1

SHARED = (
    *("nfs", "nfs4", "cifs", "smb3", "afs", "ceph", "lustre", "fuse.sshfs", "fuse.glusterfs"),
    *("9p", "drvfs", "virtiofs", "vboxsf", "prl_fs", "fuse.vmhgfs-fuse"),
)
"""Network drives, and folders that WSL or a virtual machine shares with its host. They decide a file's owner there."""
NOT_UNIX = ("vfat", "exfat", "ntfs", "ntfs3", "fuseblk")


def folders(settings: Settings) -> list[Finding]:
    built = store.entry(settings).path.exists()
    return [
        _folder("cache", settings.cache_dir, "LABAPP_CACHE_DIR", 0 if built else SET_UP_GIB),
        _folder("data", settings.data_dir, "LABAPP_DATA_DIR", LAB_GIB),
    ]


def _file_system(folder: Path) -> str:
    mounts = [mount for mount in psutil.disk_partitions(all=True) if folder.is_relative_to(mount.mountpoint)]
    return max(reversed(mounts), key=lambda mount: len(mount.mountpoint)).fstype if mounts else ""


def _folder(topic: str, folder: Path, setting: str, needed_gib: int) -> Finding:
    """One that needs no room is only read."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    kind, free = _file_system(nearest), shutil.disk_usage(nearest).free >> 30
    fatal = True
    if not nearest.is_dir() or (needed_gib and not os.access(nearest, os.W_OK | os.X_OK)):
        text = say("You cannot write to {folder}.", folder=folder)
    elif os.statvfs(nearest).f_flag & os.ST_NOEXEC:
        text = say("Programs may not run from {folder}, as it is mounted noexec.", folder=folder)
    elif kind in (*SHARED, *NOT_UNIX):
        text = say("{folder} is on {kind}, where a lab's files cannot have their own owners.", folder=folder, kind=kind)
        fatal = kind in NOT_UNIX or (topic == "data" and os.getuid() != 0)  # a share may trust root, and can be read
    elif free < needed_gib:
        text = say("{folder} needs {size} GiB of free space.", folder=folder, size=needed_gib)
        fatal = topic == "cache"  # a lab may do with less
    else:
        return Finding(topic, True, verbatim(f"{folder} has {free} GiB free."))
    advice = say("Point {setting} at a folder on another local disk, such as one under /var/tmp.", setting=setting)
    return Finding(topic, False, text.then(advice), fatal=fatal)
