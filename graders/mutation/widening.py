"""Edits that allow more than was asked, that type in what was to be referenced, or that undo a setting's effect."""

import base64
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from graders.api import Json
from graders.differences import ABSENT, shown, value_at, with_value
from graders.documents import Location
from graders.snapshot import Key

from .mutant import Edit

OTHER = "mutant"


def edits(manifest: Json, at: Location) -> Iterator[Edit]:
    """For one place that the solution set."""
    value, kind = value_at(manifest, at), manifest["kind"]
    last = tuple("*" if isinstance(part, int) else part for part in at[-2:])

    def added(what: str, where: Location, item: Any) -> Edit:
        items = value_at(manifest, where)
        result = with_value(manifest, where, [*([] if items is ABSENT else items), item])
        return Edit(where if items is not ABSENT else at, f"widened by {what}", f"`{shown(item)}` was added.", result)

    def with_field(what: str, key: str, item: Any) -> Edit:
        return Edit(at, what, f"`{key}: {shown(item)}` was set.", with_value(manifest, (*at, key), item))

    if kind == "NetworkPolicy":
        yield from _of_policy(at, last, value, added, with_field)
    elif kind in ("Role", "ClusterRole") and last == ("rules", "*") and "resources" in value:
        yield added("a verb", (*at, "verbs"), "deletecollection")
        yield added("a rule", at[:-1], {"apiGroups": [""], "resources": ["secrets"], "verbs": ["watch"]})
        yield with_field("widened to all resources", "resources", ["*"])
    elif last == ("subjects", "*"):
        yield added("a subject", at[:-1], {"kind": "Group", "name": "system:authenticated"})
    elif kind == "Service" and at == ("spec",) and value.get("type", "ClusterIP") == "ClusterIP":
        yield with_field("widened to the nodes", "type", "NodePort")
    elif last == ("capabilities", "add"):
        yield added("a capability", at, "SYS_TIME")
    elif last[-1:] == ("accessModes",):
        yield added("a mode", at, "ReadOnlyMany")
    elif last[-1:] == ("livenessProbe",) and kind == "Pod":
        yield Edit(
            ("spec",),
            "never restarted",
            "`restartPolicy: Never` was set.",
            with_value(manifest, ("spec", "restartPolicy"), "Never"),
        )
    elif last[-1:] == ("schedule",) and kind == "CronJob":
        result = with_value(manifest, ("spec", "suspend"), True)
        yield Edit(("spec",), "suspended", "`suspend: true` was set.", result, behaves_the_same=True)


def _of_policy(
    at: Location,
    last: Location,
    value: Any,
    added: Callable[[str, Location, Any], Edit],
    with_field: Callable[[str, str, Any], Edit],
) -> Iterator[Edit]:
    if last == ("ports", "*") and isinstance(value.get("port"), int):
        yield added("a protocol", at[:-1], value | {"protocol": "SCTP" if value["port"] == 53 else "UDP"})
        yield with_field("widened to a range", "endPort", value["port"] + 1)
    elif last in (("from", "*"), ("to", "*")):
        yield added("a peer", at[:-1], {"podSelector": {"matchLabels": {"app": OTHER}}})
        yield added("an address", at[:-1], {"ipBlock": {"cidr": "203.0.113.0/24"}})
        if "ipBlock" not in value and value.get("namespaceSelector") != {}:
            yield with_field("widened to all namespaces", "namespaceSelector", {})
    elif last in (("ingress", "*"), ("egress", "*")):
        yield added("a rule", at[:-1], {"ports": [{"port": 4321}]})


def typed_in(manifest: Json, at: Location, objects: Mapping[Key, Json]) -> Iterator[Edit]:
    """The variable keeps its value, and no longer follows its ConfigMap or Secret."""
    value, namespace = value_at(manifest, at), manifest["metadata"].get("namespace", "")

    def data(kind: str, reference: Json) -> dict[str, str]:
        stored = objects.get(Key(kind, namespace, reference["name"]), {}).get("data", {})
        return {k: base64.b64decode(v).decode(errors="replace") if kind == "Secret" else v for k, v in stored.items()}

    for kind, prefix in (("ConfigMap", "configMap"), ("Secret", "secret")):
        if at[-1:] == (f"{prefix}KeyRef",) and value["key"] in data(kind, value):
            variable = {"name": value_at(manifest, (*at[:-2], "name")), "value": data(kind, value)[value["key"]]}
            yield Edit(at[:-2], "typed in", "", with_value(manifest, at[:-2], variable), behaves_the_same=True)
        elif at[-1:] == (f"{prefix}Ref",) and at[-3:-2] == ("envFrom",):
            container, before = value_at(manifest, at[:-3]), value_at(manifest, at[:-1]).get("prefix", "")
            later = {each["name"] for each in container.get("env", [])}
            for key, text in list(data(kind, value).items())[-2:]:
                if before + key not in later:
                    variables = [*container.get("env", []), {"name": before + key, "value": text}]
                    result = with_value(manifest, (*at[:-3], "env"), variables)
                    yield Edit(at[:-1], f"{before}{key} typed in", "", result, behaves_the_same=True)


def touched(manifest: Json) -> Edit:
    """A change that nothing notices but a check that the object was left alone."""
    for route in (("spec",), ("spec", "template", "spec"), ("spec", "jobTemplate", "spec", "template", "spec")):
        if value_at(manifest, (*route, "containers")) is not ABSENT:
            at: Location = (*route, "terminationGracePeriodSeconds")
            return Edit((), "touched", f"`{at[-1]}` became 7.", with_value(manifest, at, 7), behaves_the_same=True)
    at = ("metadata", "labels", OTHER)
    return Edit((), "touched", "A label was added.", with_value(manifest, at, "yes"), behaves_the_same=True)
