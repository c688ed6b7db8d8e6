"""All the edits of what a solution set in a manifest, and which of them the cluster would take."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from graders.api import Json, Refusal
from graders.collecting.manifests import with_defaults
from graders.collecting.session import GradingSession
from graders.differences import ABSENT, differences, value_at, with_value
from graders.documents import Location
from graders.snapshot import Key

from . import fields, respelling, widening
from .mutant import Edit

_SUPPORTED = re.compile(r"(?:supported|valid) values: (.*)")


def set_locations(before: Any, after: Any) -> list[Location]:
    """`before` is None for a document that is new."""
    changed = (each for each in differences(ABSENT if before is None else before, after) if each.after is not ABSENT)
    return list(dict.fromkeys(at for each in changed for at in fields.locations(after, each.location)))


def manifest_edits(manifest: Json, at: Location, texts: fields.Texts, objects: Mapping[Key, Json]) -> Iterator[Edit]:
    yield from fields.edits(manifest, at, texts)
    yield from widening.edits(manifest, at)
    yield from widening.typed_in(manifest, at, objects)
    yield from respelling.edits(manifest, at, texts)


def as_stored(session: GradingSession, edit: Edit, original: Json) -> tuple[Edit, Json] | None:
    """None if the cluster would refuse the result, or make the same object of it."""
    try:
        stored = with_defaults(session, edit.result)
    except Refusal as refusal:
        values = re.findall(r'"(\w+)"', found[1]) if (found := _SUPPORTED.search(refusal.text)) else []
        old = value_at(original, edit.location)
        if (
            edit.verb != "changed"
            or old not in values
            or value_at(edit.result, edit.location) in values
            or len(values) < 2
        ):
            return None
        other = next(value for value in values if value != old)
        result = with_value(edit.result, edit.location, other)
        return as_stored(session, replace(edit, result=result, detail=f"`{old}` became `{other}`."), original)
    return (edit, stored) if stored != original else None
