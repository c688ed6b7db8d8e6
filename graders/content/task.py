"""`task.<lang>.md`: a title, an introduction, a section for each step with its hints, and a debrief."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from markdown_it import MarkdownIt

from .errors import BadContent, Flaw

DEBRIEF = "debrief"
_MARKED = re.compile(r"(.*?)\s*\{([#.][\w-]+)\}")
_PARSER = MarkdownIt()


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    line: int
    hints: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Task:
    title: str
    introduction: str
    steps: dict[str, Section]
    debrief: str

    @property
    def summary(self) -> str:
        return self.introduction.partition("\n\n")[0]

    @property
    def statement(self) -> str:
        """All that a learner sees without asking for help."""
        return "\n\n".join([self.introduction, *(step.text for step in self.steps.values())])


@lru_cache(1024)
def parse(text: str, file: str) -> Task:
    lines, tokens = text.split("\n"), _PARSER.parse(text)
    headings = [
        (token.map or [0, 0], token.tag, tokens[index + 1].content)
        for index, token in enumerate(tokens)
        if token.type == "heading_open" and token.level == 0
        if token.tag in ("h1", "h2") or tokens[index + 1].content.endswith("{.hint}")
    ]
    if not headings or headings[0][1] != "h1":
        raise BadContent(Flaw(file, 1, 'the task must begin with a title, as in "# Fix the probe".'))
    ends = [span[0] for span, _, _ in headings[1:]] + [len(lines)]
    bodies = ["\n".join(lines[span[1] : end]).strip("\n") for (span, _, _), end in zip(headings, ends, strict=True)]
    sections: dict[str, Section] = {}
    flaws = []
    for (span, tag, heading), body in zip(headings[1:], bodies[1:], strict=True):
        marked = _MARKED.fullmatch(heading)
        if marked and marked[2] == ".hint" and sections:
            sections[next(reversed(sections))].hints.append(body)
        elif marked and tag == "h2" and marked[2].startswith("#") and marked[2][1:] not in sections:
            sections[marked[2][1:]] = Section(marked[1], body, span[0] + 1)
        else:
            advice = 'write "## Title {#step-id}" once for each step, and "### Hint {.hint}" under it.'
            flaws.append(Flaw(file, span[0] + 1, f"this heading has no place here: {advice}"))
    if flaws:
        raise BadContent(*flaws)
    debrief = sections.pop(DEBRIEF, None)
    return Task(headings[0][2], bodies[0], sections, debrief.text if debrief else "")


def code_in(text: str) -> list[str]:
    """The code spans and blocks of a Markdown text."""
    tokens = [inner for token in _PARSER.parse(text) for inner in (token, *(token.children or ()))]
    return [token.content for token in tokens if token.type in ("code_inline", "fence", "code_block")]
