"""What each file in `graders.checks` declares: a kind of check, and the questions that it asks of a lab."""

import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from .assertions import Place, mismatch
from .computed import computed
from .content.errors import Model
from .evidence import View
from .meaning import normalised
from .messages import Message, Unmet, say
from .text import nearest

if TYPE_CHECKING:
    from .content.checks import Observation
    from .content.exercise import Exercise

Wanted = TypeVar("Wanted")


class Effort(IntEnum):
    """What it costs to collect a fact. This decides when one is collected for a check that is blocked."""

    QUICK = auto()
    """It only reads, and at once. It is always collected."""
    SLOW = auto()
    """It takes time, and disturbs nothing. It is collected after the verdict, for work that can be regraded."""
    INTRUSIVE = auto()
    """A learner who is still working could notice it. It is collected only once a cohort's exam is over."""


class Reads(Enum):
    """What a fact depends on. This decides which mutants can be judged without putting them into a lab."""

    OBJECTS = auto()
    """It lists objects, as `items`."""
    FILES = auto()
    NOTHING = auto()
    """No change to an object or a file alters it."""
    BEHAVIOUR = auto()


@dataclass(frozen=True)
class Topic:
    """A question that a judge can ask. Its name and its arguments are stored in evidence, so they never change."""

    name: str
    """Unique among all kinds."""
    collect: Callable[..., Any]
    """Takes a `GradingSession` and the question's arguments, and returns the answer as JSON."""
    heading: Callable[[Mapping[str, str]], Message]
    """Names the answer on a page of evidence. It is given the arguments as text."""
    details: Sequence[str] = ()
    """The arguments to add to the heading, when they are set."""
    effort: Effort | Callable[[Mapping[str, Any]], Effort] = Effort.INTRUSIVE
    reads: Reads = Reads.BEHAVIOUR

    def effort_for(self, arguments: Mapping[str, Any]) -> Effort:
        return self.effort(arguments) if callable(self.effort) else self.effort


def look_with(*command: str) -> Message:
    return say("Look with: `{command}`", command=shlex.join(command))


@dataclass(frozen=True)
class CheckContext:
    """What a judge is given. It has no way to a lab, so stored evidence gives the same verdict again."""

    exercise: "Exercise"
    check: "Observation"
    view: View

    @property
    def namespace(self) -> str:
        return self.check.namespace or self.exercise.spec.namespace

    def ask(self, topic: str, **arguments: Any) -> Any:
        """A fact about the check's namespace. A collector that met the learner's mistake says so in its place."""
        fact = self.view.ask(topic, namespace=self.namespace, **arguments)
        if "unmet" in fact:
            raise Unmet(Message.from_json(fact["unmet"]))
        return fact

    def require_assertions(self, subject: Any, place: Place, look: Message | None = None) -> None:
        """Apply the check's `equals`, `contains` and so on to a value. `Place("…")` names the value in a failure."""
        if found := mismatch(self.check, subject, place):
            raise Unmet(found.message.then(look))

    def as_seen(self, item: Mapping[str, Any]) -> dict[str, Any]:
        """An object from the API as the check's assertions see it."""
        asked = any("computed" in path for path in self.check.paths())
        return normalised(item) | ({"computed": computed(item)} if asked else {})

    def objects(self, kind: str) -> list[dict[str, Any]]:
        items: list[dict[str, Any]] = self.ask("objects", kind=kind)["items"]
        return items

    def object(self, reference: str) -> dict[str, Any]:
        """The check fails if there is none."""
        kind, _, name = reference.partition("/")
        listing = self.ask("objects", kind=kind)
        by_name: dict[str, dict[str, Any]] = {item["metadata"]["name"]: item for item in listing["items"]}
        if name not in by_name:
            raise self.missing(reference, list(by_name), listing["namespaced"])
        if by_name[name]["metadata"].get("deletionTimestamp"):
            raise Unmet(say("{object} is being deleted.", object=reference))
        return by_name[name]

    def look_with(self, *words: str, namespaced: bool = True) -> Message:
        scope = ["-n", self.namespace] if namespaced else []
        return look_with("kubectl", *scope, *words)

    def missing(self, reference: str, names: list[str], namespaced: bool = True) -> Unmet:
        """There is no such object, though there are others of its kind with these names."""
        kind, _, name = reference.partition("/")
        found = self.view.ask_aside("namespaces-with", kind=kind, name=name) or []
        if elsewhere := [namespace for namespace in found if namespace != self.namespace]:
            text = say(
                "There is no {object} in namespace {namespace}, but there is one in {other}.",
                object=reference,
                namespace=self.namespace,
                other=elsewhere[0],
            )
            return Unmet(text)
        text = say("There is no {object} in namespace {namespace}.", object=reference, namespace=self.namespace)
        text = text if namespaced else say("The cluster has no {object}.", object=reference)
        asked_for = {each.object_name for each in self.exercise.observations()}
        if close := nearest(name, set(names) - asked_for):
            text = text.then(say("There is one named {name}.", name=close))
        return Unmet(text.then(self.look_with("get", kind, namespaced=namespaced)))


@dataclass(frozen=True)
class Kind(Generic[Wanted]):
    key: str
    """The key that makes a check one of this kind. `Wanted` is the type of its value."""
    keys: type[Model]
    """The keys that it adds to a check. Their docstrings go into the format reference."""
    judge: Callable[[CheckContext, Wanted], None]
    """Returns if the check passes. Raises `Unmet` for the learner's mistake, and `LabFault` for the lab's."""
    topics: Sequence[Topic] = ()
    """Those that it defines. A judge may ask about any other kind's too."""
    takes_assertions: bool = False
    """Authors may add `equals`, `contains` and so on. The judge must then call `context.require_assertions`."""
    needs_assertions: Callable[[Wanted], bool] = lambda wanted: False
    """Whether it could never fail without one."""
    reads_file: bool = False
    """Its value is the name of a workspace file. Its failure is then never put down to a broken cluster."""
    needs_pods: bool = False
    """It cannot pass without running pods, so it is not waited for when the nodes are gone."""
    uses_dns: bool = False
    runs_scripts: bool = False
    """It could reach outside its namespace, so it is refused on the user's own cluster."""
    expects_no_answer: Callable[[Wanted], bool] = lambda wanted: False
    """Whether it could pass only because a name cannot be looked up."""
    other_namespace: Callable[[Wanted], str | None] = lambda wanted: None
    """One that it uses besides the check's own."""
    files: Callable[[Wanted], Sequence[str]] = lambda wanted: ()
    """The workspace files that it reads, besides its value."""
    baseline: Callable[[Wanted], Sequence[str]] = lambda wanted: ()
    """The kinds of object that it needs as they were after set-up."""
    mentions: Callable[[Wanted], str] = lambda wanted: ""
    """Text in which it may name a file or a folder that the task names too."""
