"""`python`: a function, for what no other kind can say. It runs on the server, so only installed packs may have one."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, NoReturn

from graders.check_kind import CheckContext, Kind
from graders.cluster import Completed
from graders.content.errors import Model
from graders.content.fields import shaped
from graders.content.scripts import PYTHON
from graders.evidence import MissingEvidence
from graders.meaning import normalised, quantity
from graders.messages import LabFault, Problem, Unmet, say

from .file import text_of


class Keys(Model):
    python: Annotated[str, shaped(r"[a-z_][a-z0-9_]*", "a function's name")] | None = None
    """A function in the exercise's `checks.py`."""


class Look:
    """All that a Python check sees. What it asks for is kept as evidence."""

    quantity = staticmethod(quantity)

    def __init__(self, context: CheckContext) -> None:
        self._context = context
        self.values: Mapping[str, Any] = context.exercise.values

    def objects(self, kind: str) -> list[dict[str, Any]]:
        return [normalised(item) for item in self._context.ask("objects", kind=kind)["items"]]

    def file(self, name: str) -> str:
        """A workspace file's text. If it cannot be read, the check fails and says why."""
        return text_of(self._context, name)

    def run(self, script: str, seconds: int = 60) -> Completed:
        """Run a bash script in the lab, once for each grading. It must change nothing of the learner's."""
        return Completed(**self._context.view.ask("script", script=script, seconds=seconds))

    def fault(self, cause: str) -> NoReturn:
        """End the check as the lab's fault, and not the learner's."""
        raise LabFault(cause)


@lru_cache(64)
def _module(code: str, file: str) -> dict[str, Any]:
    names: dict[str, Any] = {"__name__": "checks"}
    exec(compile(code, file, "exec"), names)
    return names


def judge(context: CheckContext, name: str) -> None:
    """The function returns None to pass, or what to tell the learner."""
    source = context.exercise.source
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


KIND = Kind("python", Keys, judge, runs_scripts=True)
