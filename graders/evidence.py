"""What was seen in a lab, kept so that it can be judged again.

A fact answers a question: a topic and its arguments. Judging asks questions and never touches a lab.
"""

import json
import threading
from collections.abc import Callable, Mapping
from typing import Any

from .messages import LabFault, Message, say

FORMAT = 1
MAX_FACT = 2 << 20

Collect = Callable[[str, Mapping[str, Any]], Any]


class MissingEvidence(LookupError):
    """Stored evidence does not hold what a check asks for."""


class Evidence:
    def __init__(self, facts: dict[str, Any] | None = None, collect: Collect | None = None) -> None:
        """With `collect`, a question that has no answer yet is put to the lab."""
        self._facts, self._collect = {} if facts is None else facts, collect
        self._locks: dict[str, threading.Lock] = {}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Evidence":
        return cls(dict(data["facts"]))

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "facts": dict(sorted(self._facts.items()))}

    def seen_by(self, check: str, afresh: bool = False) -> "View":
        """Checks share facts, except that one which polls looks afresh and keeps what it saw to itself."""
        return View(self, check, afresh and self._collect is not None)

    def answer(self, check: str, afresh: bool, topic: str, arguments: Mapping[str, Any]) -> Any:
        shared = f"{topic} {json.dumps(arguments, sort_keys=True)}"
        own = f"{check}: {shared}"
        key = own if afresh or own in self._facts else shared
        with self._locks.setdefault(key, threading.Lock()):
            if afresh or key not in self._facts:
                self._facts[key] = self._gather(topic, arguments, shared)
            fact = self._facts[key]
        if "fault" in fact:
            raise LabFault(Message.from_json(fact["fault"]))
        return fact["value"]

    def _gather(self, topic: str, arguments: Mapping[str, Any], question: str) -> dict[str, Any]:
        if self._collect is None:
            raise MissingEvidence(question)
        try:
            text = json.dumps(self._collect(topic, arguments))
            if len(text) > MAX_FACT:
                raise LabFault(say("The lab holds too much to record. Delete what you do not need, or reset it."))
        except LabFault as fault:
            return {"fault": fault.message.to_json()}
        return {"value": json.loads(text)}  # exactly what will be read back later


class View:
    def __init__(self, evidence: Evidence, check: str, afresh: bool) -> None:
        self._evidence, self._check, self._afresh = evidence, check, afresh
        self._asked: list[object] = []

    def ask(self, topic: str, **arguments: Any) -> Any:
        """One judging sees one answer to each question, which is the answer that is kept."""
        afresh = self._afresh and (topic, arguments) not in self._asked
        self._asked.append((topic, arguments))
        return self._evidence.answer(self._check, afresh, topic, arguments)

    def ask_aside(self, topic: str, **arguments: Any) -> Any:
        """A fact that only colours a message, or None if it is not to be had."""
        try:
            return self.ask(topic, **arguments)
        except (MissingEvidence, LabFault):
            return None
