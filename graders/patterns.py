"""Regular expressions from authors and learners. They are RE2's, so no pattern can make the server hang."""

from functools import lru_cache
from typing import Any

import re2


@lru_cache(1024)
def compiled(pattern: str) -> Any:
    """Raises ValueError for a bad pattern."""
    options = re2.Options()
    options.log_errors = False
    try:
        return re2.compile(pattern, options)
    except re2.error as error:
        raise ValueError(error.args[0].decode() if isinstance(error.args[0], bytes) else str(error)) from error


def found(pattern: str, text: str) -> bool:
    return compiled(pattern).search(text.encode(errors="replace").decode()) is not None


def whole(pattern: str, text: str) -> bool:
    try:
        return compiled(pattern).fullmatch(text) is not None
    except ValueError:
        return False


def escaped(text: str) -> str:
    return str(re2.escape(text))
