"""Process 1 of a lab: makes its nodes, keeps its services running and answers the server."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from labapp.runtime.protocol import wire

from . import first_health_check, forwarded_ports, kube, limits, metrics, previous, usage
from .command_hold import CommandHold
from .history import History
from .images.builds import Builds
from .images.mirror import Mirror
from .on_demand import OnDemand
from .process_limit import ProcessLimit
from .processes import Processes, Started
from .services import Service
from .shells import Shells

PLAN = "/etc/lab/plan.json"


@contextlib.contextmanager
def _fatal() -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError) as error:
        print(error, flush=True)
        os._exit(1)


class Init:
    def __init__(self, plan: dict[str, Any], resumed: bool, builds: Builds) -> None:
        self._plan, self._env, self._resumed, self._builds = plan, plan["env"], resumed, builds
        self.processes, self._limit = Processes(), ProcessLimit()
        shell_env = {**self._env, **plan["shell_env"]}
        self._shells = Shells(
            self.processes, shell_env, plan["workspace"], plan["rcfile"], self._limit.hold_shell, plan["terminal_env"]
        )
        self._commands = CommandHold()
        self._services: list[Service] = []
        self._history = History(plan["history"])
        self._addons = OnDemand(plan["addons"], self._start_service)
        self._after_stage = {
            "control-plane": self._make_nodes,
            "helpers": self._start_helpers,
            "booted": self._allow_late_timers,
        }

    def boot(self, listener: socket.socket) -> None:
        with _fatal():
            if self.processes.spawn(["lab-up", *self._plan["hub"]], self._env).wait() != 0:
                raise RuntimeError("the lab's network could not be made")
            self._mirror = Mirror(self._builds, self._plan["pull_through"])
        wire.background(self._mirror.serve_forever, 3600)
        wire.background(metrics.serve)
        if self._plan["watch_limits"]:
            wire.background(limits.MemoryLimits(self.processes, self._env).watch)
        own = {"status": self._status, "dial": self._dial, "start": self._start, "terminal": self._terminal}
        parts = {"hand-over": self._hand_over, "history": self._history.report, "settle": self._addons.settle}
        parts |= {"release-commands": self._commands.release, "forwarded-ports": forwarded_ports.report}
        wire.serve(listener, {**self._shells.handlers(), **own, **parts}, self._limit.make_room)

    def _make_node(self, name: str, arguments: list[str]) -> None:
        """A node's namespaces are held open here, where no `pkill` can end them."""
        maker = self.processes.spawn(
            ["node-up", name, *arguments], self._env, stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        assert maker.process.stdin is not None
        assert maker.process.stdout is not None
        with maker.process.stdin, maker.process.stdout as output:
            if output.readline() != b"ready\n":
                raise RuntimeError(f"node {name} could not be made")
            os.makedirs(f"{usage.NODES}/{name}")
            for part in ("ns/net", "ns/uts", "ns/mnt", "ns/cgroup", "root"):
                held = os.open(f"/proc/{maker.process.pid}/{part}", os.O_RDONLY)
                os.symlink(f"/proc/1/fd/{held}", f"{usage.NODES}/{name}/{os.path.basename(part)}")

    def _start_stage(self, stage: str) -> None:
        started = self._limit.hold_pods if stage == "runtime" else None
        for spec in self._plan["stages"].pop(stage, ()):
            self._start_service(spec["name"], spec["argv"], spec["env"], started)

    def _start_service(
        self, name: str, argv: Sequence[str], env: Mapping[str, str] | None = None, started: Started | None = None
    ) -> None:
        service = Service(self.processes, name, argv, {**self._env, **(env or {})}, started)
        service.start()
        self._services.append(service)

    def _start(self, channel: wire.Channel, request: wire.Request) -> None:
        """Asking for a stage again does nothing."""
        if (stage := request["stage"]) == "cluster" and not self._plan["control_plane_node"]:
            first_health_check.redirect()
        self._start_stage(stage)
        self._after_stage.pop(stage, lambda: None)()
        channel.send_json()

    def _make_nodes(self) -> None:
        with _fatal():
            for node in self._plan["nodes"]:
                self._make_node(node["name"], node["arguments"])
        self._start_stage("runtime")

    def _start_helpers(self) -> None:
        wire.background(kube.hide_host_warnings)
        self._addons.watch()

    def _allow_late_timers(self) -> None:
        for service in self._services:
            service.allow_late_timers(self._plan["timer_slack_ms"].get(service.name))

    def _hand_over(self, channel: wire.Channel, request: wire.Request) -> None:
        kubeconfig = self._plan["shell_env"]["KUBECONFIG"]
        if not self._resumed:
            with open(kubeconfig, "r+") as file:
                text = file.read().replace("namespace: default", f"namespace: {json.dumps(request['namespace'])}")
                file.seek(0)
                file.write(text)
                file.truncate()
        with contextlib.suppress(OSError):  # the workspace has one from an earlier lab, or the learner's own
            os.symlink(os.path.dirname(kubeconfig), f"{self._plan['workspace']}/.kube")
        self._mirror.prefers_real = request["prefers_real_images"]
        if request["hold"]:
            self._commands.hold()
        self._history.start(request["namespace"], request["pictures"])
        channel.send_json()

    def _status(self, channel: wire.Channel, request: wire.Request) -> None:
        services = [service.status() for service in self._services]
        terminals, building = self._shells.terminals.numbers(), self._builds.progress.copy()
        channel.send_json(services=services, terminals=terminals, full=self._limit.reached(), building=building)

    def _terminal(self, channel: wire.Channel, request: wire.Request) -> None:
        self._limit.make_room()
        self._shells.terminals.attach(channel, request)

    def _dial(self, channel: wire.Channel, request: wire.Request) -> None:
        """Join the caller to a port inside the lab."""
        with socket.create_connection((request["host"], request["port"])) as remote:
            remote.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            channel.send_json()
            wire.join(channel.sock, remote)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # with no handler, process 1 is deaf to signals from inside
    listener, builds = (socket.socket(fileno=int(number)) for number in sys.argv[1:])
    listener.set_inheritable(False)
    builds.set_inheritable(False)
    with open(PLAN) as file:
        init = Init(json.load(file), previous.restore(), Builds(builds))
    wire.background(init.boot, listener)
    init.processes.reap_forever()


main()
