"""`allows`: the whole of what NetworkPolicies allow, compared with what the task asks for."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field

from graders.api import Json
from graders.check_kind import CheckContext, Kind
from graders.collecting.objects import staying
from graders.computed import all_containers
from graders.content.errors import Model
from graders.meaning import selects
from graders.messages import Message, Unmet, say
from graders.network_policies import (
    NAME_LABEL,
    OTHER,
    Labels,
    Peer,
    Rules,
    example_labels,
    example_peers,
    example_ports,
)

MOST_ENTRIES = 60


class Allows(Model):
    """Worked out from the policies, for every peer, protocol and port. Rules are written as in a NetworkPolicy."""

    direction: Literal["ingress", "egress"]
    """Connections to the pods, or from them."""
    pods: dict[str, str] = Field(default_factory=dict)
    """The labels of the pods that it is about. By default all of the namespace, and any that is made later."""
    policy: str = ""
    """Judge this policy alone, which must also allow nothing for other pods. By default, all policies together."""
    exactly: list[dict[str, Any]] = Field(default_factory=list)
    """Rules for what must be allowed. By default, nothing."""
    may: list[dict[str, Any]] = Field(default_factory=list)
    """Rules for what may be allowed too."""
    peers: Literal["any", "existing"] = "any"
    """With `existing`, peers have the labels of today's pods or none, so any label that tells those apart will do."""


class Keys(Model):
    allows: Allows | None = None
    """All that network policies allow, and nothing else."""


def judge(context: CheckContext, wanted: Allows) -> None:
    named = [context.object(f"networkpolicy/{wanted.policy}")] if wanted.policy else None
    policies = [each["spec"] for each in named or context.objects("networkpolicies")]
    policies = [spec for spec in policies if wanted.direction.title() in spec["policyTypes"]]
    namespaces, look = (
        _namespaces(context),
        context.look_with("describe", "networkpolicies", *filter(None, [wanted.policy])),
    )
    pods = _pods(context, namespaces[0])
    required, permitted = (
        Rules(rules, wanted.direction, context.namespace) for rules in (wanted.exactly, [*wanted.exactly, *wanted.may])
    )
    named_ports = [port for pod in pods for port in pod.ports]
    chosen = [pod for pod in pods if selects(wanted.pods, pod.labels)]
    unlabelled = Peer({}, namespaces[0])
    chosen = [*chosen, unlabelled] if not wanted.pods else chosen or [Peer(wanted.pods, namespaces[0])]
    for own in [*chosen, *(pod for pod in (*pods, unlabelled) if wanted.policy and pod not in chosen)]:
        isolating = [spec for spec in policies if selects(spec.get("podSelector") or {}, own.labels)]
        if own in chosen and not isolating:
            raise Unmet(_not_isolated(wanted, own).then(look))
        actual = Rules(
            [rule for spec in isolating for rule in spec.get(wanted.direction) or ()],
            wanted.direction,
            context.namespace,
        )
        if len(actual.peers()) + sum(len(rule.get("ports") or [0]) for rule in actual.rules) > MOST_ENTRIES:
            text = say("The policies name more than {count} peers and ports, which no task needs.", count=MOST_ENTRIES)
            raise Unmet(text.then(look))
        ports = example_ports([*permitted.rules, *actual.rules], pods)
        open_to_all = permitted.allowed(own, Peer({}, namespaces[-1]), ports)
        for peer in _peers(wanted, actual, permitted, pods, namespaces):
            least, most = (each.allowed(own, peer, ports) if own in chosen else set() for each in (required, permitted))
            # A pod that the task gives no port of its own could name its ports as today's pods do.
            unwanted = most <= open_to_all and peer not in pods and peer.address is None
            allowed = actual.allowed(own, replace(peer, ports=named_ports) if unwanted else peer, ports)
            could_be_named = peer not in pods and wanted.direction == "egress" and _names_ports(actual)
            for port in ports:
                if port in allowed - most or (port in least - allowed and not could_be_named):
                    raise Unmet(_wrong(wanted, own, peer, port, port in allowed).then(look))


def _names_ports(rules: Rules) -> bool:
    """A pod that is only imagined may have a port of any name."""
    return any(isinstance(port.get("port"), str) for rule in rules.rules for port in rule.get("ports") or ())


def _namespaces(context: CheckContext) -> list[Labels]:
    """The labels of each, the check's own first. The last is one that could be made."""
    listing = context.view.ask_aside("objects", namespace="", kind="namespaces") or {}
    described = (item["metadata"] for item in listing.get("items", ()))
    labels = {each["name"]: {**each.get("labels", {}), NAME_LABEL: each["name"]} for each in described}
    own = labels.pop(context.namespace, {NAME_LABEL: context.namespace})
    return [own, *(each for name, each in labels.items() if not name.endswith("-grader")), {NAME_LABEL: OTHER}]


def _pods(context: CheckContext, namespace: Labels) -> list[Peer]:
    found: list[Peer] = []
    for pod in staying(context.objects("pods")):
        labels = {key: value for key, value in pod["metadata"].get("labels", {}).items() if not key.endswith("-hash")}
        ports = [port for container in all_containers(pod["spec"]) for port in container.get("ports", [])]
        if (peer := Peer(labels, namespace, ports)) not in found:
            found.append(peer)
    return found


def _peers(
    wanted: Allows, actual: Rules, permitted: Rules, pods: Sequence[Peer], namespaces: list[Labels]
) -> list[Peer]:
    everywhere = [Peer(pod.labels, namespace) for namespace in namespaces[1:] for pod in pods]
    if wanted.peers == "existing":
        return [*pods, *everywhere, *example_peers([], _blocks([*actual.peers(), *permitted.peers()]), namespaces)]
    # Where the task names namespaces by a label, one that gets the label later counts too.
    scopes = [each["namespaceSelector"] for each in permitted.peers() if each.get("namespaceSelector")]
    later = [{NAME_LABEL: OTHER, **labels} for scope in scopes for labels in example_labels(scope, [])]
    namespaces = [*namespaces, *(each for each in later if each[NAME_LABEL] == OTHER)]
    return [*pods, *everywhere, *example_peers([*permitted.peers(), *actual.peers()], permitted.peers(), namespaces)]


def _blocks(peers: Sequence[Any]) -> list[Json]:
    return [peer for peer in peers if peer.get("ipBlock")]


def _named(peer: Peer) -> Message:
    if peer.address:
        return say("the address {address}", address=peer.address)
    labels, scope = (
        ",".join(f"{k}={v}" for k, v in each.items() if k != NAME_LABEL) for each in (peer.labels, peer.namespace)
    )
    pod = say("a pod labelled `{labels}`", labels=labels) if labels else say("a pod with no labels")
    if (namespace := peer.namespace[NAME_LABEL]) != OTHER:
        return say("{pod} in namespace {namespace}", pod=pod, namespace=namespace)
    labelled = say("{pod} in a new namespace labelled `{labels}`", pod=pod, labels=scope)
    return labelled if scope else say("{pod} in a new namespace", pod=pod)


def _not_isolated(wanted: Allows, own: Peer) -> Message:
    traffic = say("incoming traffic") if wanted.direction == "ingress" else say("outgoing traffic")
    names = {"pod": _named(own), "type": traffic}
    if wanted.policy:
        return say("Policy {name} does not restrict the {type} of {pod}.", name=wanted.policy, **names)
    return say("No policy restricts the {type} of {pod}.", **names)


def _wrong(wanted: Allows, own: Peer, peer: Peer, port: tuple[str, int], allowed: bool) -> Message:
    source, target = (peer, own) if wanted.direction == "ingress" else (own, peer)
    names = {"source": _named(source), "target": _named(target), "protocol": port[0], "port": port[1]}
    connection = say("from {source} to {target}, on {protocol} port {port}", **names)
    if allowed:
        return say("A connection is allowed that the task does not ask for: {connection}.", connection=connection)
    return say("A connection that the task asks for is not allowed: {connection}.", connection=connection)


KIND = Kind("allows", Keys, judge)
