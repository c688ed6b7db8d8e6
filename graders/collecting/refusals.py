"""The API's refusal of a manifest, turned into a place in the file and a cause."""

import contextlib
import re
from collections.abc import Iterator
from typing import Any

from graders.api import Api, Json, Refusal, Resource
from graders.documents import Location
from graders.messages import LabFault, Message, say
from graders.text import clip, suggestion


def explain(api: Api, resource: Resource, item: Json, refusal: Refusal) -> tuple[Location, Message]:
    if unknown := re.search(r'unknown field "([^"]+)"', refusal.text):
        location = _location(unknown[1])
        *around, name = location
        advice = suggestion(str(name), _fields(api, resource, tuple(around))) or say(
            "Check its spelling and its indentation."
        )
        return location, say('there is no field "{name}" here.', name=clip(str(name))).then(advice)
    if mistyped := re.search(r"cannot unmarshal (\w+).* into Go struct field \w*\.(\S+) of type (\S+)", refusal.text):
        found, path, wanted = mistyped.groups()
        keys = [key for key in path.split(".") if not key[:1].isupper()]  # Go names the structs that it embeds
        places = list(_places(item, keys, ()))
        location = next((at for at, value in places if _json_type(value) == found), places[0][0] if places else ())
        quote = say("Put it in quotes.") if wanted == "string" and found in ("number", "bool") else None
        names = {"field": ".".join(keys), "found": found, "wanted": wanted}
        return location, say("{field} has the wrong type: {found}, not {wanted}.", **names).then(quote)
    causes = (refusal.status.get("details") or {}).get("causes") or [{}]
    return _location(causes[0].get("field", "")), say(
        "the cluster refuses this: {cause}", cause=clip(refusal.text, 500)
    )


def _location(path: str) -> Location:
    return tuple(int(part) if part.isdecimal() else part for part in re.findall(r"[^.\[\]]+", path)) or ("",)


def _json_type(value: Any) -> str:
    return {dict: "object", list: "array", str: "string", bool: "bool"}.get(type(value), "number")


def _places(data: Any, keys: list[str], at: Location) -> Iterator[tuple[Location, Any]]:
    """Every value that a path without list positions or map keys could mean."""
    if not keys:
        yield at, data
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _places(item, keys, (*at, index))
    elif isinstance(data, dict) and not keys:
        yield from (((*at, key), value) for key, value in data.items())
    elif isinstance(data, dict) and keys[0] in data:
        yield from _places(data[keys[0]], keys[1:], (*at, keys[0]))


def _fields(api: Api, resource: Resource, location: Location) -> list[str]:
    """The fields that the API's own schema allows at a place."""
    with contextlib.suppress(Refusal, LabFault, KeyError, StopIteration):
        schemas = api.get(f"/openapi/v3{resource.prefix}")["components"]["schemas"]

        def resolved(schema: Json) -> Json:
            schema = schema["allOf"][0] if "allOf" in schema else schema
            return dict(schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema)

        def describes_kind(schema: Json) -> bool:
            return any(kind["kind"] == resource.kind for kind in schema.get("x-kubernetes-group-version-kind", []))

        schema = next(filter(describes_kind, schemas.values()))
        for part in location:
            schema = resolved(schema["items"] if isinstance(part, int) else schema["properties"][part])
        return list(schema["properties"])
    return []
