"""`start FOLDER` launches a lab and returns.

`clean FOLDER` tidies up after a lab, `discard` deletes its saved cluster too, and `prune` only an outdated copy.
"""

import contextlib
import os
import select
import signal
import socket
import subprocess
import sys
import time
from typing import Any

from labapp.runtime.host import workspace
from labapp.runtime.protocol import OLD_ROOT, wire

from . import budget, cgroups, confine, cpu_share, ids, image_builds, kernel, processes
from .folder import LabFolder

# Containers and their logs end with the lab, and are most of its size.
NOT_KEPT = "var/lib/(nodes/[^/]+/(images|var/lib/(containerd|kubelet|cni)|var/log/(pods|containers))|etcd/.*[.]tmp)"


class Supervisor:
    def __init__(self, folder: LabFolder, config: dict[str, Any], cgroup: str | None) -> None:
        self._folder, self._config, self._cgroup = folder, config, cgroup
        self._stop_asked, self._cores = False, cpu_share.choose_cores(config["caps"]["cpus"])

    def run(self) -> None:
        signal.signal(signal.SIGTERM, self._ask_to_stop)
        self._folder.write("pid", int(os.readlink("/proc/self")))  # as the host numbers it
        kernel.mount("", "/", flags=kernel.REC | kernel.SLAVE)
        kernel.mount("proc", "/proc", "proc", confine.SAFE)
        reason = "crashed"
        try:
            ids.as_lab_root("chown", "-hR", "0:0", self._folder.root)
            if os.path.exists(self._folder.kept):
                copied = ids.as_lab_root("cp", "-a", "--sparse=always", self._folder.kept, self._folder.root + OLD_ROOT)
                if copied.returncode:
                    raise OSError(copied.stderr[-300:].decode(errors="replace"))
            files, (inbox, outbox) = wire.listen(self._folder.files_socket), socket.socketpair()
            builder, asker = socket.socketpair()
            if confine.start(self._folder, self._config, self._cgroup, self._cores, outbox, asker):
                wire.background(image_builds.serve, builder, self._config)
                if self._config["pull_through"]:
                    self._start_pull_through(inbox)
                reason = self._serve(self._init_pid(), files)
        finally:
            _end_everything()
            if reason == "crashed":
                self._copy_init_log()
            with contextlib.suppress(OSError):
                if reason == "idle" and not os.path.exists(self._folder.kept):
                    _keep(self._folder)
                self._folder.write("ended", reason)
            clean(self._folder, self._config)

    def _ask_to_stop(self, *_: object) -> None:
        self._stop_asked = True

    @staticmethod
    def _init_pid() -> int:
        """The lab's process 1 is the oldest process left, and so has the lowest number after ours."""
        return sorted(int(name) for name in os.listdir("/proc") if name.isdigit())[1]

    def _serve(self, init: int, listener: socket.socket) -> str:
        """Until the lab ends, and then why."""
        init_ended, (woken, wake) = kernel.pidfd_open(init), os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        signal.set_wakeup_fd(wake)
        ready = [] if self._stop_asked else select.select([listener, init_ended, woken, sys.stdin], [], [])[0]
        if ready != [listener]:
            return "crashed" if init_ended in ready else "stopped"
        with listener.accept()[0] as server:
            self._attach_workspace(wire.Channel(server))
        files = workspace.Workspace(self._config["workspace"], owner=0)
        wire.background(wire.serve, listener, workspace.handlers(files))
        return self._watch(init, init_ended, woken)

    def _attach_workspace(self, channel: wire.Channel) -> None:
        self._folder = LabFolder(channel.receive_json()["folder"])
        self._config = self._folder.read("config")
        ids.as_lab_root("chown", "-hR", "0:0", self._config["workspace"])
        kernel.mount(self._config["workspace"], self._folder.home, flags=kernel.BIND)
        channel.send_json()

    def _watch(self, init: int, init_ended: int, woken: int) -> str:
        caps = self._config["caps"]
        disk = budget.Disk(caps["disk_mib"], self._folder.root, self._config["workspace"])
        memory, cpu = budget.Memory(caps["memory_mib"]), cpu_share.CpuShare(self._cores, self._config["system"], init)
        owner = [sys.stdin.fileno()] if self._config["tied"] else []
        while not self._stop_asked:
            ready = select.select([init_ended, woken, *owner], [], [], 1 if cpu.quiet else 0.5)[0]
            if ready:
                return "crashed" if init_ended in ready else "stopped"
            if not owner and self._folder.lease_lapsed():
                return "idle"
            if disk.exceeded():
                with contextlib.suppress(OSError):  # now, so that a request that fails next can be explained
                    self._folder.write("ended", "disk")
                return "disk"
            if self._cgroup:
                continue
            cpu.enforce(running := processes.sample())
            if name := memory.enforce(running):
                with contextlib.suppress(OSError):
                    self._folder.write("killed", {"name": name, "at": time.time()})
        return "stopped"

    def _start_pull_through(self, inbox: socket.socket) -> None:
        """It listens in the lab's network, and answers from the host's."""
        listener = socket.recv_fds(inbox, 1, 1)[1][0]
        subprocess.Popen([sys.executable, "-sSP", "-m", "labapp.runtime.host.pull_through"], stdin=listener)
        os.close(listener)

    def _copy_init_log(self) -> None:
        with contextlib.suppress(workspace.FileProblem):
            os.write(2, workspace.Workspace(self._folder.root).read("var/log/init.log")[-2000:])


def _end_everything() -> None:
    assert os.getpid() == 1, "only the namespace's process 1 may signal every process it sees"
    with contextlib.suppress(ProcessLookupError, ChildProcessError):
        os.kill(-1, signal.SIGKILL)
        while True:
            os.wait()


def _keep(folder: LabFolder) -> None:
    """`find` follows no link, and nothing is left running that could make one."""
    os.rename(folder.root, folder.kept)
    unwanted = ("-regextype", "posix-extended", "-regex", f".*/kept/{NOT_KEPT}", "-prune")
    ids.as_lab_root("find", folder.kept, "-xdev", *unwanted, "-exec", "rm", "-rf", "--one-file-system", "{}", "+")


def clean(folder: LabFolder, config: dict[str, Any]) -> None:
    """Give the workspace back to the server, and delete the root."""
    if "workspace" in config:
        ids.as_lab_root("chmod", "-R", "u+rwX", config["workspace"])
        ids.as_lab_root("chown", "-hR", f"{ids.SERVER}:{ids.SERVER}", config["workspace"])
    ids.as_lab_root("rm", "-rf", "--one-file-system", folder.root, folder.outdated)


def main(command: str, path: str) -> int:
    folder = LabFolder(path)
    config = folder.read("config")

    def clean_up() -> None:
        clean(folder, config)
        if command == "discard":
            ids.as_lab_root("rm", "-rf", "--one-file-system", folder.kept)
        if config["cgroup"] not in (None, "own") and os.path.exists(lab := f"{config['cgroup']}/lab"):
            cgroups.remove(lab)

    def prune() -> None:
        ids.as_lab_root("rm", "-rf", "--one-file-system", folder.outdated)

    def launch() -> None:
        kernel.unshare(kernel.NEWPID | kernel.NEWNS)
        ids.fork(Supervisor(folder, config, cgroup).run)

    if command == "prune":
        return ids.run_in_new_namespace(prune, ids.map_outer)
    if command != "start":
        return ids.run_in_new_namespace(clean_up, ids.map_outer)
    cgroup = cgroups.own() if config["cgroup"] == "own" else config["cgroup"]
    if cgroup:
        cgroups.prepare(cgroup, config["caps"])
    return ids.run_in_new_namespace(launch, ids.map_outer)


try:
    sys.exit(main(*sys.argv[1:]))
except OSError as error:
    sys.exit(str(error))
