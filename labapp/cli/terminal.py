"""Joins this terminal to a shell in a lab."""

import contextlib
import os
import select
import shutil
import sys
import termios
import tty

from labapp.labs.agent import Agent
from labapp.runtime.protocol import wire


def interact(agent: Agent, output: int) -> None:
    """Returns when the shell ends."""
    keyboard, size = sys.stdin.fileno(), shutil.get_terminal_size()
    saved = termios.tcgetattr(keyboard)
    try:
        with agent.terminal(1, size.lines, size.columns) as sock, contextlib.suppress(OSError):
            channel = wire.Channel(sock)
            tty.setraw(keyboard, termios.TCSANOW)
            while True:
                ready = select.select([sock, keyboard], [], [], 0.25)[0]
                if (now := shutil.get_terminal_size()) != size:
                    size = now
                    channel.send_json(rows=size.lines, columns=size.columns)
                if keyboard in ready:
                    if not (typed := os.read(keyboard, 1024)):
                        return
                    channel.send(wire.DATA, typed)
                if sock in ready:
                    kind, data = channel.receive()
                    if kind == wire.JSON:
                        return
                    while data:
                        data = data[os.write(output, data) :]
    finally:
        termios.tcsetattr(keyboard, termios.TCSADRAIN, saved)
