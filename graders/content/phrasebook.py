"""`messages.<lang>.yaml`: what an exercise's checks say, as a mapping from each English text to its translation.

Results are stored in English, with their values filled in. They are translated when shown, by finding the English text
that fits, so an attempt reads in whichever language its reader has.
"""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count
from typing import Any

from graders import patterns
from graders.messages import Message

from .translation import PLACEHOLDER

SPOKEN_KEYS = ("goal", "message", "hint", "label")
_NESTING_KEYS = ("steps", "checks", "parts", "all_of", "any_of", "not")


class Phrasebook:
    def __init__(self, phrases: Mapping[str, str]) -> None:
        """The text with the most words of its own is tried first."""
        self._phrases = sorted(phrases.items(), key=lambda pair: -len(PLACEHOLDER.sub("", pair[0])))

    def text(self, said: str) -> str:
        """What is not in the book stays as it is."""
        for english, translated in self._phrases:
            if values := _values_in(said, english):
                return _filled(translated, values[0])
        return said

    def message(self, message: Message) -> Message:
        """With the author's words in it translated."""

        def value(name: str, given: str | Message) -> str | Message:
            if isinstance(given, Message):
                return self.message(given)
            return self.text(given) if name == "goal" or message.key == "{text}" else given

        return replace(message, values={name: value(name, given) for name, given in message.values.items()})


def _name(placeholder: str) -> str:
    return " ".join(placeholder.split())


def _values_in(said: str, english: str) -> list[dict[str, str]]:
    words = PLACEHOLDER.split(english)
    if not (said.startswith(words[0]) and said.endswith(words[-1])):
        return []
    found = patterns.compiled("(?s)" + "(.*?)".join(map(patterns.escaped, words))).fullmatch(said)
    return [dict(zip(map(_name, PLACEHOLDER.findall(english)), found.groups(), strict=True))] if found else []


def _filled(translated: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: values.get(_name(found[0]), found[0]), translated)


def phrases_of_spec(data: Any) -> Iterator[str]:
    """In `exercise.yaml`, as it is written."""
    for item in data if isinstance(data, list) else [data]:
        if isinstance(item, dict):
            yield from (item[key] for key in SPOKEN_KEYS if isinstance(item.get(key), str))
            for key in _NESTING_KEYS:
                yield from phrases_of_spec(item.get(key))


def phrases_of_python(code: str) -> Iterator[str]:
    """Each literal that is returned or given to `look.fault`. The fields of an f-string become {1}, {2} and so on."""
    for node in ast.walk(ast.parse(code)):
        match node:
            case ast.Return(value=text) | ast.Call(func=ast.Attribute(attr="fault"), args=[text]):
                if isinstance(text, ast.Constant) and isinstance(text.value, str):
                    yield text.value
                elif isinstance(text, ast.JoinedStr):
                    numbers = count(1)
                    yield "".join(
                        str(part.value) if isinstance(part, ast.Constant) else f"{{{next(numbers)}}}"
                        for part in text.values
                    )
