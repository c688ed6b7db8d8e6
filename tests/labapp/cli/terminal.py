"""Runs `labapp` in a pseudo-terminal, for commands that open a shell or ask questions."""

import contextlib
import os
import pty
import subprocess
import sys

PROMPT = "~\x1b[0m$ "


class Terminal:
    def __init__(self, process, tty):
        self.process, self._tty = process, tty

    def until(self, text):
        """What is printed until this text has appeared."""
        seen = b""
        while text.encode() not in seen:
            seen += self._tty.read(4096)
        return seen.decode(errors="replace")

    def enter(self, line=""):
        self._tty.write(f"{line}\r".encode())


@contextlib.contextmanager
def labapp_in_terminal(*arguments, data_dir):
    master, slave = pty.openpty()
    command = [sys.executable, "-m", "labapp", *map(str, arguments)]
    env = {**os.environ, "LABAPP_DATA_DIR": str(data_dir)}
    with (
        subprocess.Popen(command, stdin=slave, stdout=slave, stderr=slave, env=env) as process,
        open(master, "r+b", 0) as tty,
    ):
        os.close(slave)
        yield Terminal(process, tty)
