"""The loop that the add-ons share: keep a copy of some kinds of object, and act whenever it changes."""

import contextlib
import socket
import threading
import time
from collections.abc import Callable, Mapping
from functools import partial

from labapp.runtime.guest import kube
from labapp.runtime.guest.kube import Json
from labapp.runtime.protocol import HUB, wire

Objects = Mapping[str, list[Json]]
"""By their kind's plural, oldest first."""


class Controller:
    def __init__(self, paths: list[str], act: Callable[[Objects], None]) -> None:
        self._paths, self._act = paths, act
        self._objects: dict[str, dict[str, Json]] = {}
        self._listed_at: dict[str, int] = {}
        self._lock, self._changed = threading.RLock(), threading.Event()

    def run(self, port: int) -> None:
        self.catch_up()
        for path in self._paths:
            wire.background(kube.follow, path, partial(self._relisted, path), partial(self._saw, path))
        serve(port, self._answer)
        while self._changed.wait():
            time.sleep(0.05)  # changes come in bursts
            self._changed.clear()
            try:
                self.act()
            except OSError as error:
                print(error, flush=True)
                time.sleep(1)
                self._changed.set()

    def act(self) -> None:
        with self._lock:
            self._act({path.rpartition("/")[2]: _oldest_first(self._objects[path]) for path in self._paths})

    def catch_up(self) -> None:
        """Act on what the API holds now, however far behind the watches are."""
        with self._lock:
            for path in self._paths:
                self._list(path)
            self.act()

    def _answer(self, connection: socket.socket) -> None:
        self.catch_up()
        connection.sendall(b"settled")

    def _list(self, path: str) -> None:
        with self._lock:
            listing = kube.call("GET", path)
            self._objects[path] = {item["metadata"]["uid"]: item for item in listing["items"] or ()}
            self._listed_at[path] = int(listing["metadata"]["resourceVersion"])

    def _relisted(self, path: str, items: list[Json]) -> None:
        """These may be older than what `catch_up` has seen meanwhile, so ask again."""
        self._list(path)
        self._changed.set()

    def _saw(self, path: str, change: str, item: Json) -> None:
        with self._lock:
            if int(item["metadata"]["resourceVersion"]) > self._listed_at[path]:
                self._objects[path][item["metadata"]["uid"]] = item
                if change == "DELETED":
                    del self._objects[path][item["metadata"]["uid"]]
                self._changed.set()


def _oldest_first(objects: dict[str, Json]) -> list[Json]:
    return sorted(objects.values(), key=lambda item: (item["metadata"]["creationTimestamp"], item["metadata"]["name"]))


def serve(port: int, answer: Callable[[socket.socket], None]) -> None:
    def one(connection: socket.socket) -> None:
        with connection, contextlib.suppress(OSError):
            answer(connection)

    wire.background(wire.accept_forever, socket.create_server((HUB, port)), one)
