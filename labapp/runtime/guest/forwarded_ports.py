"""The ports on which `kubectl port-forward` and `kubectl proxy` listen in the learner's shell."""

import contextlib
import os

from labapp.runtime.protocol import wire

LISTENING = "0A"


def report(channel: wire.Channel, request: wire.Request) -> None:
    held = set()
    for pid in filter(str.isdigit, os.listdir("/proc")):
        with contextlib.suppress(OSError):
            if os.readlink(f"/proc/{pid}/exe").endswith("/kubectl"):
                held |= {os.readlink(entry.path) for entry in os.scandir(f"/proc/{pid}/fd")}
    with open("/proc/net/tcp") as table:
        rows = [row for row in map(str.split, table) if row[3] == LISTENING and f"socket:[{row[9]}]" in held]
    channel.send_json(ports=sorted({int(row[1].partition(":")[2], 16) for row in rows}))
