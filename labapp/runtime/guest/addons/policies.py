"""NetworkPolicies as nftables rules for a node's forward hook.

All traffic of a pod is routed by its node, after Service addresses have been translated. What the node itself
sends or receives is not forwarded, and so is always allowed, as the API says it must be.
"""

import ipaddress
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from graders.meaning import selects
from labapp.runtime.guest.kube import Json


@dataclass(frozen=True)
class Pod:
    address: str
    namespace: str
    labels: Mapping[str, str]
    ports: Sequence[Json] = ()


def ruleset(pods: Sequence[Pod], namespaces: Mapping[str, Mapping[str, str]], policies: Sequence[Json]) -> str:
    """`namespaces` gives each one's labels."""
    chains, jumps = [], []
    for direction, own_end in (("egress", "saddr"), ("ingress", "daddr")):
        for number, pod in enumerate(pods):
            if isolating := [policy["spec"] for policy in policies if _isolates(policy, pod, direction)]:
                rules = [rule for spec in isolating for rule in spec.get(direction) or ()]
                allowed = [match for rule in rules for match in _matches(rule, direction, pod, pods, namespaces)]
                lines = [f"ip saddr {pod.address} ip daddr {pod.address}", *dict.fromkeys(allowed)]
                chains.append(f"chain {direction}-{number} {{ {''.join(f'{line} return; ' for line in lines)}drop; }}")
                jumps.append(f"ip {own_end} {pod.address} jump {direction}-{number}")
    hook = ["type filter hook forward priority 10", "ct state established,related accept", *jumps]
    chains.append(f"chain forward {{ {'; '.join(hook)}; }}")
    return "\n".join(["table ip policies", "delete table ip policies", "table ip policies {", *chains, "}", ""])


def _isolates(policy: Json, pod: Pod, direction: str) -> bool:
    spec = policy["spec"]
    applies = policy["metadata"]["namespace"] == pod.namespace and direction.title() in spec["policyTypes"]
    return applies and selects(spec.get("podSelector") or {}, pod.labels)


def _matches(
    rule: Json, direction: str, pod: Pod, pods: Sequence[Pod], namespaces: Mapping[str, Mapping[str, str]]
) -> Iterator[str]:
    far_end, peers = ("saddr", rule.get("from")) if direction == "ingress" else ("daddr", rule.get("to"))
    for peer in peers or [{"ipBlock": {"cidr": "0.0.0.0/0"}}]:
        if block := peer.get("ipBlock"):
            if ":" in block["cidr"]:  # labs have no IPv6
                continue
            addresses = " ".join(
                [f"ip {far_end} {_network(block['cidr'])}"]
                + [f"ip {far_end} != {_network(hole)}" for hole in block.get("except") or ()]
            )
            others = list(pods)
        else:
            others = [other for other in pods if _is_peer(peer, other, pod.namespace, namespaces)]
            if not others:
                continue
            addresses = f"ip {far_end} {{ {', '.join(other.address for other in others)} }}"
        for port in rule.get("ports") or [None]:
            yield from (f"{addresses} {match}" for match in _ports(port, [pod] if direction == "ingress" else others))


def _network(cidr: str) -> ipaddress.IPv4Network:
    """The API still takes host bits and leading zeros."""
    address, _, bits = cidr.partition("/")
    return ipaddress.IPv4Network((bytes(map(int, address.split("."))), int(bits)), strict=False)


def _is_peer(peer: Json, other: Pod, home: str, namespaces: Mapping[str, Mapping[str, str]]) -> bool:
    scope = peer.get("namespaceSelector")
    in_scope = other.namespace == home if scope is None else selects(scope, namespaces.get(other.namespace, {}))
    return in_scope and selects(peer.get("podSelector") or {}, other.labels)


def _ports(port: Json | None, receivers: Sequence[Pod]) -> Iterator[str]:
    """A port's name means whatever number each receiving pod gives it."""
    if port is None:
        yield ""
        return
    protocol, wanted = port["protocol"].lower(), port.get("port")
    if wanted is None:
        yield f"meta l4proto {protocol}"
    elif isinstance(wanted, int):
        last = port.get("endPort", wanted)
        yield f"{protocol} dport {wanted}" + (f"-{last}" if last > wanted else "")
    else:
        for receiver in receivers:
            for own in receiver.ports:
                if (own.get("name"), own["protocol"]) == (wanted, port["protocol"]):
                    yield f"ip daddr {receiver.address} {protocol} dport {own['containerPort']}"
