"""The format reference, written from the schema's own descriptions."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from .errors import Model


def markdown(files: Mapping[str, type[Model]]) -> str:
    """A section for each file, and then one for each part that they are made of."""
    sections: dict[str, Any] = {}
    parts: dict[str, Any] = {}
    for name, model in files.items():
        schema = model.model_json_schema()
        parts |= schema.pop("$defs", {})
        sections[f"`{name}`"] = schema
    return "\n".join(line for title, schema in (sections | parts).items() for line in _section(title, schema, parts))


def _section(title: str, schema: Any, parts: Mapping[str, Any]) -> Iterator[str]:
    if "properties" not in schema:
        return
    fields = schema["properties"]
    # A part that has all of another's keys refers to it, and lists only its own.
    bases = [
        name for name, part in parts.items() if name != title and set() < set(part.get("properties", ())) < set(fields)
    ]
    base = max(
        (name for name in bases if len(parts[name]["properties"]) > 9),
        key=lambda name: len(parts[name]["properties"]),
        default=None,
    )
    also = f" It also takes every key of [{base}](#{base.lower()})." if base else ""
    yield from (f"## {title}", "", " ".join(schema["description"].split()) + also, "")
    yield from ("| Key | Value | Default | Meaning |", "|---|---|---|---|")
    for key, field in fields.items():
        if not (base and key in parts[base]["properties"]):
            default = f"`{json.dumps(field['default'])}`" if field.get("default") not in (None, "", {}) else ""
            default = "required" if key in schema.get("required", ()) else "" if "$ref" in field else default
            yield f"| `{key}` | {_kind(field)} | {default} | {' '.join(field['description'].split())} |"
    yield ""


def _kind(field: Any) -> str:
    if field is True:
        return "any"
    if "$ref" in field:
        name = field["$ref"].rpartition("/")[2]
        return "any" if name == "JsonValue" else f"[{name}](#{name.lower()})"
    if "anyOf" in field:
        return " or ".join(_kind(option) for option in field["anyOf"] if option.get("type") != "null")
    if "enum" in field or "const" in field:
        return ", ".join(f"`{value}`" for value in field.get("enum") or [field["const"]])
    if field.get("type") == "array":
        return f"list of {_kind(field.get('items') or field['prefixItems'][0])}"
    if field.get("type") == "object":
        return f"mapping to {_kind(field['additionalProperties'])}"
    bounds = f" {field['minimum']:g} to {field['maximum']:g}" if {"minimum", "maximum"} <= set(field) else ""
    return {"string": "text", "boolean": "true or false"}.get(field["type"], str(field["type"])) + bounds
