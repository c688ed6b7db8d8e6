"""Authors' Markdown as safe HTML. HTML in it stays text; figures are cleaned before they are inlined."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import nh3
import pygments
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.util import ClassNotFound

from graders.content.exercise import read_text
from graders.messages import Problem

from .lesson_blocks import Block

FIGURES = "figures"
WIDGETS = ("probe-timeline",)

_SVG_TAGS = {"svg", "g", "rect", "circle", "ellipse", "line", "path", "polygon", "polyline", "text", "tspan"}
_SVG_ATTRIBUTES = {"viewBox", "class", "transform", "d", "points", "width", "height", "text-anchor"}
_SVG_ATTRIBUTES |= {"x", "y", "dx", "dy", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry"}


@dataclass(frozen=True)
class Page:
    parts: list[Markup | str | Block]
    """HTML, as plain text the name of a widget that goes there, or a command or a file."""
    outline: list[tuple[str, str]]
    """The anchor and title of each section."""


def code(text: str, language: str) -> Markup:
    try:
        body = Markup(pygments.highlight(text, get_lexer_by_name(language), HtmlFormatter(nowrap=True)))
    except ClassNotFound:
        body = escape(text)
    return Markup('<pre class="code" tabindex="0"><code>{}</code></pre>\n').format(body)


def _fence(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    return str(code(tokens[index].content, Block.parse(tokens[index].info, "").language))


def _image(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    name, description = str(tokens[index].attrs["src"]), tokens[index].content
    if "folder" not in env:
        return str(escape(description))
    if not re.fullmatch(rf"{FIGURES}/[\w-][\w.-]*\.svg", name):
        raise Problem(f"{name} is not an SVG file in the course's {FIGURES} folder.")
    drawing = nh3.clean(read_text(env["folder"] / name), tags=_SVG_TAGS, attributes={"*": _SVG_ATTRIBUTES})
    figure = Markup('<span class="figure" tabindex="0" role="img" aria-label="{}">{}</span>')
    return str(figure.format(description, Markup(drawing)))


def _link(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    """Another site opens in a tab of its own, so that the lab's page stays."""
    if str(tokens[index].attrs["href"]).startswith(("https://", "http://")):
        tokens[index].attrs |= {"target": "_blank", "rel": "noreferrer"}
    return str(renderer.renderToken(tokens, index, options, env))


_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_MARKDOWN.add_render_rule("fence", _fence)
_MARKDOWN.add_render_rule("image", _image)
_MARKDOWN.add_render_rule("link_open", _link)
_MARKDOWN.add_render_rule("table_open", lambda *_: '<div class="scroll" tabindex="0"><table>\n')
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></div>\n")


@lru_cache(2048)
def block(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text))


@lru_cache(4096)
def inline(text: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(text))


def with_code(text: str) -> Markup:
    """A message, in which only backticks mean anything: it may quote what a learner wrote."""
    parts = re.split(r"`([^`]+)`", text)
    return Markup().join(Markup("<code>{}</code>").format(part) if i % 2 else part for i, part in enumerate(parts))


@lru_cache(256)
def lesson(text: str, folder: Path) -> Page:
    env, page, pending = {"folder": folder}, Page([], []), list[Token]()
    tokens = _MARKDOWN.parse(text, env)

    def flush() -> None:
        page.parts.append(Markup(_MARKDOWN.renderer.render(pending, _MARKDOWN.options, env)))
        pending.clear()

    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            token.attrs["id"] = anchor = f"section-{len(page.outline) + 1}"
            page.outline.append((anchor, tokens[index + 1].content))
        if token.type == "fence" and token.info.strip() == "widget":
            if (name := token.content.strip()) not in WIDGETS:
                raise Problem(f'there is no widget "{name}". There is {", ".join(WIDGETS)}.')
            flush()
            page.parts.append(name)
        elif token.type == "fence" and (block := Block.parse(token.info, token.content)).is_marked:
            flush()
            page.parts.extend([block] * (not block.hidden))
        else:
            pending.append(token)
    flush()
    return page
