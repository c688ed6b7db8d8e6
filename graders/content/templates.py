"""Per-learner values, and the sandboxed templates that use them.

The marks are `${{ value }}` and `${% statement %}`: no shell script, Helm chart or YAML file has those by chance.
"""

import hashlib
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Self

import jinja2
from jinja2.exceptions import SecurityError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import Field, JsonValue, model_validator

from graders.text import suggestion

from .errors import Model

_WHOLE = re.compile(r"\$\{\{((?:(?!\}\}).)*)\}\}", re.DOTALL)
_MAX_REPEAT = 100_000


class BadTemplate(ValueError):
    def __init__(self, text: str, line: int = 1) -> None:
        super().__init__(text)
        self.line = line


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**"])

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        numbers = [side for side in (left, right) if isinstance(side, int | float)]
        repeated = len(numbers) == 1 and numbers[0] * len(right if numbers[0] is left else left) > _MAX_REPEAT
        if repeated or (operator == "**" and (abs(right) > 64 or abs(left) > _MAX_REPEAT)):
            raise SecurityError("the result is too large")
        return super().call_binop(context, operator, left, right)


_SANDBOX = _Sandbox(
    variable_start_string="${{",
    block_start_string="${%",
    comment_start_string="${{#",
    comment_end_string="#}}",
    undefined=jinja2.StrictUndefined,
    keep_trailing_newline=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_template = lru_cache(4096)(_SANDBOX.from_string)
_expression = lru_cache(4096)(_SANDBOX.compile_expression)


def render(text: str, values: Mapping[str, Any]) -> str:
    if "${{" not in text and "${%" not in text:
        return text
    try:
        return _template(text).render(values)
    except jinja2.TemplateSyntaxError as error:
        raise BadTemplate(f"the template is broken: {error.message}", error.lineno) from error
    except Exception as error:  # an expression can raise whatever Python can
        name = re.match(r"'(\w+)' is undefined", str(error))
        use = name and re.search(rf"\$\{{[{{%][^}}]*\b{name[1]}\b", text)
        advice = name and (suggestion(name[1], values) or f"There are {', '.join(values)}.")
        cause = f"the template failed: {error}. {advice or ''}".strip()
        raise BadTemplate(cause, text.count("\n", 0, use.end() if use else 0) + 1) from error


def evaluate(expression: str, values: Mapping[str, Any]) -> Any:
    try:
        value = _expression(expression, undefined_to_none=False)(values)
        if isinstance(value, jinja2.Undefined):
            str(value)  # raises, naming what is undefined
    except Exception as error:
        raise BadTemplate(f"{expression.strip()!r} failed: {error}") from error
    return value


def check_syntax(expression: str) -> None:
    try:
        _expression(expression, undefined_to_none=False)
    except jinja2.TemplateSyntaxError as error:
        raise BadTemplate(f"the formula is broken: {error.message}") from error


def fill(text: str, values: Mapping[str, Any]) -> Any:
    """Like `render`, but a text that is one expression and nothing else keeps that expression's type."""
    whole = _WHOLE.fullmatch(text)
    return evaluate(whole[1], values) if whole else render(text, values)


class Draw(Model):
    """A value that differs from learner to learner. Give exactly one key."""

    one_of: list[JsonValue] | None = Field(None, min_length=1)
    """One of these."""
    between: tuple[int, int] | None = None
    """A whole number from the first to the second, both included."""
    shuffle: list[JsonValue] | None = None
    """These, in some order."""
    token: int | None = Field(None, ge=1, le=32)
    """This many characters that cannot be guessed, and that are never mistaken for a number or a word."""
    formula: str | None = None
    """An expression over the values above this one."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if sum(value is not None for value in vars(self).values()) != 1:
            raise ValueError("give exactly one of one_of, between, shuffle, token and formula")
        if self.between and self.between[0] > self.between[1]:
            raise ValueError("between must give the smaller number first")
        return self

    def draw(self, key: str, earlier: Mapping[str, Any]) -> Any:
        """Hashes, not `random`: stored attempts need the same values from every later Python."""

        def below(limit: int, salt: int = 0) -> int:
            return int.from_bytes(hashlib.sha256(f"{key}/{salt}".encode()).digest(), "big") % limit

        if self.one_of is not None:
            return self.one_of[below(len(self.one_of))]
        if self.between is not None:
            return self.between[0] + below(self.between[1] - self.between[0] + 1)
        if self.shuffle is not None:
            return [self.shuffle[i] for i in sorted(range(len(self.shuffle)), key=lambda i: below(1 << 64, i))]
        if self.token is not None:
            alphabets = ["cdghjkmpqrstvwz", *["cdghjkmpqrstvwz23456789"] * (self.token - 1)]
            return "".join(alphabet[below(len(alphabet), i)] for i, alphabet in enumerate(alphabets))
        return evaluate(self.formula or "", earlier)
