"""The learner's side of a lab: commands and terminals, in the workspace and with the shell's environment."""

import contextlib
import fcntl
import os
import selectors
import subprocess
import threading
from collections.abc import Callable, Iterator, Mapping

from labapp.runtime.protocol import wire

from .processes import Child, Processes, Started
from .terminals import Terminals


class Shells:
    def __init__(
        self,
        processes: Processes,
        env: Mapping[str, str],
        workspace: str,
        rcfile: str,
        started: Started | None = None,
        terminal_env: Mapping[str, str] | None = None,
    ) -> None:
        self._processes, self._env, self._workspace, self._rcfile = processes, env, workspace, rcfile
        self._started, self._terminal_env = started, terminal_env or {}
        self.terminals = Terminals(self._start_shell)

    def handlers(self) -> dict[str, Callable[[wire.Channel, wire.Request], None]]:
        return {"run": self._run, "terminal": self.terminals.attach, "close-terminal": self._close_terminal}

    def _start_shell(self, tty: int) -> Child:
        argv = ["setsid", "--ctty", "bash", "--rcfile", self._rcfile, "-i"]
        env = {**self._env, **self._terminal_env, "TERM": "xterm-256color"}
        streams = {"stdin": tty, "stdout": tty, "stderr": tty}
        return self._processes.spawn(argv, env, self._started, cwd=self._workspace, start_new_session=False, **streams)

    def _close_terminal(self, channel: wire.Channel, request: wire.Request) -> None:
        self.terminals.close(request["number"])
        channel.send_json()

    def _run(self, channel: wire.Channel, request: wire.Request) -> None:
        """Run a bash script. It is in no file that the learner could find, and is not on standard input."""
        with open(os.memfd_create("script"), "wb", buffering=0) as script:
            script.write(channel.receive()[1])
            child = self._processes.spawn(
                ["bash", f"/dev/fd/{script.fileno()}"],
                {**self._env, **request["env"]},
                self._started,
                cwd=self._workspace,
                pass_fds=[script.fileno()],
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
        finished = threading.Event()
        wire.background(_relay, child, channel, finished)
        with contextlib.suppress(OSError):
            channel.receive()  # returns when the caller hangs up
        child.signal_group()
        finished.wait()


def _relay(child: Child, channel: wire.Channel, finished: threading.Event) -> None:
    for kind, data in _output(child):
        if not finished.is_set():
            with contextlib.suppress(OSError):
                channel.send(kind, data) if data else channel.send_json(status=child.wait())
            if not data:
                finished.set()


def _output(child: Child) -> Iterator[tuple[bytes, bytes]]:
    """What a script prints, then an empty chunk when it ends, then what its background jobs go on to print."""
    stdout, stderr = child.process.stdout, child.process.stderr
    assert stdout is not None
    assert stderr is not None
    with stdout, stderr, selectors.DefaultSelector() as selector:
        selector.register(stdout, selectors.EVENT_READ, wire.DATA)
        selector.register(stderr, selectors.EVENT_READ, wire.STDERR)

        def read(timeout: float | None) -> Iterator[tuple[bytes, bytes]]:
            for key, _ in selector.select(timeout):
                if data := os.read(key.fd, fcntl.fcntl(key.fd, fcntl.F_GETPIPE_SZ)):
                    yield key.data, data
                else:
                    selector.unregister(key.fileobj)

        while selector.get_map() and not child.ended.is_set():
            yield from read(0.05)
        child.wait()
        yield from read(0)
        yield wire.DATA, b""
        while selector.get_map():
            yield from read(None)
