"""The faults of an incident, `faults/ID.yaml`, and which of them a seed gives."""

from collections.abc import Mapping
from typing import Literal, get_args

from pydantic import Field

from .errors import Model
from .fields import Id, Pattern
from .templates import Draw

FOLDER = "faults/"
SELECTION = "selection.yaml"
"""Added to an incident's files to narrow what it draws. No author writes it."""
MOST_FAULTS = 3

Topic = Literal[
    "probes",
    "selectors",
    "ports",
    "dns",
    "policies",
    "rbac",
    "quotas",
    "volumes",
    "configuration",
    "images",
    "scheduling",
    "rollouts",
]
TOPICS: tuple[Topic, ...] = get_args(Topic)


class FaultHead(Model):
    """What decides whether a fault is drawn. Templates are not filled here."""

    topic: Topic
    """Instructors assign incidents by it."""
    affects: list[str] = Field(min_length=1)
    """Names, of your choice, for what it and its fix change. Two faults that share one are never drawn together."""


class Fault(FaultHead):
    """One way to break an incident's application. Templates get the drawn ones as `faults`."""

    complaint: str
    """What a user would say."""
    edit: str = ""
    """For set-up to use: a yq expression that breaks the manifests before they are applied."""
    script: str = ""
    """For set-up to use: commands that break the application afterwards."""
    hints: list[str] = Field(min_length=1)
    """Markdown. They lead through the diagnosis."""
    reveal: str
    """The command that shows it."""
    shows: Pattern
    """A regular expression that the proof must find in that command's output."""
    cause: str
    """Markdown, for the debrief."""
    fix: str
    """Commands that undo it. They must not wait for what another fault could prevent."""
    shortcut: str = ""
    """Commands that get round it by giving up a safeguard. The proof requires that a guard fails."""


class Selection(Model):
    topic: Topic | None = None
    """Of the first fault. Any others can be of any topic."""
    count: int | None = Field(None, ge=1, le=MOST_FAULTS)
    only: list[Id] = Field(default_factory=list)


def choose(heads: Mapping[str, FaultHead], selection: Selection, key: str) -> list[str]:
    """There are fewer than were asked for only if no more can be combined."""
    if selection.only:
        return selection.only
    count = selection.count or Draw(between=(1, MOST_FAULTS)).draw(f"{key}/count", {})
    shuffled: list[str] = Draw(shuffle=[*sorted(heads)]).draw(f"{key}/order", {})
    chosen = [name for name in shuffled if selection.topic in (None, heads[name].topic)][:1]
    for name in shuffled:
        taken = {part for other in chosen for part in heads[other].affects}
        if len(chosen) < count and taken.isdisjoint(heads[name].affects):
            chosen.append(name)
    return chosen
