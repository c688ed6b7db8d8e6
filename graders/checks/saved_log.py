"""`saved_log`: a file holds the lines that containers really logged."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import model_validator

from graders import patterns
from graders.api import Json
from graders.check_kind import CheckContext, Effort, Kind, Topic, look_with
from graders.collecting.logs import containers_of, pod_with_logs, read_log
from graders.collecting.objects import listing, staying
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.content.fields import FileName, Named, Pattern
from graders.differences import shown
from graders.messages import Message, Unmet, say

from .file import text_of

MOST_PODS, LONGEST_PREFIX = 10, 300
_TIME = re.compile(r"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(\.\d+)?")
_KUBECTL_NOTE = "Defaulted container "


class SavedLog(Model):
    """Every line of the file ends in a line of the log, and none is missing. Their order does not matter."""

    file: FileName
    """In the workspace."""
    object: Named | None = None
    """A Pod, or a workload, of which the newest pod is used."""
    selector: str = ""
    """In place of `object`: all pods that this label selector selects."""
    container: str = ""
    """`*` is all of them. By default, the one that `kubectl logs` chooses."""
    previous: bool = False
    """The log of the container's run before this one."""
    matching: Pattern | None = None
    """Only the lines in which this regular expression is found."""
    timestamps: bool = False
    """Each line has, before its text, the time that Kubernetes recorded for it."""
    prefixed: bool = False
    """Each line has, before its text, the names of its pod and its container."""
    growing: bool = False
    """The log is still being written, so the file may end early."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if bool(self.object) == bool(self.selector):
            raise ValueError("give exactly one of object and selector")
        return self


class Keys(Model):
    saved_log: SavedLog | None = None
    """A log that the learner has saved."""


@dataclass(frozen=True)
class Line:
    pod: str
    container: str
    time: str
    text: str
    earlier_runs: tuple[str, str]
    """From the pod's making until this log begins. A lab that has slept has run its containers again."""


def collect(
    session: GradingSession, namespace: str, object: str | None, selector: str, container: str, previous: bool
) -> Json:
    pods = (
        [pod_with_logs(session, namespace, object)]
        if object
        else staying(listing(session, namespace, "pods", labelSelector=selector))
    )
    options = {"timestamps": "true", "previous": str(previous).lower()}
    logs = [
        {"pod": pod["metadata"]["name"], "made": pod["metadata"]["creationTimestamp"], "container": name}
        | {"text": read_log(session, pod, name, **options)}
        for pod in pods[:MOST_PODS]
        for name in containers_of(pod, container)
    ]
    return {"logs": logs}


def judge(context: CheckContext, wanted: SavedLog) -> None:
    saved = [line.strip() for line in text_of(context, wanted.file).split("\n")]
    if not any(saved):
        raise Unmet(say("{name} is empty.", name=wanted.file))
    asked = wanted.model_dump(include={"object", "selector", "container", "previous"})
    true, look = _lines(context.ask("logs-with-times", **asked)["logs"], wanted), look_with("cat", "-n", wanted.file)
    left: dict[str, list[Line]] = {}
    for line in true:
        left.setdefault(line.text, []).append(line)
    for number, text in enumerate(saved, 1):
        if text and not text.startswith(_KUBECTL_NOTE) and (problem := _take(text, left, wanted)):
            where = say("Line {line} of {name} is `{found}`.", line=number, name=wanted.file, found=shown(text))
            raise Unmet(where.then(problem).then(look))
    unsaved = {line for lines in left.values() for line in lines}
    if wanted.growing:
        latest = {(line.pod, line.container): line.time for line in true if line not in unsaved}
        unsaved = {line for line in unsaved if line.time <= latest.get((line.pod, line.container), line.time)}
    if unsaved:
        (pod, container), count = Counter((line.pod, line.container) for line in true if line in unsaved).most_common(
            1
        )[0]
        text_ = say("Lines that are missing from {name}: {count}.", name=wanted.file, count=len(unsaved))
        source = say(
            "Container {container} of pod {pod} logged {count} of them.", container=container, pod=pod, count=count
        )
        raise Unmet(text_.then(source if context.check.reveal else None).then(look))


def _lines(logs: Sequence[Json], wanted: SavedLog) -> list[Line]:
    found = []
    for log in logs:
        for time, _, text in (line.partition(" ") for line in log["text"].split("\n")):
            if text.strip() and (not wanted.matching or patterns.found(wanted.matching, text)):
                found.append(
                    Line(log["pod"], log["container"], time, text.strip(), (log["made"][:19], log["text"][:19]))
                )
    return found


def _take(saved: str, left: dict[str, list[Line]], wanted: SavedLog) -> Message | None:
    """Removes the true line that a saved one stands for, or says why there is none."""
    starts = [0, *(found.end() for found in re.finditer(r"[\s\]:|]", saved[:LONGEST_PREFIX]))]
    problem = None
    for head, text in ((saved[:start], saved[start:]) for start in starts):
        if text in left:
            problem = problem or say("The log does not have that line so many times.")
        for line in left.get(text, ()):
            if wanted.prefixed and not re.search(rf"{re.escape(line.pod)}\b.*\b{re.escape(line.container)}\b", head):
                problem = say("It does not begin with the names of its own pod and container.")
            elif wanted.timestamps and not _has_time(head, line):
                problem = say("It does not begin with the time that Kubernetes recorded for it.")
            else:
                left[text].remove(line)
                return None
    return problem or say("That is not one of the log lines that the task asks for.")


def _has_time(head: str, line: Line) -> bool:
    if (found := _TIME.search(head)) is None:
        return False
    precise = len(found[2] or "") > 3
    return precise and (line.time.startswith(found[0]) or line.earlier_runs[0] <= found[1] < line.earlier_runs[1])


def _heading(given: Mapping[str, str]) -> Message:
    return say("the log of {object}, with timestamps", object=given["selector"] or given["object"])


LOGS = Topic("logs-with-times", collect, _heading, details=["container"], effort=Effort.QUICK)
KIND = Kind("saved_log", Keys, judge, [LOGS], needs_pods=True, files=lambda wanted: [wanted.file])
