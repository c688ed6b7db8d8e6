"""Authors' mistakes, gathered so that one run reports them all."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, ValidationError

from graders import documents
from graders.documents import Document
from graders.messages import Problem
from graders.text import BadFile, suggestion


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


M = TypeVar("M", bound=Model)


@dataclass(frozen=True, order=True)
class Flaw:
    file: str
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.text}"


class BadContent(Problem):
    def __init__(self, *flaws: Flaw) -> None:
        self.flaws = sorted(set(flaws))
        super().__init__("\n".join(map(str, self.flaws)))


def read_mapping(text: str, file: str) -> Document:
    try:
        found = documents.read(text, file, documents.as_written)
    except BadFile as error:
        raise BadContent(Flaw(file, error.line, str(error.cause))) from error
    if len(found) != 1 or not isinstance(found[0].data, dict):
        raise BadContent(Flaw(file, 1, "the file must hold one YAML mapping."))
    return found[0]


def validate(model: type[M], data: Any, document: Document, file: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        flaws = (Flaw(file, document.line_of(item["loc"]), _explain(model, item)) for item in error.errors())
        raise BadContent(*flaws) from error


def _explain(model: type[Model], error: Any) -> str:
    *around, key = error["loc"] or ("",)
    if error["type"] == "extra_forbidden":
        return f'unknown key "{key}". {suggestion(key, _keys_at(model, around)) or ""}'.strip()
    if error["type"] == "missing":
        return f'"{key}" is missing.'
    text = error["msg"].removeprefix("Value error, ")
    text += "" if text.endswith((".", "?")) else "."
    return f"{key}: {text}" if isinstance(key, str) and key else text


def _keys_at(model: type[Model], location: Sequence[str | int]) -> list[str]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    for index, key in enumerate(location):
        if key in fields:
            return [
                name for inner in _models(fields[key].annotation) for name in _keys_at(inner, location[index + 1 :])
            ]
    return list(fields)


def _models(annotation: Any) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and not get_args(annotation) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from _models(argument)
