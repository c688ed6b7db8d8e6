"""Edits that drop or change one field."""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from graders.content.fairness import mentions
from graders.differences import ABSENT, WHOLE_LISTS, shown, value_at, with_value
from graders.documents import Location
from graders.meaning import image_parts

from .mutant import Edit

_AMOUNT = re.compile(r"(\d+)(m|[KMG]i?|%|s|ms|h)?")
_NAMES_AN_OBJECT = (
    "configMapRef",
    "secretRef",
    "configMapKeyRef",
    "secretKeyRef",
    "configMap",
    "secret",
    "persistentVolumeClaim",
)
_IDENTITY = (("apiVersion",), ("kind",), ("metadata",), ("metadata", "name"), ("metadata", "namespace"))


@dataclass(frozen=True)
class Texts:
    """What the exercise tells a learner. A value that is in neither was the solution's own choice."""

    task: str
    set_up: str

    def prescribes(self, value: object) -> bool:
        return mentions(self.task, value) or mentions(self.set_up, value)


def locations(data: Any, at: Location) -> Iterator[Location]:
    """This value's, and those of all inside it. A command is one value."""
    yield at
    value = value_at(data, at)
    if isinstance(value, dict | list) and not (at and at[-1] in WHOLE_LISTS):
        for part in value if isinstance(value, dict) else range(len(value)):
            yield from locations(data, (*at, part))


def edits(document: Any, at: Location, texts: Texts) -> Iterator[Edit]:
    value = value_at(document, at)
    if not at or at in _IDENTITY or _is_free_choice(document, at, texts):
        return
    holds_one = isinstance(value, dict | list) and len(value) == 1 and at[-1] not in WHOLE_LISTS
    if not (holds_one and isinstance(value, list)) and at != ("spec",):  # dropping its one item does the same
        yield Edit(at, "dropped", "", with_value(document, at, ABSENT))
    secret = value_at(document, ("kind",)) == "Secret" and at[:1] == ("data",) and isinstance(value, str)
    for verb, other in [("changed", _one_more_byte(value))] if secret else _other_values(at, value, texts):
        detail = "" if secret else f"`{shown(value)}` became `{shown(other)}`."
        stops = len(at) > 1 and at[-2] in _NAMES_AN_OBJECT and value_at(document, (*at[:-1], "optional")) is not True
        yield Edit(at, verb, detail, with_value(document, at, other), stops_pods=stops)


def _one_more_byte(encoded: str) -> str:
    return base64.b64encode(base64.b64decode(encoded) + b"x").decode()


def _is_free_choice(document: Any, at: Location, texts: Texts) -> bool:
    """kubectl adds labels, names and node ports by itself."""
    value = value_at(document, at)
    if at[-1] in ("labels", "annotations") and isinstance(value, dict):
        return all(_is_free_choice(document, (*at, key), texts) for key in value)
    if at[-2:-1] in [("labels",), ("annotations",)] and at[-3:-2] == ("metadata",) and at[-1] in ("app", "run"):
        generated = value == value_at(document, ("metadata", "name"))
        return generated and not re.search(rf"\b{at[-1]}(=|: |`)", texts.task)
    if at[-1] == "namespace" and at[:1] == ("subjects",):  # an account is in its binding's namespace by default
        return bool(value == value_at(document, ("metadata", "namespace")))
    is_own_name = at[-1] == "name" and at[-3:-2] in [("containers",), ("initContainers",), ("ports",)]
    return (is_own_name or at[-1] == "nodePort") and not mentions(
        texts.task.replace("`", " ` "), f"` {value} `" if is_own_name else value
    )


def _other_values(at: Location, value: Any, texts: Texts) -> Iterator[tuple[str, Any]]:
    key = str(at[-1])
    if isinstance(value, bool):
        yield "changed", not value
    elif isinstance(value, int | str) and (amount := _AMOUNT.fullmatch(str(value))):
        for verb, number in _other_numbers(key, int(amount[1]), mentions(texts.task, value)):
            yield verb, number if isinstance(value, int) else f"{number}{amount[2] or ''}"
    elif key == "image" and isinstance(value, str):
        if (tag := image_parts(value)[1]) and mentions(texts.task, tag):
            yield "changed", f"{value.rpartition(':')[0]}:{_other_tag(tag)}"
    elif key == "schedule" and isinstance(value, str):
        for digits in re.finditer(r"\d+", value):
            later = f"{value[: digits.start()]}{int(digits[0]) + 1}{value[digits.end() :]}"
            yield f"number {len(re.findall(r'[0-9]+', value[: digits.end()]))} raised", later
    elif key in WHOLE_LISTS and isinstance(value, list) and value:
        yield "changed", ["sleep", "86400"] if value[0] != "sleep" else ["true"]
    elif isinstance(value, str) and value and (texts.prescribes(value) or value[0].isupper() or "\n" in value):
        yield "changed", f"{value.rstrip('/')}x" if value != "/" else "/x"


def _other_tag(tag: str) -> str:
    return {"v1": "v2", "v2": "v1", "v3": "v1", "latest": "1"}.get(tag, "latest")


def _other_numbers(key: str, number: int, stated: bool) -> Iterator[tuple[str, int]]:
    """A number that the task states is moved by one. One that the learner works out is moved far as well."""
    if "port" in key.lower() or key.startswith(("runAs", "fsGroup")):
        yield "changed", number + 1
        return
    if stated or key == "replicas":
        yield "raised", number + 1
    else:
        yield "raised a lot", number * 10 + 10
    if number > 0:
        yield "lowered", number - 1
    if number > 10 and not stated:
        yield "lowered a lot", number // 10
