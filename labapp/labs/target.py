"""What a lab is for: an exercise, the playground or an exam."""

from collections.abc import Callable
from dataclasses import dataclass

from graders.content.exercise import Exercise
from graders.messages import Message

from .interface import Lab, Needs


@dataclass(frozen=True)
class LabTarget:
    id: str
    """It names the workspace too. Only an exercise's does not begin with an underscore."""
    page: str
    title: Callable[[str], Message]
    """Given the language."""
    needs: Needs
    set_up: Callable[[Lab], None] = lambda lab: None
    exercise: Exercise | None = None
    timed: bool = False
    """The page shows nothing of the cluster, and the learner cannot stop the lab."""
    closed: bool = False
    """Its lab can be started, but its terminals and files are not the learner's to use yet."""
