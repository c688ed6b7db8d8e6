"""A translated file against its English: whether it is of today's text, and whether it asks for the same things."""

import hashlib
import re
from collections.abc import Iterator

from markdown_it import MarkdownIt

from graders.text import clip

from .errors import Flaw

_STAMP = re.compile(r"\s*(?:<!--|#) *translates: *(\w+) *(?:-->)? *\n")
PLACEHOLDER = re.compile(r"\$\{\{.*?\}\}|\$\{%.*?%\}|\{found\}|\{\d+\}", re.DOTALL)
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")


def fingerprint(english: str) -> str:
    """Wrapping lines anew does not change it."""
    return hashlib.sha256(" ".join(english.split()).encode()).hexdigest()[:8]


def is_stale(text: str, english: str) -> bool:
    """A translation with no stamp is taken on trust."""
    stamp = _STAMP.match(text)
    return stamp is not None and stamp[1] != fingerprint(english)


def without_stamp(text: str) -> str:
    stamp = _STAMP.match(text)
    return text[stamp.end() :] if stamp else text


def stamp_for(file: str, english: str) -> str:
    mark = f"translates: {fingerprint(english)}"
    return f"# {mark}" if file.endswith(".yaml") else f"<!-- {mark} -->"


def staleness(file: str, text: str, english: str) -> Iterator[Flaw]:
    if is_stale(text, english):
        advice = f'Bring it up to date, then make its first line "{stamp_for(file, english)}".'
        yield Flaw(file, 1, f"this translation is stale: the English has changed, and is shown in its place. {advice}")


def unstamped(file: str, text: str, english: str) -> Iterator[Flaw]:
    if not _STAMP.match(text):
        advice = f'Make its first line "{stamp_for(file, english)}".'
        yield Flaw(file, 1, f"warning: nothing says which English this translates, so it could go stale. {advice}")


def differences(text: str, english: str) -> Iterator[str]:
    """Between two Markdown texts, in what must be the same in every language. Order and repeats are free."""
    ours, theirs = _fixed_parts(text), _fixed_parts(english)
    for kind, part in sorted(theirs - ours):
        yield f"the English has the {kind} {clip(part, 100)!r}, and this does not."
    for kind, part in sorted(ours - theirs):
        if kind != "number":  # English spells small numbers out
            yield f"this has the {kind} {clip(part, 100)!r}, and the English does not."


def _fixed_parts(text: str) -> set[tuple[str, str]]:
    found = {("placeholder", " ".join(each.split())) for each in PLACEHOLDER.findall(text)}
    for block in _PARSER.parse(text):
        if block.type in ("fence", "code_block"):  # comments may be translated
            lines = (re.sub(r"(^|\s)# .*", "", line).rstrip() for line in block.content.splitlines())
            found |= {("line of code", line) for line in lines if line}
        prose = []
        for token in block.children or ():
            if token.type == "code_inline":
                found.add(("code", token.content))
            elif token.type in ("link_open", "image"):
                target = str(token.attrs.get("href") or token.attrs.get("src"))
                found.add(("link", re.sub(r"\.[a-z]{2,3}\.svg$", ".svg", target)))
            elif token.type == "text":
                prose.append(token.content)
        ungrouped = re.sub(r"(?<=\d)[,\s](?=\d{3}(?!\d))", "", PLACEHOLDER.sub("…", "…".join(prose)))
        found |= {("number", digits) for digits in re.findall(r"[0-9]+", ungrouped)}
    return found
