"""The lab's own `crictl`, on a node. It reads the kubelet's logs and containerd's state, and not the CRI."""

import argparse
import contextlib
import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

LOGS = Path("/var/log/containers")
STATE = Path("/var/lib/containerd/io.containerd.grpc.v1.cri/containers")
CTR = ("ctr", "--namespace", "k8s.io")


@dataclass(frozen=True)
class Container:
    id: str
    name: str
    pod: str
    namespace: str
    log: Path
    created: float
    running: bool


def _containers() -> list[Container]:
    """Newest first."""
    found = []
    for link in LOGS.glob("*.log"):
        with contextlib.suppress(OSError):  # it has just been removed
            pod, namespace, rest = link.stem.split("_")
            name, _, identity = rest.rpartition("-")
            status = json.loads((STATE / identity / "status").read_text())
            times = status["CreatedAt"] / 1e9, not status["FinishedAt"]
            found.append(Container(identity, name, pod, namespace, link.resolve(), *times))
    return sorted(found, key=lambda container: -container.created)


def _one(prefix: str) -> Container:
    found = [container for container in _containers() if container.id.startswith(prefix)]
    return (
        found[0]
        if len(found) == 1
        else sys.exit(f"crictl: {len(found)} containers have an id that begins with {prefix}")
    )


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    lines = [headings, *rows]
    widths = [max(map(len, column)) + 3 for column in zip(*lines, strict=True)]
    for line in lines:
        print("".join(map(str.ljust, line, widths)).rstrip())


def _ago(moment: float) -> str:
    seconds = int(time.time() - moment)
    return f"{seconds} seconds ago" if seconds < 120 else f"{seconds // 60} minutes ago"


def _ps(options: argparse.Namespace) -> None:
    shown = [each for each in _containers() if (options.all or each.running) and re.search(options.name, each.name)]
    if options.quiet:
        return print(*(each.id for each in shown), sep="\n", end="\n" * bool(shown))
    rows = (
        (c.id[:13], _ago(c.created), "Running" if c.running else "Exited", c.name, c.log.stem, c.pod, c.namespace)
        for c in shown
    )
    return _table(("CONTAINER", "CREATED", "STATE", "NAME", "ATTEMPT", "POD", "NAMESPACE"), rows)


def _pods(options: argparse.Namespace) -> None:
    pods = {(each.pod, each.namespace): None for each in _containers() if re.search(options.name, each.pod)}
    _table(("NAME", "NAMESPACE"), pods)


def _images(options: argparse.Namespace) -> None:
    names = subprocess.check_output([*CTR, "images", "list", "--quiet"], text=True).split()
    _table(("IMAGE", "TAG"), (name.rsplit(":", 1) for name in names if "sha256:" not in name))


def _logs(options: argparse.Namespace) -> None:
    """Each line of the file begins with its time, its stream and a flag."""
    tail = ["tail", f"--lines={options.tail}", *["--follow"] * options.follow, str(_one(options.id).log)]
    with subprocess.Popen(tail, stdout=subprocess.PIPE) as lines:
        for line in lines.stdout or ():
            os.write(1, line.split(b" ", 3)[-1])


def _stop(options: argparse.Namespace) -> None:
    subprocess.run([*CTR, "tasks", "kill", "--signal=KILL", _one(options.id).id], check=True)
    print(options.id)


def main() -> None:
    parser = argparse.ArgumentParser(
        "crictl", description="This lab's crictl has only these commands. ctr does the rest."
    )
    commands = parser.add_subparsers(required=True)
    ps, pods, _, logs, stop = each = [commands.add_parser(name) for name in ("ps", "pods", "images", "logs", "stop")]
    for command, run in zip(each, (_ps, _pods, _images, _logs, _stop), strict=True):
        command.set_defaults(run=run)
    ps.add_argument("-a", "--all", action="store_true")
    ps.add_argument("-q", "--quiet", action="store_true")
    logs.add_argument("-f", "--follow", action="store_true")
    logs.add_argument("--tail", default="+1")
    for command in (ps, pods):
        command.add_argument("--name", default="")
    for command in (logs, stop):
        command.add_argument("id")
    with contextlib.suppress(BrokenPipeError, KeyboardInterrupt):
        options = parser.parse_args()
        options.run(options)
