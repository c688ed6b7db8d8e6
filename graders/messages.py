"""Text for people, kept as data so that it can be stored now and translated when shown."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Self


@dataclass(frozen=True)
class Message:
    """A gettext message id and the values for its `{placeholders}`. A value may be another message."""

    key: str
    values: Mapping[str, "str | Message"] = field(default_factory=dict)

    def render(self, translate: Callable[[str], str] = str) -> str:
        shown = {
            name: value.render(translate) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translate(self.key).format_map(shown)

    def then(self, other: "Message | None") -> "Message":
        """This message followed by another sentence."""
        return self if other is None else say("{first} {second}", first=self, second=other)

    def to_json(self) -> dict[str, Any]:
        values = {name: value.to_json() if isinstance(value, Message) else value for name, value in self.values.items()}
        return {"key": self.key, "values": values}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        values = {
            name: cls.from_json(item) if isinstance(item, dict) else item for name, item in data["values"].items()
        }
        return cls(data["key"], values)

    def __str__(self) -> str:
        return self.render()


def say(key: str, /, **values: object) -> Message:
    """Make a message. Babel extracts the first argument, so it must be a literal."""
    return Message(key, {name: value if isinstance(value, Message) else str(value) for name, value in values.items()})


def verbatim(text: object) -> Message:
    """Text that has no translation: an author's words, or a program's."""
    return Message("{text}", {"text": str(text)})


class Problem(Exception):
    """An error whose message is meant for the person using the product."""

    def __init__(self, message: Message | str) -> None:
        self.message = verbatim(message) if isinstance(message, str) else message
        super().__init__(str(self.message))


class LabFault(Problem):
    """The lab failed, not the learner."""


class Unmet(Problem):
    """What a check asks for is not so."""
