"""JSON Schemas of the content files, for editors."""

import json
from typing import Any

from graders.content.errors import Model
from graders.content.schema import COMPETENCIES, Spec
from graders.quiz.schema import QuizSpec

from .course import CourseSpec

MODELS: dict[str, type[Model]] = {"course": CourseSpec, "exercise": Spec, "quiz": QuizSpec}
TEMPLATE = {"type": "string", "pattern": r"\$\{[{%]"}


def files() -> dict[str, str]:
    return {f"{kind}.schema.json": json.dumps(_schema(kind), indent=2) + "\n" for kind in MODELS}


def _schema(kind: str) -> dict[str, Any]:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **MODELS[kind].model_json_schema()}
    fields: Any = schema["properties"]
    if "competencies" in fields:
        fields["competencies"]["items"] = {"enum": COMPETENCIES}
    parts: Any = schema.get("$defs", {})
    for part in (schema, *parts.values()) if kind == "exercise" else ():
        for name, field in part.get("properties", {}).items():
            part["properties"][name] = {"description": field.get("description", ""), **_or_template(field)}
    return schema


def _or_template(field: dict[str, Any]) -> dict[str, Any]:
    """A template may stand for any value, also inside a list or a mapping."""
    inner = {key: field[key] for key in ("items", "additionalProperties") if isinstance(field.get(key), dict)}
    field = field | {key: _or_template(value) for key, value in inner.items()}
    return {"anyOf": [*map(_or_template, field["anyOf"])] if "anyOf" in field else [field, TEMPLATE]}
