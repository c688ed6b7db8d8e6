"""The checks that one object's change suggests, each with its goal in plain words."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from graders.api import Json
from graders.computed import computed
from graders.differences import ABSENT, QUANTITY_MAPS, WHOLE_LISTS, differences, identity, path_of, shown, value_at
from graders.documents import Location
from graders.meaning import normalised
from graders.snapshot import Key

CONTAINERS = ("containers", "initContainers")


@dataclass(frozen=True)
class Suggestion:
    name: str
    """What its id is made from."""
    goal: str
    check: Json
    ticked: bool = True


def title(key: Key) -> str:
    return f"{key.kind} `{key.name}`"


class FieldChecks:
    def __init__(self, key: Key, before: Json | None, after: Json, short: Json, objects: Mapping[Key, Json]) -> None:
        self._key, self._before, self._after, self._short, self._objects = key, before, after, short, objects

    def suggestions(self) -> Iterator[Suggestion]:
        if self._before is None:
            yield from (each for key in self._short if key not in ("apiVersion", "kind") for each in self._of((key,)))
            return
        for each in differences(self._before, self._after):
            if each.after is not ABSENT:
                yield from self._of(self._unit(each.location))
            elif "volumes" not in each.location:
                check = {"path": self.path(each.location, self._before), "present": False}
                by_position = (
                    isinstance(each.location[-1], int) and isinstance(each.before, dict) and not identity(each.before)
                )
                goal = f"{title(self._key)} no longer has `{each.path}`"
                yield self._suggestion(each.location, goal, check, ticked=not by_position)

    def _unit(self, at: Location) -> Location:
        """A variable, a mount, or another item of a list is checked whole."""
        for depth, part in enumerate(at):
            if isinstance(part, int) and at[depth - 1] not in CONTAINERS:
                return at[: depth + 1]
        return at

    def _of(self, at: Location) -> Iterator[Suggestion]:
        written, (holder, key) = value_at(self._short, at), ("", *at)[-2:]
        value = value_at(self._after, at) if written is ABSENT else written
        if at in (("metadata", "name"), ("metadata", "namespace")) or (
            key == "name" and at[-3:-2] in [(c,) for c in CONTAINERS]
        ):
            return
        if holder == "volumes" and isinstance(key, int):
            yield from self._mounts_of(at)
        elif holder == "volumeMounts":
            yield self._mount(at)
        elif holder in ("env", "envFrom") and (origins := self._origins(value)):
            yield self._references(at, origins)
        elif holder == "env" and "value" in value:
            goal = f"{self._owner(at)} has the variable `{value['name']}`, set to `{shown(value['value'])}`"
            yield self._suggestion((value["name"],), goal, {"path": f"{self.path(at)}.value", "equals": value["value"]})
        elif key in WHOLE_LISTS and isinstance(value, list) and len(at) > 2 and at[-3] in CONTAINERS:
            line = value_at(normalised(self._after), (*at[:-1], "commandLine"))
            check = {"path": f"{self.path(at[:-1])}.commandLine", "equals": line}
            yield self._suggestion(("command",), f"{self._owner(at)} runs `{shown(line)}`", check)
        elif at[:-1] == ("spec", "ports") and self._key.kind == "Service":
            port = {"targetPort": value["port"]} | value
            more = "".join(
                f", with the {name} `{item}`" for name, item in port.items() if name not in ("port", "targetPort")
            )
            goal = f"{title(self._key)} leads from port {port['port']} to port {port['targetPort']} of its pods{more}"
            yield self._suggestion(("port",), goal, {"path": "$.spec.ports", "contains": [port]})
        elif isinstance(key, int) and holder not in CONTAINERS:
            goal = f"`{self._words(at[:-1])}` of {self._owner(at, False)} includes `{shown(value)}`"
            yield self._suggestion(at[:-1], goal, {"path": self.path(at[:-1]), "contains": [value]})
        elif isinstance(value, dict | list) and value:
            for part in value if isinstance(value, dict) else range(len(value)):
                yield from self._of((*at, part))
        else:
            yield self._of_value(at, value_at(normalised(self._after), at))

    def _of_value(self, at: Location, value: Any) -> Suggestion:
        (holder, key), owner, test = ("", *at)[-2:], self._owner(at), "equals"
        path, text = self.path(at), shown(value)
        goal = f"`{self._words(at)}` of {self._owner(at, False)} is `{text}`"
        if key == "image":
            test, goal = "image", f"{owner} uses the image `{text}`"
        elif at == ("spec", "replicas"):
            goal = f"{owner} has {text} replica{'s' * (value != 1)}"
        elif holder in ("requests", "limits") and "resources" in at:
            test, goal = "quantity", f"{owner} has a {key} {str(holder)[:-1]} of `{text}`"
        elif holder in QUANTITY_MAPS:
            test = "quantity"
        elif holder in ("labels", "annotations"):
            whose = f"The pods of {owner} have" if "template" in at else f"{owner} has"
            goal = f"{whose} the {str(holder)[:-1]} `{key}={text}`"
        elif holder == "selector":
            goal = f"{owner} selects pods by the label `{key}={text}`"
        elif at == ("spec", "type"):
            goal = f"{owner} is of type `{text}`"
        elif at[:-1] == ("data",):
            if self._key.kind == "Secret":
                value, path = computed(self._after)["data"][key], f"$.computed{path[1:]}"
            goal = f"{owner} has the key `{key}`, with the value `{shown(value)}`"
        by_kubectl = self._before is None and key in ("app", "run") and value == self._key.name and holder != "selector"
        return self._suggestion(at, goal, {"path": path, test: value}, ticked=not by_kubectl)

    def _origins(self, source: Json) -> dict[str, str]:
        for kind, prefix in (("ConfigMap", "configMap"), ("Secret", "secret")):
            if one := source.get("valueFrom", {}).get(f"{prefix}KeyRef"):
                return {source["name"]: f"{kind.lower()}/{one['name']}/{one['key']}"}
            if every := source.get(f"{prefix}Ref"):
                keys = self._objects.get(Key(kind, self._key.namespace, every["name"]), {}).get("data", {})
                return {source.get("prefix", "") + key: f"{kind.lower()}/{every['name']}/{key}" for key in keys}
        return {}

    def _references(self, at: Location, origins: dict[str, str]) -> Suggestion:
        container = {"container": value_at(self._after, (*at[:-2], "name"))} if self._is_named(at[:-2]) else {}
        names, (kind, name, _) = ", ".join(f"`{each}`" for each in origins), next(iter(origins.values())).split("/")
        goal = f"{self._owner(at)} takes {names} from {'Secret' if kind == 'secret' else 'ConfigMap'} `{name}`"
        return Suggestion(
            f"from-{name}", goal, {"references": {"object": self._key.reference, **container, "variables": origins}}
        )

    def _mounts_of(self, volume: Location) -> Iterator[Suggestion]:
        spec, name = value_at(self._after, volume[:-2]), value_at(self._after, (*volume, "name"))
        for group in CONTAINERS:
            for c, container in enumerate(spec.get(group, [])):
                mounts = enumerate(container.get("volumeMounts", []))
                yield from (
                    self._mount((*volume[:-2], group, c, "volumeMounts", m))
                    for m, each in mounts
                    if each["name"] == name
                )

    def _mount(self, at: Location) -> Suggestion:
        """The volume's name is the learner's choice."""
        mount, volumes = dict(value_at(self._short, at)), value_at(self._short, (*at[:-4], "volumes"))
        volume: Json = {} if volumes is ABSENT else {each["name"]: each for each in volumes}.get(mount["name"], {})
        folder = mount["mountPath"].rstrip("/") or "/"
        wanted = {key: value for key, value in {**volume, **mount}.items() if key not in ("name", "mountPath")}
        chosen = _filter("name", value_at(self._after, (*at[:-2], "name"))) if self._is_named(at[:-2]) else "[0]"
        check = {"path": f"$.computed.containers{chosen}.mounts{_member(folder)}", "contains": wanted}
        return self._suggestion(("mount",), f"{self._owner(at)} mounts `{shown(wanted)}` at `{folder}`", check)

    def _is_named(self, container: Location) -> bool:
        """The only container of a new object may have any name."""
        return (
            self._before is not None
            or container[-2:] != ("containers", 0)
            or len(value_at(self._after, container[:-1])) > 1
        )

    def _owner(self, at: Location, capital: bool = True) -> str:
        depth = next((depth for depth, part in enumerate(at[:-1]) if part in CONTAINERS), None)
        if depth is None or not self._is_named(at[: depth + 2]):
            return title(self._key)
        name = value_at(self._after, (*at[: depth + 2], "name"))
        return f"{'C' if capital else 'c'}ontainer `{name}` of {title(self._key)}"

    def _words(self, at: Location) -> str:
        return re.sub(r".*[cC]ontainers\[[^]]*\]\.", "", path_of(self._after, at))

    def path(self, at: Location, data: Any = None) -> str:
        path, data = "$", self._after if data is None else data
        for depth, part in enumerate(at):
            data = data[part]
            if isinstance(part, str):
                path += _member(part)
            elif not isinstance(data, dict | list):
                path += f"[?@=={_literal(data)}]"
            elif (named := identity(data)) and (at[depth - 1] not in CONTAINERS or self._is_named(at[: depth + 1])):
                path += _filter(*named)
            else:
                path += f"[{part}]"
        return path

    def _suggestion(self, at: Location, goal: str, assertion: Json, ticked: bool = True) -> Suggestion:
        name = next(str(part) for part in reversed(at) if isinstance(part, str))
        return Suggestion(name, goal, {"object": self._key.reference, **assertion}, ticked)


def _literal(value: Any) -> str:
    return (
        f"'{value}'"
        if isinstance(value, str) and re.fullmatch(r"[\w ./:-]*", value)
        else json.dumps(value, ensure_ascii=False)
    )


def _member(key: str) -> str:
    return f".{key}" if re.fullmatch(r"[A-Za-z_]\w*", key, re.ASCII) else f"[{_literal(key)}]"


def _filter(key: str, value: Any) -> str:
    return f"[?@.{key}=={_literal(value)}]"
