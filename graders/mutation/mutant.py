"""A right answer with one thing changed."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from graders import patterns
from graders.api import Json
from graders.content.exercise import Exercise
from graders.documents import Location
from graders.snapshot import Key


@dataclass(frozen=True)
class Edit:
    """A change to one manifest or other document."""

    location: Location
    verb: str
    detail: str
    result: Any
    """The whole document afterwards."""
    behaves_the_same: bool = False
    """So only the checks of fields can tell, and no lab is needed."""
    stops_pods: bool = False
    right: bool = False
    """It is another spelling, and must still earn full marks."""


@dataclass(frozen=True)
class Mutant:
    name: str
    """Such as `pod/web spec.restartPolicy: changed`. Authors accept a mutant by it."""
    step: str
    detail: str
    objects: Mapping[Key, Json | None] = field(default_factory=dict)
    """None for one that is not there."""
    files: Mapping[str, str] = field(default_factory=dict)
    behaves_the_same: bool = False
    stops_pods: bool = False
    right: bool = False
    left_alone: bool = False
    """It changes something that the solution did not."""


class Fate(StrEnum):
    CAUGHT = "caught"
    SURVIVED = "survived"
    UNTRIED = "untried"
    """Its fields pass, and its behaviour could not be tried."""
    ACCEPTED = "accepted"
    """Its fields pass, and the author has given a reason, so its behaviour was not tried."""
    RESPELT = "respelt"
    REJECTED = "rejected"
    """A right answer, in another spelling, that lost marks."""


@dataclass(frozen=True)
class Finding:
    name: str
    step: str
    detail: str
    fate: Fate
    check: str = ""
    """The one that it failed."""
    message: str = ""
    in_lab: bool = False
    """Whether it took a lab to tell."""

    def described(self) -> str:
        outcome = {
            Fate.SURVIVED: "still earns full marks",
            Fate.UNTRIED: f"passes the checks of fields, and was not tried in the lab ({self.message})",
            Fate.REJECTED: f"is the same answer, and fails {self.check} ({self.message})",
        }[self.fate]
        return f'step {self.step}: "{self.name}" {outcome}. {self.detail}'.strip()


def accepting(exercise: Exercise, name: str) -> list[str]:
    """The author's patterns that match a mutant's name."""
    given = (pattern for each in exercise.spec.accepted for pattern in each.changes)
    return [pattern for pattern in given if _matches(pattern.split("*"), name)]


def _matches(parts: list[str], name: str) -> bool:
    return patterns.whole("(?s)" + ".*".join(map(patterns.escaped, parts)), name)
