"""The server's end of the sockets to a lab. Whatever comes back is bounded and checked."""

import contextlib
import socket
import time
from collections.abc import Callable, Iterator, Mapping

from graders.cluster import Completed, FileError
from graders.messages import LabFault, Message, say
from labapp.runtime.host import workspace
from labapp.runtime.protocol import wire

MAX_OUTPUT = 1 << 20

Connect = Callable[[float], socket.socket]
"""Given a timeout."""


@contextlib.contextmanager
def call(connect: Connect, timeout: float | None, **request: object) -> Iterator[wire.Channel]:
    try:
        with connect(10) as sock:
            channel = wire.Channel(sock)
            channel.deadline = None if timeout is None else time.monotonic() + timeout
            sock.settimeout(timeout)
            channel.send_json(**request)
            yield channel
    except OSError as error:
        raise LabFault(say("The lab does not answer: {cause}.", cause=error.strerror or error)) from error


def _checked(reply: wire.Request) -> wire.Request:
    if "error" in reply:
        raise OSError(str(reply["error"])[:200])
    return reply


class Agent:
    def __init__(self, connect: Connect, patience: int) -> None:
        self._connect, self._timeout = connect, 10 * patience
        self._env = {"LABAPP_PATIENCE": str(patience)}

    def ask(self, op: str, **fields: object) -> wire.Request:
        with call(self._connect, self._timeout, op=op, **fields) as channel:
            return _checked(channel.receive_json())

    def stream(
        self, script: str, env: Mapping[str, str], timeout: float | None, output: Callable[[bool, bytes], None]
    ) -> int:
        """Run a bash script, handing each piece of output to `output` with whether it is standard error."""
        with call(self._connect, timeout, op="run", env={**self._env, **env}) as channel:
            channel.send(wire.DATA, script.encode())
            while (frame := channel.receive())[0] != wire.JSON:
                output(frame[0] == wire.STDERR, frame[1])
            status = _checked(wire.parse_json(frame[1])).get("status")
            return status if isinstance(status, int) else 1

    def run(self, script: str, env: Mapping[str, str] | None = None, timeout: float = 60) -> Completed:
        streams = {False: bytearray(), True: bytearray()}

        def keep(is_error: bool, data: bytes) -> None:
            streams[is_error] += data[: MAX_OUTPUT - len(streams[is_error])]

        status = self.stream(script, env or {}, timeout, keep)
        return Completed(status, streams[False].decode(errors="replace"), streams[True].decode(errors="replace"))

    def dial(self, host: str, port: int) -> socket.socket:
        """A connection to an address inside the lab."""
        sock = self._connect(self._timeout)
        try:
            channel = wire.Channel(sock)
            channel.deadline = time.monotonic() + self._timeout
            channel.send_json(op="dial", host=host, port=port)
            _checked(channel.receive_json())
        except OSError:
            sock.close()
            raise
        sock.settimeout(self._timeout)
        return sock

    def terminal(self, number: int, rows: int, columns: int, as_guest: bool = False) -> socket.socket:
        """A connection to a terminal, which is opened if need be. It carries frames: see `guest.terminals`."""
        with call(
            self._connect, None, op="terminal", number=number, rows=rows, columns=columns, guest=as_guest
        ) as channel:
            return channel.sock.dup()


def file_error(name: str, reason: str) -> FileError:
    messages: dict[str, Message] = {
        "missing": say("There is no file {name} in your workspace.", name=name),
        "link": say("{name} is a link, or lies behind one. Save it as a plain file in your workspace.", name=name),
        "special": say("{name} is not a plain file.", name=name),
        "large": say("{name} is larger than {limit} KiB.", name=name, limit=workspace.MAX_FILE >> 10),
        "name": say("{name} cannot be the name of a workspace file.", name=name),
        "changed": say("{name} was changed in the lab after you opened it.", name=name),
        "full": say("{name} could not be saved: the disk is full.", name=name),
    }
    return FileError(messages.get(reason, say("{name} could not be opened.", name=name)), reason)


class WorkspaceClient:
    """A workspace, through the process that has the rights to it."""

    def __init__(self, connect: Connect, timeout: float) -> None:
        self._connect, self._timeout = connect, timeout

    def _ask(self, op: str, name: str = "", data: bytes = b"", replacing: str = "") -> tuple[list[str], bytes]:
        if len(data) > workspace.MAX_FILE:
            raise file_error(name, "large")
        with call(self._connect, self._timeout, op=op, name=name, replacing=replacing) as channel:
            channel.send(wire.DATA, data)
            reply = _checked(channel.receive_json())
            if "problem" in reply:
                raise file_error(name, reply["problem"])
            return reply["names"], channel.receive()[1]

    def attach(self, folder: str) -> None:
        """Tell a supervisor that its lab is now in this folder, whose `config` names the workspace."""
        with call(self._connect, 6 * self._timeout, op="attach", folder=folder) as channel:
            _checked(channel.receive_json())

    def names(self) -> list[str]:
        return self._ask("names")[0]

    def read(self, name: str) -> bytes:
        return self._ask("read", name)[1]

    def write(self, name: str, data: bytes, replacing: str = workspace.ANY_VERSION) -> None:
        self._ask("write", name, data, replacing)

    def set_aside(self) -> None:
        self._ask("set-aside")
