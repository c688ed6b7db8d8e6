"""Run as a program with a lab's folder: starts the daemon that holds the shells of a lab on the user's own cluster."""

import contextlib
import ctypes
import glob
import os
import select
import signal
import sys
import threading

from .guest.processes import Processes
from .guest.shells import Shells
from .host import workspace
from .host.supervisor.folder import LabFolder
from .protocol import wire

_SET_CHILD_SUBREAPER = 36


def serve(folder: LabFolder) -> None:
    config, stop = folder.read("config"), threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stop.set())
    ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # so that background jobs stay ours to end
    folder.write("pid", os.getpid())
    processes = Processes()
    shells = Shells(processes, {**os.environ, **config["env"]}, config["workspace"], config["rcfile"])

    def status(channel: wire.Channel, request: wire.Request) -> None:
        channel.send_json(terminals=shells.terminals.numbers())

    wire.background(processes.reap_forever)
    wire.background(
        wire.serve, wire.listen(folder.files_socket), workspace.handlers(workspace.Workspace(config["workspace"]))
    )
    wire.background(wire.serve, wire.listen(folder.agent_socket), {**shells.handlers(), "status": status})
    reason = "stopped"
    while not stop.wait(0.2) and not (config["tied"] and select.select([sys.stdin], [], [], 0)[0]):
        if not config["tied"] and folder.lease_lapsed():
            reason = "idle"
            break
    _end_children()
    folder.write("ended", reason)


def _end_children() -> None:
    """Each child's own children pass to us as it dies, and go in the next round."""
    for _ in range(200):
        children: list[str] = []
        for listing in glob.glob("/proc/self/task/*/children"):
            with contextlib.suppress(OSError), open(listing) as file:
                children += file.read().split()
        if not children:
            return
        for pid in children:
            with contextlib.suppress(OSError):
                os.kill(int(pid), signal.SIGKILL)
        threading.Event().wait(0.02)


if __name__ == "__main__" and not os.fork():
    serve(LabFolder(sys.argv[1]))
