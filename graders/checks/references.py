"""`references`: a container's variables and files come from ConfigMaps and Secrets, and are not typed in."""

import posixpath
import re
from typing import Annotated, Self

from pydantic import Field, model_validator

from graders.api import Json
from graders.check_kind import CheckContext, Kind
from graders.computed import all_containers, template_of
from graders.content.errors import Model
from graders.content.fields import Named, shaped
from graders.messages import Message, Unmet, say

Origin = Annotated[
    str, shaped(r"(configmap|secret)/[^/\s]+(/[^/\s]+)?", "configmap/NAME or secret/NAME, with or without /KEY")
]


class References(Model):
    """Worked out as the kubelet would, so `env`, `envFrom`, `items`, `subPath` and projected volumes all count."""

    object: Named
    """A Pod, or a workload, of which the template is used."""
    container: str = ""
    """By default, the first."""
    variables: dict[str, Origin] = Field(default_factory=dict)
    """Where each must come from: `configmap/NAME` or `secret/NAME`, and then `/KEY` if the key matters."""
    files: dict[str, Origin] = Field(default_factory=dict)
    """The same, by each file's path in the container."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not (self.variables or self.files):
            raise ValueError("give variables or files")
        return self


class Keys(Model):
    references: References | None = None
    """Where a container's settings come from."""


def judge(context: CheckContext, wanted: References) -> None:
    spec = template_of(context.object(wanted.object))["spec"]
    container = next((each for each in all_containers(spec) if wanted.container in ("", each["name"])), None)
    look = context.look_with("describe", wanted.object)
    if container is None:
        raise Unmet(say("{object} has no container {name}.", object=wanted.object, name=wanted.container).then(look))
    variables = _variables(context, container) if wanted.variables else {}
    files = _files(context, spec, container) if wanted.files else {}
    for found, asked in ((variables, wanted.variables), (files, wanted.files)):
        for name, origin in asked.items():
            if not f"{found.get(name)}/".startswith(f"{origin}/"):
                wish = say("It must come from `{origin}`.", origin=origin) if context.check.reveal else None
                raise Unmet(_described(name, found.get(name), container["name"]).then(wish).then(look))


def _described(name: str, origin: str | None, container: str) -> Message:
    names = {"name": name, "container": container}
    if origin is None:
        return say("Container {container} gets no `{name}` from a ConfigMap or a Secret.", **names)
    if not origin:
        return say("In container {container}, the value of `{name}` is typed in.", **names)
    return say("In container {container}, `{name}` comes from `{origin}`.", origin=origin, **names)


def _keys(context: CheckContext, kind: str, name: str) -> list[str]:
    holder = next((each for each in context.objects(kind) if each["metadata"]["name"] == name), {})
    return [*(holder.get("data") or {}), *(holder.get("binaryData") or {})]


def _variables(context: CheckContext, container: Json) -> dict[str, str]:
    """The origin of each, or nothing for one that is typed in."""
    found: dict[str, str] = {}
    for source in container.get("envFrom", []):
        for kind, field in (("configmap", "configMapRef"), ("secret", "secretRef")):
            for key in _keys(context, kind, name := source[field]["name"]) if field in source else ():
                found[source.get("prefix", "") + key] = f"{kind}/{name}/{key}"
    for variable in container.get("env", []):
        copied = re.fullmatch(r"\$\((.+)\)", variable.get("value", ""))
        origin = found.get(copied[1], "") if copied else ""
        for kind, field in (("configmap", "configMapKeyRef"), ("secret", "secretKeyRef")):
            if reference := variable.get("valueFrom", {}).get(field):
                origin = f"{kind}/{reference['name']}/{reference['key']}"
        found[variable["name"]] = origin
    return found


def _files(context: CheckContext, spec: Json, container: Json) -> dict[str, str]:
    volumes, found = {volume["name"]: volume for volume in spec.get("volumes", [])}, dict[str, str]()
    for mount in sorted(container.get("volumeMounts", []), key=lambda mount: len(mount["mountPath"])):
        folder, inside = (
            posixpath.normpath(f"/{mount['mountPath'].lstrip('/')}"),
            posixpath.normpath(f"/{mount.get('subPath', '')}"),
        )
        found = {path: origin for path, origin in found.items() if not f"{path}/".startswith(f"{folder}/")}
        for path, origin in _projected(context, volumes.get(mount["name"], {})).items():
            if f"{path}/".startswith(f"{inside.rstrip('/')}/"):
                found[posixpath.normpath(f"{folder}/{posixpath.relpath(path, inside)}")] = origin
    return found


def _projected(context: CheckContext, volume: Json) -> dict[str, str]:
    found = {}
    for source in volume.get("projected", {}).get("sources") or [volume]:
        for kind, field in (("configmap", "configMap"), ("secret", "secret")):
            if holder := source.get(field):
                name = holder.get("secretName") or holder["name"]
                for item in holder.get("items") or [{"key": key, "path": key} for key in _keys(context, kind, name)]:
                    found[posixpath.normpath(f"/{item['path']}")] = f"{kind}/{name}/{item['key']}"
    return found


KIND = Kind("references", Keys, judge, mentions=lambda wanted: " ".join(wanted.files))
