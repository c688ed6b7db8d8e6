"""Asks the host to build a stand-in that no lab has used yet. `supervisor.image_builds` answers."""

import os
import socket
import threading

from labapp.runtime.protocol import wire
from labapp.runtime.protocol.registry import STORE, recipe_file
from labapp.runtime.protocol.registry_replies import Refusal

LONGEST_WAIT = 50
"""Seconds. Clients give up on a silent registry, and try again after a refusal."""


class Builds:
    def __init__(self, host: socket.socket) -> None:
        self._host, self._one_at_a_time, self._lock = host.makefile("rw"), threading.Lock(), threading.Lock()
        self._ended: dict[str, threading.Event] = {}
        self.progress: dict[str, int] = {}
        """In per cent, by recipe."""

    def wait_for(self, recipe: str) -> None:
        with self._lock:
            if recipe not in self.progress:
                self._ended[recipe], self.progress[recipe] = threading.Event(), 0
                wire.background(self._build, recipe)
            ended = self._ended[recipe]
        if not ended.wait(LONGEST_WAIT):
            done = f"{self.progress.get(recipe, 100)}% is done"
            raise Refusal(503, "UNAVAILABLE", f"this image is being built for its first use, and {done}")
        if not os.path.exists(f"{STORE}/{recipe_file(recipe)}"):
            advice = "That needs the internet. The operator can run labapp images build, which says what is wrong"
            raise Refusal(502, "UNAVAILABLE", f"this image could not be built for its first use. {advice}")

    def _build(self, recipe: str) -> None:
        try:
            with self._one_at_a_time:
                print(recipe, file=self._host, flush=True)
                while (line := self._host.readline().strip()).isdigit():
                    self.progress[recipe] = int(line)
        finally:
            with self._lock:
                del self.progress[recipe]
                self._ended[recipe].set()
