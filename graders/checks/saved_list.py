"""`saved_list`: a file lists what the cluster really has."""

import re

from pydantic import Field

from graders.api import Json
from graders.check_kind import CheckContext, Kind, look_with
from graders.collecting.objects import staying
from graders.content.assertion import JsonPath, compile_path
from graders.content.errors import Model
from graders.content.fields import FileName, Objects
from graders.differences import shown
from graders.meaning import quantity
from graders.messages import Unmet, say

from .file import text_of


class SavedList(Model):
    """One line for each row, and no others. Spaces or commas divide columns, and a heading in capitals is ignored."""

    file: FileName
    """In the workspace."""
    of: Objects
    """A kind, such as `pods`."""
    rows: JsonPath = "$[*]"
    """Selects the rows from the list of those objects."""
    columns: list[JsonPath] = Field(["$.metadata.name"], min_length=1)
    """Each from a row. A name may be written as `kind/name`, and a single column may be on one line."""
    sorted_by: JsonPath | None = None
    """The rows go from the smallest of this value to the largest. By default their order does not matter."""


class Keys(Model):
    saved_list: SavedList | None = None
    """A listing that the learner has saved."""


def judge(context: CheckContext, wanted: SavedList) -> None:
    lines = [re.findall(r"[^\s,;\"']+", line) for line in text_of(context, wanted.file).split("\n")]
    lines = [line for line in lines if line and not all(re.fullmatch(r"[A-Z][A-Z_()-]+", word) for word in line)]
    saved = [(word,) for line in lines for word in line] if len(wanted.columns) == 1 else list(map(tuple, lines))
    rows = compile_path(wanted.rows).findall(list(map(context.as_seen, staying(context.objects(wanted.of)))))
    left = [(tuple(_cell(row, path) for path in wanted.columns), row) for row in rows]
    look, order = look_with("cat", wanted.file), []
    for cells in saved:
        found = next((each for each in left if _same(cells, each[0])), None)
        if found is None:
            text = say(
                "{name} lists `{found}`, which the task does not ask for.",
                name=wanted.file,
                found=shown(" ".join(cells)),
            )
            raise Unmet(text.then(look))
        left.remove(found)
        key = _cell(found[1], wanted.sorted_by or "$.none")
        order.append((quantity(key) or 0, "" if quantity(key) is not None else key))
    if left:
        raise Unmet(say("Lines that are missing from {name}: {count}.", name=wanted.file, count=len(left)).then(look))
    if order != sorted(order):
        raise Unmet(
            say("The lines of {name} are not in the order that the task asks for.", name=wanted.file).then(look)
        )


def _cell(row: Json | object, path: str) -> str:
    values = compile_path(path).findall(row) if isinstance(row, dict | list) else [row]
    return shown(values[0]) if values else "<none>"


def _same(saved: tuple[str, ...], true: tuple[str, ...]) -> bool:
    def same_cell(given: str, value: str) -> bool:
        return value in (given, given.partition("/")[2]) or (quantity(given) or given) == quantity(value)

    return len(saved) == len(true) and all(map(same_cell, saved, true))


KIND = Kind("saved_list", Keys, judge, files=lambda wanted: [wanted.file])
