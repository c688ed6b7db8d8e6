"""A lab's addresses. Every lab uses the same ones, in a network that has no way out.

The control plane, DNS, the mirror and the learner's shell live on the hub. Each node hangs off it on
a routed veth pair, and its pods off the node in the same way, so no bridge module is needed.
"""

from dataclasses import dataclass

from labapp.labs.interface import Needs
from labapp.runtime.protocol import API_PORT as API_PORT
from labapp.runtime.protocol import CONTROL_PLANE_NODE
from labapp.runtime.protocol import HUB as HUB

API_URL = f"https://{HUB}:{API_PORT}"
SERVICES, API_SERVICE, DNS_SERVICE = "10.96.0.0/16", "10.96.0.1", "10.96.0.10"
PODS = "10.244.0.0/16"


@dataclass(frozen=True)
class Node:
    number: int
    """0 is the control-plane node. It shares the hub's network, where every client expects the API server."""

    @property
    def name(self) -> str:
        return f"worker-{self.number}" if self.number else CONTROL_PLANE_NODE

    @property
    def address(self) -> str:
        return f"10.99.0.{10 + self.number}" if self.number else HUB

    @property
    def pods(self) -> str:
        return f"10.244.{self.number}.0/24"


def nodes(needs: Needs) -> list[Node]:
    return [Node(number) for number in range(0 if needs.control_plane else 1, needs.nodes + 1)]
