"""Types of values that several parts of the exercise format share."""

import re
from typing import Annotated

from pydantic import AfterValidator

from graders import patterns


def shaped(pattern: str, what: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f'"{text}" is not {what}')
        return text

    return AfterValidator(check)


def _pattern(text: str) -> str:
    try:
        patterns.compiled(text)
    except ValueError as error:
        raise ValueError(f"this is not a regular expression: {error}") from error
    return text


Id = Annotated[str, shaped(r"[a-z0-9]([a-z0-9-]{0,48}[a-z0-9])?", "a name of lower-case letters, digits and dashes")]
Named = Annotated[str, shaped(r"[A-Za-z0-9][A-Za-z0-9.-]*/[^/\s]+", "KIND/NAME, such as deployment/web")]
Objects = Annotated[str, shaped(r"[A-Za-z0-9][A-Za-z0-9.-]*(/[^/\s]+)?", "KIND/NAME or KIND, such as pod/web or pods")]
FileName = Annotated[str, shaped(r"[\w-][\w.-]*(/[\w-][\w.-]*)*", "a plain relative file name")]
Pattern = Annotated[str, AfterValidator(_pattern)]
Link = Annotated[str, shaped(r"https://[^\s/]+/\S*", "an address that begins with https://")]
