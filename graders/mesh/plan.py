"""A canary plan: read and validated in the same way by the runner in the lab and by the checks."""

import json
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from graders import documents
from graders.documents import Location
from graders.messages import Message, say, verbatim
from graders.text import BadFile, clip, suggestion

SCHEMA = Path(__file__).with_name("canary-plan.schema.json")


@cache
def _validator() -> Draft202012Validator:
    return Draft202012Validator(json.loads(SCHEMA.read_text()))


def read(text: str, name: str) -> dict[str, Any]:
    """Raises `BadFile` for the first fault."""
    found = documents.read(text, name)
    if len(found) != 1:
        raise BadFile(name, found[1].line_of(()) if found else 1, say("a plan is one YAML document."))
    # An unknown key comes first: it is usually a misspelling of the key that is missing.
    faults = sorted(_against_schema(found[0].data), key=lambda fault: not fault[0]) or list(
        _against_sense(found[0].data)
    )
    if faults:
        raise BadFile(name, found[0].line_of(faults[0][1]), faults[0][2])
    return dict(found[0].data)


def _against_schema(plan: Any) -> Iterator[tuple[bool, Location, Message]]:
    for error in _validator().iter_errors(plan):
        at, schema = tuple(error.absolute_path), error.schema
        if error.validator == "additionalProperties" and isinstance(schema, dict) and isinstance(error.instance, dict):
            key = next(key for key in error.instance if key not in schema["properties"])
            yield (
                True,
                (*at, key),
                say('there is no field "{name}" here.', name=clip(key)).then(suggestion(key, schema["properties"])),
            )
        else:
            field = next((f"{part}: " for part in reversed(at) if isinstance(part, str)), "")
            yield False, at, verbatim(f"{field}{clip(error.message)}.")


def _against_sense(plan: dict[str, Any]) -> Iterator[tuple[bool, Location, Message]]:
    weights = [stage["weight"] for stage in plan["stages"]]
    if plan["stable"] == plan["canary"]:
        yield False, ("canary",), say("the stable and the canary subset must differ.")
    for number, (earlier, later) in enumerate(pairwise(weights), 1):
        if later <= earlier:
            yield False, ("stages", number, "weight"), say("each stage's weight must be above the one before.")
