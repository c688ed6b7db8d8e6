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
        advice = _advice(api, resource, tuple(around), str(name)) or say("Check its spelling and its indentation.")
        return location, say('there is no field "{name}" here.', name=clip(str(name))).then(advice)
    if mistyped := re.search(r"cannot unmarshal (\w+).* into Go struct field \w*\.(\S+) of type (\S+)", refusal.text):
        found, path, wanted = mistyped.groups()
        keys = [key for key in path.split(".") if not key[:1].isupper()]  # Go names the structs that it embeds
        places = list(_places(item, keys, ()))
        location = next((at for at, value in places if _json_type(value) == found), places[0][0] if places else ())
        quote = say("Put it in quotes.") if wanted == "string" and found in ("number", "bool") else None
        return location, _wrong_type(".".join(keys), found, wanted).then(quote)
    causes = (refusal.status.get("details") or {}).get("causes") or [{}]
    return _location(causes[0].get("field", "")), say(
        "the cluster refuses this: {cause}", cause=clip(refusal.text, 500)
    )


def _location(path: str) -> Location:
    return tuple(int(part) if part.isdecimal() else part for part in re.findall(r"[^.\[\]]+", path)) or ("",)


def _wrong_type(field: str, found: str, wanted: str) -> Message:
    """The API names what it found as JSON does, and what it wants as Go does, often by a name of its own."""
    words = {
        r"string|\[\]uint8": say("a string"),
        r"number": say("a number"),
        r"u?int\d*": say("a whole number"),
        r"bool": say("true or false"),
        r"array|\[\].*": say("a list"),
        r"object|map\[.*": say("a mapping"),
    }
    given, needed = (
        next((text for pattern, text in words.items() if re.fullmatch(pattern, name)), None) for name in (found, wanted)
    )
    if needed is None:
        return say("{field} has the wrong type: it cannot be {found}.", field=field, found=given or found)
    return say("{field} has the wrong type: {found}, not {wanted}.", field=field, found=given or found, wanted=needed)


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


def _advice(api: Api, resource: Resource, around: Location, name: str) -> Message | None:
    """From the API's own schema: where nearby the field belongs, or else what was probably meant."""
    with contextlib.suppress(Refusal, LabFault, KeyError, StopIteration):
        schemas = api.get(f"/openapi/v3{resource.prefix}")["components"]["schemas"]

        def fields(schema: Json) -> Json:
            schema = schema.get("items", schema)
            schema = schema["allOf"][0] if "allOf" in schema else schema
            schema = schemas[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
            return dict(schema.get("properties", {}))

        def describes_kind(schema: Json) -> bool:
            return any(kind["kind"] == resource.kind for kind in schema.get("x-kubernetes-group-version-kind", []))

        levels = [("", fields(next(filter(describes_kind, schemas.values()))))]
        for key in (part for part in around if isinstance(part, str)):
            levels.append((key, fields(levels[-1][1][key])))
        here = levels[-1][1]
        nearby = [*((key, fields(schema)) for key, schema in here.items()), *reversed(levels[:-1])]
        if home := next((key for key, known in nearby if name in known and key != "status"), None):
            return say('It belongs under "{home}". Check its indentation.', home=home)
        return suggestion(name, here)
    return None
