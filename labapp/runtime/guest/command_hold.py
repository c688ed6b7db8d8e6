"""While a lab starts, the commands that need its cluster wait in `bin/when-ready`."""

import contextlib
import fcntl
import os

from labapp.runtime.protocol import wire

LOCK = "/run/commands.lock"


class CommandHold:
    def __init__(self) -> None:
        self._held: list[int] = []

    def hold(self) -> None:
        self._held.append(descriptor := os.open(LOCK, os.O_CREAT | os.O_RDONLY))
        fcntl.flock(descriptor, fcntl.LOCK_EX)

    def release(self, channel: wire.Channel, request: wire.Request) -> None:
        while self._held:
            os.close(self._held.pop())
            with contextlib.suppress(FileNotFoundError):
                os.unlink(LOCK)
        channel.send_json()
