"""Add-ons, which cost no memory until something needs them."""

import socket
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from labapp.runtime.protocol import HUB, wire

from . import kube
from .kube import Json

START_SECONDS = 120


class OnDemand:
    def __init__(self, plan: Mapping[str, list[Json]], start: Callable[[str, Sequence[str]], None]) -> None:
        self._plan, self._start = plan, start
        self._started: set[str] = set()
        self._lock = threading.Lock()

    def watch(self) -> None:
        for controller in self._plan["controllers"]:
            wire.background(self._await_first_object, controller)
        for server in self._plan["servers"]:
            listener = socket.create_server(tuple(server["listen"]))
            wire.background(wire.accept_forever, listener, partial(self._relay, server))

    def settle(self, channel: wire.Channel, request: wire.Request) -> None:
        for controller in self._plan["controllers"]:
            if (
                controller["name"] in self._started
                or kube.call("GET", kube.with_query(controller["watch"], "limit=1"))["items"]
            ):
                with self._connect(controller) as connection:
                    if not connection.recv(16):
                        raise RuntimeError(f"the {controller['name']} has failed")
        channel.send_json()

    def _await_first_object(self, controller: Json) -> None:
        def listed(items: list[Json]) -> None:
            if items:
                changed()

        def changed(*_: object) -> None:
            self._need(controller)
            raise SystemExit  # of this thread, and so of its watch

        kube.follow(controller["watch"], listed, changed)

    def _need(self, addon: Json) -> None:
        with self._lock:
            if addon["name"] not in self._started:
                self._started.add(addon["name"])
                self._start(addon["name"], addon["argv"])

    def _connect(self, addon: Json) -> socket.socket:
        self._need(addon)
        deadline = time.monotonic() + START_SECONDS
        while True:
            try:
                return socket.create_connection((HUB, addon["port"]))
            except ConnectionRefusedError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.03)

    def _relay(self, server: Json, client: socket.socket) -> None:
        with client, self._connect(server) as upstream:
            wire.join(client, upstream)
