"""Edits of short answers, saved logs and listings."""

import re
from collections.abc import Iterator

from graders.differences import shown

from .mutant import Edit

_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?")


def edits(text: str) -> Iterator[Edit]:
    for verb, other in _wrong(text.strip()):
        detail = f"It became `{shown(other)}`." if len(other) < 80 else ""
        yield Edit((), verb, detail, f"{other}\n")
    yield Edit((), "respelt with CRLF and a blank line", "", f"{text.rstrip()}\n\n".replace("\n", "\r\n"), right=True)


def _wrong(text: str) -> Iterator[tuple[str, str]]:
    lines, words = text.split("\n"), text.split()
    if len(set(lines)) > 1:
        yield "first line dropped", "\n".join(lines[1:])
        yield "last line dropped", "\n".join(lines[:-1])
        yield "line added", f"{text}\nsomething else"
    elif 1 < len(set(words)) <= 8:
        yield "last word dropped", " ".join(words[:-1])
    if number := re.fullmatch(r"(\d+)(\D{0,3})", text):
        yield "raised", f"{int(number[1]) + 1}{number[2]}"
        yield "lowered", f"{int(number[1]) - 1}{number[2]}"
    elif len(set(words)) == 1:
        yield "changed", f"x{words[0]}"
        yield "guess added", f"{words[0]} other"
    if _TIME.search(text):
        yield "times made up", _TIME.sub("2099-01-01T00:00:00.123456789", text)
