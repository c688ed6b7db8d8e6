"""`run`: what a script says in the lab."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, Literal

from graders import documents
from graders.api import Json, not_allowed, too_busy
from graders.assertions import Place
from graders.check_kind import CheckContext, Kind, Topic
from graders.cluster import GRADER_USER
from graders.collecting.session import GradingSession
from graders.content.errors import Model
from graders.content.scripts import in_namespace, with_patience
from graders.messages import LabFault, Unmet, say, verbatim
from graders.text import BadFile, quoted_output

SCRIPT_SECONDS = 60


_OUTPUT_FORMATS: dict[str, Callable[[str], Any]] = {
    "text": str.strip,
    "json": json.loads,
    "yaml": lambda text: [document.data for document in documents.read(text, "output")],
}


# How kubectl and helm report a request that failed, once their own retries are used up.
_TOOL_ERROR = re.compile(r"^[Ee]rror(?::| from server).*", re.MULTILINE)


_BUSY = re.compile(r"\(TooManyRequests\)|the server has received too many requests|Too many requests, please try again")


class Run(Model):
    """A bash script, run in the workspace. Assertions see its output. It must change nothing of the learner's."""

    script: str
    """It runs with `set -e`, and kubectl and helm default to the check's namespace."""
    format: Literal["text", "json", "yaml"] = "text"
    """How to read its output. YAML gives the list of its documents."""
    succeeds: bool = True
    """Whether it must exit with 0. The statuses 126 and 127 are lab faults."""


class Keys(Model):
    run: Run | None = None
    """What a tool such as helm or podman says."""


def collect(session: GradingSession, script: str, seconds: int) -> Json:
    session.scratch()
    ran = session.cluster.run(with_patience(script), seconds)
    if ran.status in (126, 127):
        raise LabFault(say("A tool that the grader needs is missing: {cause}", cause=ran.stderr.strip()[-300:]))
    for line in _TOOL_ERROR.findall(f"{ran.stdout}\n{ran.stderr}"):
        if _BUSY.search(line) and "disruption budget" not in line:
            raise too_busy(line)
        if f'forbidden: User "{GRADER_USER}" cannot ' in line:
            raise not_allowed(line)
    return asdict(ran)


def judge(context: CheckContext, wanted: Run) -> None:
    ran = context.view.ask("script", script=in_namespace(context.namespace, wanted.script), seconds=SCRIPT_SECONDS)
    script = wanted.script.strip()
    subject = f"`{script}`" if len(script) <= 100 and "\n" not in script else say("the grader's trial")
    if (ran["status"] == 0) != wanted.succeeds:
        text = say("The exit status of {command} was {status}.", command=subject, status=ran["status"])
        own = context.check.message and "{found}" not in context.check.message
        raise Unmet((verbatim(str(context.check.message)) if own else text).then(quoted_output(ran["stderr"])))
    try:
        output = _OUTPUT_FORMATS[wanted.format](ran["stdout"])
    except (ValueError, RecursionError, BadFile) as error:
        text = say("The output of {command} cannot be read as {format}.", command=subject, format=wanted.format.upper())
        raise Unmet(text.then(quoted_output(ran["stdout"] or ran["stderr"]))) from error
    context.require_assertions(output, Place(subject))


SCRIPT = Topic("script", collect, lambda given: say("the result of the grader's script"))
KIND = Kind(
    "run", Keys, judge, [SCRIPT], takes_assertions=True, runs_scripts=True, mentions=lambda wanted: wanted.script
)
