"""What NetworkPolicy rules allow, as a finite set of connections that stands for all of them.

Rules tell peers apart only by the labels, addresses and ports that they name. So one example from each side of every
such boundary is enough to show whether two sets of rules differ.
"""

import ipaddress
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any

from .meaning import selects

Json = Mapping[str, Any]
Labels = Mapping[str, str]

NAME_LABEL = "kubernetes.io/metadata.name"
OTHER = "other"
PROTOCOLS = ("TCP", "UDP", "SCTP")
MOST_EXAMPLES = 64
"""Of labels, for one selector. Rules that a person writes stay far below."""


@dataclass(frozen=True)
class Peer:
    """A pod or, with an address, a host outside the cluster."""

    labels: Labels = field(default_factory=dict)
    namespace: Labels = field(default_factory=dict)
    ports: Sequence[Json] = ()
    address: ipaddress.IPv4Address | None = None


@dataclass(frozen=True)
class Rules:
    rules: Sequence[Json]
    direction: str
    home: str
    """The namespace of their policy."""

    def peers(self) -> list[Json]:
        return [peer for rule in self.rules for peer in self._peers_of(rule)]

    def _peers_of(self, rule: Json) -> Sequence[Json]:
        return rule.get("from" if self.direction == "ingress" else "to") or []

    def allowed(self, own: Peer, peer: Peer, ports: Sequence[tuple[str, int]]) -> set[tuple[str, int]]:
        """Which of these ports a connection between the two may use."""
        receiver = own if self.direction == "ingress" else peer
        matching = [
            rule
            for rule in self.rules
            if not self._peers_of(rule) or any(self._is_peer(each, peer) for each in self._peers_of(rule))
        ]
        return {port for rule in matching for port in ports if _has_port(rule, receiver, *port)}

    def _is_peer(self, wanted: Json, peer: Peer) -> bool:
        if block := wanted.get("ipBlock"):
            holes = map(_network, block.get("except") or ())
            inside = peer.address is not None and peer.address in _network(block["cidr"])
            return inside and not any(peer.address in hole for hole in holes)
        scope = wanted.get("namespaceSelector")
        in_scope = peer.namespace.get(NAME_LABEL) == self.home if scope is None else selects(scope, peer.namespace)
        return peer.address is None and in_scope and selects(wanted.get("podSelector") or {}, peer.labels)


def _has_port(rule: Json, receiver: Peer, protocol: str, number: int) -> bool:
    def includes(port: Json) -> bool:
        if isinstance(first := port.get("port"), str):
            return any(
                (p.get("name"), p["protocol"], p["containerPort"]) == (first, protocol, number) for p in receiver.ports
            )
        return first is None or bool(first <= number <= port.get("endPort", first))

    listed = rule.get("ports") or []
    return not listed or any(port.get("protocol", "TCP") == protocol and includes(port) for port in listed)


def _network(cidr: str) -> ipaddress.IPv4Network | ipaddress.IPv6Network:
    """The API still takes host bits and leading zeros."""
    address, _, bits = cidr.partition("/")
    plain = address if ":" in address else ".".join(str(int(part)) for part in address.split("."))
    return ipaddress.ip_network(f"{plain}/{int(bits)}", strict=False)


def example_ports(rules: Sequence[Json], pods: Sequence[Peer]) -> list[tuple[str, int]]:
    """Those that are in use come first, as they make the clearest message."""
    named = [port.get(key) for rule in rules for port in rule.get("ports") or () for key in ("port", "endPort")]
    numbers = [
        *(n for n in named if isinstance(n, int)),
        *(port["containerPort"] for pod in pods for port in pod.ports),
    ]
    around = dict.fromkeys(n + step for step in (0, 1, -1) for n in [*numbers, 80] if 0 < n + step < 65536)
    return list(product(PROTOCOLS, around))


def example_labels(selector: Json, others: Sequence[Json]) -> Iterator[Labels]:
    """Labels that the selector selects, with every value that it or the others name, one that none names, or none."""
    values: dict[str, dict[str | None, None]] = {}
    for each in (selector, *others):
        named = [(key, [value]) for key, value in (each.get("matchLabels") or {}).items()]
        for key, listed in [
            *named,
            *((rule["key"], rule.get("values") or []) for rule in each.get("matchExpressions") or ()),
        ]:
            values.setdefault(key, {None: None}).update(dict.fromkeys([*listed, OTHER]))
    options = [[v for v in listed if _fits(selector, key, v)] for key, listed in values.items()]
    for chosen in islice(product(*options), MOST_EXAMPLES):
        yield {key: value for key, value in zip(values, chosen, strict=True) if value is not None}


def _fits(selector: Json, key: str, value: str | None) -> bool:
    about_key = {
        "matchLabels": {k: v for k, v in (selector.get("matchLabels") or {}).items() if k == key},
        "matchExpressions": [rule for rule in selector.get("matchExpressions") or () if rule["key"] == key],
    }
    return selects(about_key, {} if value is None else {key: value})


def example_peers(peers: Sequence[Json], others: Sequence[Json], namespaces: Sequence[Labels]) -> Iterator[Peer]:
    """Pods that could be made, in these namespaces, and addresses."""
    selectors = [each.get("podSelector") or {} for each in others]
    for peer in (*peers, {}):
        for labels, namespace in product(example_labels(peer.get("podSelector") or {}, selectors), namespaces):
            yield Peer(labels, namespace)
    blocks = [each["ipBlock"] for each in (*peers, *others) if each.get("ipBlock")]
    networks = [_network(cidr) for block in blocks for cidr in (block["cidr"], *(block.get("except") or ()))]
    ends = {int(n[end]) + step for n in networks if n.version == 4 for end, step in ((0, -1), (0, 0), (-1, 0), (-1, 1))}
    for number in sorted({*ends, int(ipaddress.IPv4Address("203.0.113.1"))}):
        if 0 <= number < 1 << 32:
            yield Peer(address=ipaddress.IPv4Address(number))
