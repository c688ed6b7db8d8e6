"""Checks written in Python, for the rare rest. They run on the server, so only installed content may have them."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NoReturn

from graders.cluster import Completed
from graders.content.exercise import PYTHON
from graders.evidence import MissingEvidence
from graders.meaning import normalised, quantity
from graders.messages import LabFault, Problem, Unmet, say

from .context import CheckContext
from .state import text_of


class Look:
    """All that a Python check sees. What it asks for is kept as evidence."""

    quantity = staticmethod(quantity)

    def __init__(self, context: CheckContext) -> None:
        self._scene = context
        self.values: Mapping[str, Any] = context.exercise.values

    def objects(self, kind: str) -> list[dict[str, Any]]:
        return [normalised(item) for item in self._scene.ask("objects", kind=kind)["items"]]

    def file(self, name: str) -> str:
        """A workspace file's text. If it cannot be read, the check fails and says why."""
        return text_of(self._scene, name)

    def run(self, script: str, seconds: int = 60) -> Completed:
        """Run a bash script in the lab, once for each grading. It must change nothing of the learner's."""
        return Completed(**self._scene.view.ask("script", script=script, seconds=seconds))

    def fault(self, cause: str) -> NoReturn:
        """End the check as the lab's fault, and not the learner's."""
        raise LabFault(cause)


@lru_cache(64)
def _module(code: str, file: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "checks"}
    exec(compile(code, file, "exec"), names)
    return names


def function(context: CheckContext) -> None:
    """The function returns None to pass, or what to tell the learner."""
    source, name = context.exercise.source, str(context.check.python)
    if not source.installed:
        raise LabFault(say("Only a pack that the operator installed may have Python checks."))
    try:
        complaint = _module(source.text(PYTHON), source.path(PYTHON))[name](Look(context))
        if not isinstance(complaint, str | None):
            raise TypeError(f"it returned {complaint!r}, and must return text or None")
    except (Problem, MissingEvidence):
        raise
    except Exception as error:
        raise LabFault(say("The exercise's check {name} is broken: {cause}", name=name, cause=repr(error))) from error
    if complaint is not None:
        raise Unmet(complaint)
