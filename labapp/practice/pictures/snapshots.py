"""Each saved `vs-*.yaml`, as its difference from the one before. Layout and comments are no difference."""

import difflib
import re
from dataclasses import dataclass
from functools import lru_cache

import yaml

from graders import documents
from graders.cluster import Files
from graders.content.exercise import Exercise
from graders.messages import Message, Problem
from graders.text import clip, decode

MAX_FILES, MAX_LINES = 12, 150
_NAME = re.compile(r"vs-[^/]*\.ya?ml")


@dataclass(frozen=True)
class Snapshot:
    name: str
    before: str | None
    lines: list[tuple[str, str]]
    """A sign (space, plus or minus) and the text."""
    problem: Message | None = None

    @property
    def unchanged(self) -> bool:
        return self.before is not None and all(sign == " " for sign, _ in self.lines)


def snapshots(files: Files, exercise: Exercise) -> list[Snapshot]:
    """In the order of the task, and then by name."""
    present = sorted(filter(_NAME.fullmatch, files.names()))
    names = dict.fromkeys(
        [*(each.workspace_file for each in exercise.observations() if each.workspace_file in present), *present]
    )
    found, before, earlier = [], None, tuple[str, ...]()
    for name in list(map(str, names))[:MAX_FILES]:
        try:
            lines = _lines(files.read(name), name)
        except Problem as problem:
            found.append(Snapshot(name, None, [], problem.message))
            continue
        shown = []
        for change, *spans in difflib.SequenceMatcher(None, earlier if before else lines, lines).get_opcodes():
            shown += [("-", line) for line in earlier[spans[0] : spans[1]] if change != "equal"]
            shown += [(" " if change == "equal" else "+", line) for line in lines[spans[2] : spans[3]]]
        found.append(Snapshot(name, before, shown))
        before, earlier = name, lines
    return found


@lru_cache(64)
def _lines(data: bytes, name: str) -> tuple[str, ...]:
    items = [document.data for document in documents.read(decode(data, name), name)]
    specs = [item.get("spec", item) if isinstance(item, dict) else item for item in items]
    text = yaml.dump_all(specs, Dumper=_Plain, default_flow_style=None, width=200)
    return tuple(clip(line, 120) for line in text.splitlines()[:MAX_LINES])


class _Plain(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True
