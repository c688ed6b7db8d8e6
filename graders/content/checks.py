"""The part of the exercise format that describes checks. Each kind of check adds its own keys to it."""

from typing import TYPE_CHECKING, Any, Self

from pydantic import Field, model_validator

from graders.check_kind import CheckContext, Kind
from graders.checks import KINDS

from .assertion import Assertion
from .fields import Id

if TYPE_CHECKING:
    _AllKeys = Assertion
else:
    _keys = [kind.keys for kind in reversed(KINDS.values())]
    _AllKeys = type("AllKeys", (*(keys for keys in _keys if not keys.__subclasses__()), Assertion), {})


class Observation(_AllKeys):
    """Something to look at, and assertions on it."""

    parts: list["Observation"] | None = Field(None, min_length=2)
    """Several things to look at, of any kinds. Every one must hold."""
    namespace: Id | None = None
    """By default, the exercise's."""
    within: int = Field(0, ge=0, le=300)
    """Keep looking for this many seconds before failing."""

    def _kinds(self) -> list[Kind[Any]]:
        """A kind whose keys extend another's includes it: `object` beside `file` names an object in that file."""
        given = [kind for kind in KINDS.values() if getattr(self, kind.key) is not None]
        return [kind for kind in given if not any(kind.keys in other.keys.__bases__ for other in given)]

    @property
    def kind(self) -> Kind[Any]:
        return _kind_of_parts(self.flattened()) if self.parts else self._kinds()[0]

    def flattened(self) -> list["Observation"]:
        """Its parts, which have its namespace unless they name another. Without parts, itself."""
        if not self.parts:
            return [self]
        return [part.model_copy(update={"namespace": part.namespace or self.namespace}) for part in self.parts]

    @property
    def wanted(self) -> Any:
        """What the author wrote under the kind's key."""
        return getattr(self, self.kind.key)

    @property
    def workspace_file(self) -> str | None:
        return self.wanted if self.kind.reads_file and isinstance(self.wanted, str) else None

    @property
    def workspace_files(self) -> list[str]:
        return [*filter(None, [self.workspace_file]), *self.kind.files(self.wanted)]

    @property
    def object_name(self) -> str:
        """The name of the one object that it is about, or else nothing."""
        reference = getattr(self.wanted, "object", None) or getattr(self, "object", None) or ""
        return reference.partition("/")[2]

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len(self._kinds()) + bool(self.parts) != 1:
            raise ValueError(f"give exactly one of {', '.join(KINDS)}, parts")
        if any(part.parts or part.within or part.kind.key == "answer" for part in self.parts or ()):
            raise ValueError("a part can have none of parts, within and answer")
        if self.asserts() and not self.kind.takes_assertions:
            raise ValueError(f"{self.kind.key} takes no assertions")
        if not (self.asserts() or getattr(self, "routing", None)) and self.kind.needs_assertions(self.wanted):
            raise ValueError("this could never fail: add an assertion, such as equals")
        return self


def _kind_of_parts(parts: list[Observation]) -> Kind[Any]:
    def judge(context: CheckContext, _: object) -> None:
        for part in parts:
            part.kind.judge(CheckContext(context.exercise, part, context.view), part.wanted)

    kinds = [part.kind for part in parts]
    return Kind(
        "parts",
        Observation,
        judge,
        reads_file=all(kind.reads_file for kind in kinds),
        needs_pods=any(kind.needs_pods for kind in kinds),
        uses_dns=any(kind.uses_dns for kind in kinds),
        runs_scripts=any(kind.runs_scripts for kind in kinds),
        expects_no_answer=lambda _: any(part.kind.expects_no_answer(part.wanted) for part in parts),
    )


class Check(Observation):
    """One thing that a step asks for."""

    id: Id
    """Permanent, and unique in its step."""
    goal: str
    """What is true when the check passes. Learners see it."""
    points: int = Field(1, ge=0, le=100)
    """What it earns."""
    guard: bool = False
    """Earns nothing, and takes its step's points away when it fails."""
    needs: list[str] = Field(default_factory=list)
    """Earlier checks that must pass first: `check` in this step, or `step/check`."""
    hint: str = ""
    """Added to the message on failure."""
    label: str = ""
    """For an `answer`, the label of its field."""

    @property
    def worth(self) -> int:
        return 0 if self.guard else self.points
