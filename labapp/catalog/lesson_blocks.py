"""The code blocks of a lesson that its author has marked: commands to run, waits between them, and files."""

import re
from dataclasses import dataclass

from markdown_it import MarkdownIt
from pydantic import TypeAdapter, ValidationError

from graders.content.fields import FileName
from graders.messages import Problem
from graders.text import suggestion

MARKS = ("run", "fails", "varies", "wait")
_PARSER = MarkdownIt()


@dataclass(frozen=True)
class Block:
    """A fenced block, whose first line is as in "bash run fails" or "yaml file=web.yaml"."""

    text: str
    language: str = ""
    marks: frozenset[str] = frozenset()
    file: str = ""
    line: int = 1

    @classmethod
    def parse(cls, info: str, text: str, line: int = 1) -> "Block":
        language, *words = info.split() or [""]
        file = next((word.removeprefix("file=") for word in words if word.startswith("file=")), "")
        return cls(text, language, frozenset(word for word in words if not word.startswith("file=")), file, line)

    @property
    def runs(self) -> bool:
        return "run" in self.marks

    @property
    def hidden(self) -> bool:
        return "wait" in self.marks

    @property
    def is_marked(self) -> bool:
        return self.runs or self.hidden or bool(self.file)

    def require_valid(self) -> None:
        """Words that look like no mark of ours are left alone, as other tools put their own there."""
        for word in self.marks.difference(MARKS):
            if advice := suggestion(word, MARKS):
                raise Problem(f'a code block cannot be marked "{word}". {advice}')
        if self.runs and re.search(r"[\x00-\x09\x0b-\x1f\x7f]", self.text):
            raise Problem("a terminal would take this command's tab or control character for a key. Use spaces.")
        try:
            TypeAdapter(FileName).validate_python(self.file or "none")
        except ValidationError as error:
            raise Problem(f'"{self.file}" is not a plain relative file name.') from error


def blocks_in(text: str) -> list[Block]:
    fences = (token for token in _PARSER.parse(text) if token.type == "fence")
    return [Block.parse(token.info, token.content, (token.map or [0])[0] + 1) for token in fences]


def files_in(text: str) -> dict[str, str]:
    return {block.file: block.text for block in blocks_in(text) if block.file}
