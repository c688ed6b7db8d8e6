"""One check as the fields of a form: a field for each value in it, of whatever kind the check is."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from graders import documents
from graders.content.assertion import VALUE_TESTS
from graders.content.checks import Check
from graders.differences import ABSENT, value_at, with_value
from graders.documents import Location
from graders.text import plain_lines

OFFERED = {"goal": "", "points": 1, "guard": False, "hint": "", "within": 0}
"""Shown for every check, with these defaults."""
_SCHEMA = Check.model_json_schema()


@dataclass(frozen=True)
class Field:
    name: str
    """Its location, as JSON."""
    label: str
    help: str
    value: str | bool
    test: str | None
    """The test that it gives a value for, which can be changed for another."""


def fields_of(check: Mapping[str, Any]) -> list[Field]:
    found = []
    for at in _leaves(filled := {**OFFERED, **check}, ()):
        if at != ("id",):
            value, help = value_at(filled, at), _description(at)
            label = " ".join(str(part + 1) if isinstance(part, int) else part for part in at)
            test = at[-1] if at[-1] in VALUE_TESTS and help and isinstance(at[-1], str) else None
            found.append(Field(json.dumps(at), label, help, value if isinstance(value, bool) else _text(value), test))
    return found


def _leaves(data: Any, at: Location) -> Iterator[Location]:
    if isinstance(data, dict | list) and data:
        for part, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(inner, (*at, part))
    else:
        yield at


def _text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _description(at: Location) -> str:
    """From the format's schema, which has none for what is inside a value of the author's."""
    schema, description = _SCHEMA, ""
    for key in (part for part in at if isinstance(part, str)):
        if (field := schema.get("properties", {}).get(key)) is None:
            return ""
        description = " ".join(field.get("description", "").split())
        field = field.get("anyOf", [field])[0]
        schema = _SCHEMA["$defs"].get(field.get("items", field).get("$ref", "").rpartition("/")[2], {})
    return description


def edited(check: Mapping[str, Any], sent: Mapping[str, str]) -> dict[str, Any]:
    """A field that was emptied is left out."""
    result = filled = {**OFFERED, **check}
    for field in reversed(fields_of(check)):  # so that removing an item moves none that is still to come
        at, text = tuple(json.loads(field.name)), plain_lines(sent.get(field.name, ""))
        old = value_at(filled, at)
        if isinstance(old, bool):
            value: Any = bool(text)
        elif text == _text(old):
            value = old
        else:
            value = ABSENT if not text.strip() else text if isinstance(old, str) else documents.as_written(text.strip())
        if field.test and (test := sent.get(f"test{field.name}", field.test)) != field.test and test in VALUE_TESTS:
            result, at = with_value(result, at, ABSENT), (*at[:-1], test)
            value = [value] if test == "one_of" and value is not ABSENT else value
        result = with_value(result, at, value)
    order = [*check, *result]
    kept = (key for key in result if key in check or key not in OFFERED or result[key] != OFFERED[key])
    return {key: result[key] for key in sorted(kept, key=order.index)}
