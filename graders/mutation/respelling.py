"""Edits that write the same thing in another way. A check that rejects one rejects a right answer."""

import json
from collections.abc import Iterator
from typing import Any

from graders.api import Json
from graders.differences import ABSENT, QUANTITY_MAPS, shown, value_at, with_value
from graders.documents import Location
from graders.meaning import image_parts, quantity

from .fields import Texts
from .mutant import Edit

UNORDERED = (
    "env",
    "volumes",
    "volumeMounts",
    "ports",
    "tolerations",
    "verbs",
    "resources",
    "policyTypes",
    "ingress",
    "egress",
    "from",
    "to",
    "paths",
)


def edits(manifest: Json, at: Location, texts: Texts) -> Iterator[Edit]:
    for verb, where, value in _spellings(manifest, at, texts):
        detail = f"It became `{shown(value)}`." if len(json.dumps(value)) < 150 else ""
        yield Edit(at, f"respelt {verb}", detail, with_value(manifest, where, value), behaves_the_same=True, right=True)


def _spellings(manifest: Json, at: Location, texts: Texts) -> Iterator[tuple[str, Location, Any]]:
    value, (holder, key), kind = value_at(manifest, at), ("", "", *at)[-2:], manifest["kind"]
    parent = value_at(manifest, at[:-1])
    if key == "image" and isinstance(value, str) and (parts := image_parts(value))[0].startswith("docker.io"):
        yield "in full", at, ":".join(filter(None, parts))
    elif (holder in QUANTITY_MAPS or key == "sizeLimit") and str(value).endswith("i") and (amount := quantity(value)):
        yield "in bytes", at, str(amount)
    elif key == "mountPath" and "subPath" not in parent:
        yield "with a slash", at, f"{value.rstrip('/')}/"
    elif key == "matchLabels" and kind in ("NetworkPolicy", "PodDisruptionBudget") and "matchExpressions" not in parent:
        rules = [{"key": name, "operator": "In", "values": [item]} for name, item in value.items()]
        yield "as expressions", at[:-1], {"matchExpressions": rules}
    elif key == "command" and "image" in parent and len(value) > 1:
        yield "with args", at[:-1], parent | {"command": value[:1], "args": [*value[1:], *parent.get("args", [])]}
    elif key in UNORDERED and isinstance(value, list) and len(value) > 1 and "$(" not in json.dumps(value):
        yield "in reverse", at, value[::-1]
    elif holder == "volumes" and isinstance(key, int) and f"`{value['name']}`" not in texts.task:
        yield "under another name", at[:-2], _renamed(value_at(manifest, at[:-2]), value["name"])
    elif holder == "rules" and isinstance(key, int) and len(value.get("verbs", ())) > 1:
        yield (
            "as one rule for each verb",
            at[:-1],
            [*parent[:key], *(value | {"verbs": [verb]} for verb in value["verbs"]), *parent[key + 1 :]],
        )
    elif key == "port" and holder in ("httpGet", "tcpSocket") and isinstance(value, int):
        container = value_at(manifest, at[:-3])
        if isinstance(container, dict) and "image" in container and value_at(container, ("ports",)) is ABSENT:
            named = with_value(container, at[-3:], "main") | {"ports": [{"name": "main", "containerPort": value}]}
            yield "by name", at[:-3], named


def _renamed(spec: Json, name: str) -> Json:
    def renamed(items: list[Json]) -> list[Json]:
        return [item | {"name": f"{name}-2"} if item["name"] == name else item for item in items]

    result = spec | {"volumes": renamed(spec["volumes"])}
    for group in ("containers", "initContainers"):
        result[group] = [each | {"volumeMounts": renamed(each.get("volumeMounts", []))} for each in spec.get(group, [])]
    return result
