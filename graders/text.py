"""Text files as people save them."""

import codecs
import difflib
import re
from collections.abc import Iterable

from .messages import Message, Problem, say

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class BadFile(Problem):
    def __init__(self, name: str, line: int, cause: Message) -> None:
        super().__init__(say("{name}, line {line}: {cause}", name=name, line=line, cause=cause))
        self.name, self.line, self.cause = name, line, cause


def decode(data: bytes, name: str) -> str:
    """The text, with no byte-order marks and with every line ending in a plain newline."""
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].count(b"\n") + 1
        raise BadFile(name, line, say("this is not UTF-8 or UTF-16 text. Save the file as UTF-8.")) from error
    text = plain_lines(text)
    if "\0" in text:
        raise BadFile(name, text[: text.index("\0")].count("\n") + 1, say("this is binary data, not text."))
    return text


def plain_lines(text: str) -> str:
    text = re.sub(r"\r\r?\n|\r", "\n", text)  # a file converted twice has two returns
    return re.sub(r"(?m)^\ufeff+", "", text)  # joined files have a mark at the start of each part


def _encoding(data: bytes) -> str:
    for mark, encoding in MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4:  # with no mark, UTF-16 shows in the zero half of each Latin letter
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def nearest(name: str, candidates: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The candidate that was most likely meant, if any is close."""
    by_folded = {candidate.casefold()[:200]: candidate for candidate in candidates}
    close = difflib.get_close_matches(name.casefold()[:200], by_folded, n=1, cutoff=cutoff)
    return by_folded[close[0]] if close else None


def suggestion(name: str, candidates: Iterable[str]) -> Message | None:
    close = nearest(name, candidates)
    return None if close is None else say('Did you mean "{name}"?', name=close)


def clip(text: str, limit: int = 200) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def quoted_output(text: str) -> Message | None:
    return say("It said: `{output}`", output=clip(" ".join(text.split())).replace("`", "'")) if text.strip() else None
