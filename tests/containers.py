"""Builds the Dockerfile with no registry at hand, and runs a service of docker-compose.yml with podman. Needs root."""

import json
import os
import platform
import shutil
import subprocess
from pathlib import Path

from labapp.labs.toolchain.cache import Entry
from labapp.settings import Settings
from tests import conda_forge
from tests.support import ROOT, debootstrap, run

IMAGE = "localhost/ckad-lab"
# crun refuses a host with both versions of cgroups, even when it is to use neither.
NOT_HYBRID = 'umount --quiet /sys/fs/cgroup/unified 2>/dev/null; exec "$@"'
TRUSTED = "/etc/ssl/certs/ca-certificates.crt"


def compose_config():
    program = conda_forge.programs("docker-compose") / "docker-compose"
    return json.loads(run(program, "config", "--format=json", cwd=ROOT, env={"PATH": os.defpath}))


def _base(target):
    """It trusts the authorities that the host has added, as a machine behind a proxy must."""
    debootstrap(platform.freedesktop_os_release()["VERSION_CODENAME"], target)
    if os.path.isdir(added := "/usr/local/share/ca-certificates"):
        shutil.copytree(added, target / added.lstrip("/"), dirs_exist_ok=True)


class Engine:
    """Its storage is its own, its mounts are in a namespace of their own, and it touches no cgroup."""

    def __init__(self, folder: Path):
        self._options = ["--root", folder / "storage", "--runroot", folder / "run", "--storage-driver=overlay"]
        self._folder = folder

    def _command(self, program, *arguments):
        return list(map(str, ["unshare", "--mount", "sh", "-c", NOT_HYBRID, "-", program, *self._options, *arguments]))

    def build(self):
        tree = Entry.named(Settings.from_env().cache_dir, "debootstrap").ensure(_base)
        run("tar", "-C", tree, "-cf", base := self._folder / "base.tar", ".")
        path = "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
        changes = [f"--change=ENV {setting}" for setting in (path, f"PIP_CERT={TRUSTED}")]
        run(*self.podman("import", *changes, base, "localhost/base"))
        options = ["--isolation=chroot", "--build-arg=BASE=localhost/base", "--tag", IMAGE]
        run(*self._command("buildah", "build", *options, ROOT))

    def podman(self, *arguments):
        options = ["--cgroup-manager=cgroupfs", "--events-backend=none", "--runtime=crun"]
        return self._command("podman", *options, "--tmpdir", self._folder / "tmp", *arguments)

    def command_for(self, service, volumes, *options):
        """With the service's own privileges, on the host's loopback. `volumes` has a folder for each of its own."""
        limits = [f"--cap-{way}={name}" for way in ("drop", "add") for name in service.get(f"cap_{way}", ())]
        for option in service.get("security_opt", ()):
            limits.append("--security-opt=" + option.replace("systempaths=unconfined", "unmask=ALL").split(":")[0])
        for mount in service["volumes"]:
            limits.append(f"--volume={volumes[mount['source']]}:{mount['target']}{':ro' * mount.get('read_only', 0)}")
        limits += ["--ulimit=nofile=4096", "--ulimit=nproc=8192"]  # podman's own are more than some hosts allow
        inherited = ["--cgroups=disabled", "--network=host"]
        return self.podman("run", "--rm", *inherited, *limits, *options, IMAGE)

    def remove(self):
        subprocess.run(self.podman("rm", "--all", "--force", "--time=1"), capture_output=True)
        shutil.rmtree(self._folder)
