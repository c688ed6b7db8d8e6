"""Changes to one part of `exercise.yaml`, which leave the rest of its text and its comments as they are."""

import textwrap
from typing import Any

import yaml

from graders.content.errors import BadContent, read_mapping
from graders.content.exercise import SPEC
from graders.differences import ABSENT, value_at, with_value
from graders.documents import Location
from graders.messages import Problem, say
from graders.recording.escaping import as_yaml

UNEDITABLE = say("This part of exercise.yaml is written in a way that the form cannot change. Edit the file itself.")


def location_of(data: Any, step: str, check: str) -> Location | None:
    def items(holder: Any, key: str) -> list[tuple[int, Any]]:
        return list(enumerate(listed)) if isinstance(listed := value_at(holder, (key,)), list) else []

    found = (
        ("steps", s, "checks", c)
        for s, each_step in items(data, "steps")
        for c, each in items(each_step, "checks")
        if (value_at(each_step, ("id",)), value_at(each, ("id",))) == (step, check)
    )
    return next(found, None)


def with_item(text: str, at: Location, item: Any) -> str:
    """Replaces an item of a list. The position after the last adds one."""
    data = read_mapping(text, SPEC).data
    new = as_yaml([item])
    if value_at(data, at[:-1]) is ABSENT:
        changed = f"{text.rstrip()}\n\n{as_yaml({at[0]: [item]})}"
    else:
        holder: Any = yaml.compose(text)
        for part in at[:-1]:
            holder = (
                holder.value[part] if isinstance(part, int) else next(v for k, v in holder.value if k.value == part)
            )
        if holder.flow_style:
            raise Problem(UNEDITABLE)
        lines, index = text.split("\n"), int(at[-1])
        last = _last_line(holder.value[min(index, len(holder.value) - 1)])
        first = holder.value[index].start_mark.line if index < len(holder.value) else last + 1
        lines[first : last + 1] = textwrap.indent(new, " " * holder.start_mark.column).split("\n")[:-1]
        changed = "\n".join(lines)
    try:
        if read_mapping(changed, SPEC).data == with_value(data, at, item):
            return changed
    except BadContent as error:
        raise Problem(UNEDITABLE) from error
    raise Problem(UNEDITABLE)


def _last_line(node: Any) -> int:
    """A block's own end is where the next thing begins, after any comments."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _last_line(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.line - (node.end_mark.column == 0))
