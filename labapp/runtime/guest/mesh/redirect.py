"""Sends connections to a Service's HTTP ports to the proxy, ahead of kube-proxy's own rules."""

import os
import subprocess
import threading
import time

from labapp.runtime.guest.usage import NODES
from labapp.runtime.protocol import HUB, wire

from .cluster import Cluster
from .ledger import Ledger
from .proxy import Listener

RULES = """
table ip mesh
delete table ip mesh
table ip mesh {{
    chain to-proxy {{ {rules} }}
    chain from-pods {{ type nat hook prerouting priority -150; jump to-proxy; }}
    chain from-here {{ type nat hook output priority -150; jump to-proxy; }}
}}
"""


class Redirects:
    def __init__(self, cluster: Cluster, ledger: Ledger) -> None:
        self._cluster, self._ledger = cluster, ledger
        self._listeners: dict[tuple[str, int], Listener] = {}
        self.in_force = threading.Event()

    def keep(self) -> None:
        applied = None
        while self._cluster.changed.wait():
            self._cluster.changed.clear()
            if (addresses := self._cluster.picture.addresses) != applied:
                try:
                    self._apply(addresses)
                    applied = addresses
                    self.in_force.set()
                except subprocess.CalledProcessError:
                    time.sleep(1)
                    self._cluster.changed.set()

    def _apply(self, addresses: dict[tuple[str, int], str]) -> None:
        for key in addresses.keys() - self._listeners.keys():
            self._listeners[key] = Listener(*key, self._cluster, self._ledger)
            wire.background(self._serve, self._listeners[key])
        rules = "".join(
            f"ip daddr {address} tcp dport {key[1]} dnat to {HUB}:{self._listeners[key].server_address[1]}; "
            for key, address in addresses.items()
        )
        for where in ([], *(["nsenter", f"--net={NODES}/{node}/net"] for node in os.listdir(NODES))):
            subprocess.run([*where, "nft", "-f", "-"], input=RULES.format(rules=rules), text=True, check=True)
        for key in self._listeners.keys() - addresses.keys():
            wire.background(self._listeners.pop(key).shutdown)

    @staticmethod
    def _serve(listener: Listener) -> None:
        with listener:
            listener.serve_forever(poll_interval=10)
