"""What a lab is for: an exercise, the playground or an exam."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from graders.baseline import Baseline
from graders.content.exercise import Exercise
from graders.messages import Message
from graders.preparation import write_starter_files

from .interface import Lab, Needs


@dataclass(frozen=True)
class LabTarget:
    id: str
    """It names the workspace too. Only an exercise's does not begin with an underscore."""
    page: str
    title: Callable[[str], Message]
    """Given the language."""
    needs: Needs
    set_up: Callable[[Lab], Baseline | None] = lambda lab: None
    exercise: Exercise | None = None
    digest: str = ""
    """Of all that its set-up depends on. A prepared lab serves only the target with the same."""
    timed: bool = False
    """The page shows nothing of the cluster, and the learner cannot stop the lab."""
    closed: bool = False
    """Its lab can be started, but its terminals and files are not the learner's to use yet."""

    def write_starter_files(self, lab: Lab) -> None:
        if self.exercise:
            write_starter_files(self.exercise, lab)


def digest_of(exercises: Iterable[Exercise]) -> str:
    return hashlib.sha256(repr([(each.source.digest, each.seed) for each in exercises]).encode()).hexdigest()
