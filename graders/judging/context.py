"""What every kind of check has to hand."""

import shlex
from dataclasses import dataclass
from typing import Any

from graders.content.checks import Observation
from graders.content.exercise import Exercise
from graders.evidence import View
from graders.messages import Message, Unmet, say
from graders.text import nearest


@dataclass(frozen=True)
class CheckContext:
    exercise: Exercise
    check: Observation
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

    def look_with(self, *words: str, namespaced: bool = True) -> Message:
        scope = ["-n", self.namespace] if namespaced else []
        return say("Look with: `{command}`", command=shlex.join(["kubectl", *scope, *words]))

    def missing(self, reference: str, names: list[str]) -> Unmet:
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
        asked_for = {str(check.object).partition("/")[2] for _, check in self.exercise.checks()}
        if close := nearest(name, set(names) - asked_for):
            text = text.then(say("There is one named {name}.", name=close))
        return Unmet(text.then(self.look_with("get", kind)))
