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
        for name, field in part.get("properties", {}).items():  # a template may stand for any value
            part["properties"][name] = {"description": field.get("description", ""), "anyOf": [field, TEMPLATE]}
    return schema
