"""Checks of what the cluster does when it is tried."""

import contextlib
import json
import math
from collections.abc import Callable
from typing import Any

from graders import documents
from graders.content.scripts import in_namespace
from graders.messages import Message, Unmet, say, verbatim
from graders.text import BadFile, clip

from .assertions import Place, mismatch
from .context import CheckContext

FALSE_ALARM = 1e-6
SCRIPT_SECONDS = 60

_OUTPUT_FORMATS: dict[str, Callable[[str], Any]] = {
    "text": str.strip,
    "json": json.loads,
    "yaml": lambda text: [document.data for document in documents.read(text, "output")],
}


def plausible_counts(trials: int, share: float) -> range:
    """The numbers of hits that a true share gives in all but `FALSE_ALARM` of samples."""
    if share in (0, 1):
        return range(int(share) * trials, int(share) * trials + 1)

    def chance(hits: int) -> float:
        ways = math.lgamma(trials + 1) - math.lgamma(hits + 1) - math.lgamma(trials - hits + 1)
        return math.exp(ways + hits * math.log(share) + (trials - hits) * math.log1p(-share))

    def edge(counts: range) -> int:
        tail = 0.0
        return next(hits for hits in counts if (tail := tail + chance(hits)) >= FALSE_ALARM / 2)

    return range(edge(range(trials + 1)), edge(range(trials, -1, -1)) + 1)


def request(context: CheckContext) -> None:
    wanted = context.check.request
    assert wanted is not None
    replies = context.ask("replies", **wanted.model_dump(exclude={"status", "share"}))["replies"]
    if wrong := [reply for reply in replies if reply["status"] != wanted.status]:
        first = wrong[0]
        text = say("{url} answered with status {status}.", url=wanted.url, status=first["status"])
        text = text if first["status"] else say("{url} did not answer: {cause}.", url=wanted.url, cause=first["error"])
        text = text.then(say("The task asks for {wanted}.", wanted=wanted.status) if wanted.status else None)
        often = say("This happened to {count} of {total} requests.", count=len(wrong), total=len(replies))
        raise Unmet(text.then(often if len(replies) > 1 else None))
    misses = [found for reply in replies if (found := mismatch(context.check, _parsed(reply), Place(wanted.url)))]
    hits = len(replies) - len(misses)
    if wanted.share == 1 and misses:
        raise Unmet(misses[0].message)
    if hits not in plausible_counts(len(replies), wanted.share):
        text = say("{count} of {total} replies were of the kind in question.", count=hits, total=len(replies))
        if context.check.message:
            text = verbatim(context.check.message.replace("{found}", f"{hits / len(replies):.0%}"))
        raise Unmet(text.then(say("The task asks for about {share}%.", share=f"{wanted.share * 100:g}")))


def _parsed(reply: dict[str, Any]) -> dict[str, Any]:
    with contextlib.suppress(ValueError, RecursionError):
        return {**reply, "json": json.loads(reply["body"])}
    return reply


def _output(text: str) -> Message | None:
    return say("It said: `{output}`", output=clip(" ".join(text.split())).replace("`", "'")) if text.strip() else None


def command(context: CheckContext) -> None:
    wanted = context.check.exec
    assert wanted is not None
    ran = context.ask("command", **wanted.model_dump(exclude={"succeeds"}))
    line = " ".join(wanted.command)
    if (ran["status"] == 0) != wanted.succeeds:
        text = say("`{command}` in pod {pod} exited with {status}.", command=line, pod=ran["pod"], status=ran["status"])
        raise Unmet(text.then(_output(ran["stderr"])))
    if found := mismatch(context.check, ran["stdout"].strip(), Place(f"`{line}`")):
        raise Unmet(found.message)


def stored(context: CheckContext) -> None:
    wanted = context.check.stored
    assert wanted is not None
    text = context.ask("stored", **wanted.model_dump())["text"]
    if found := mismatch(context.check, text.strip(), Place(f"pvc/{wanted.claim}:/{wanted.file}")):
        raise Unmet(found.message)


def run(context: CheckContext) -> None:
    wanted = context.check.run
    assert wanted is not None
    ran = context.view.ask("script", script=in_namespace(context.namespace, wanted.script), seconds=SCRIPT_SECONDS)
    script = wanted.script.strip()
    subject = f"`{script}`" if len(script) <= 100 and "\n" not in script else say("the grader's trial")
    if (ran["status"] == 0) != wanted.succeeds:
        text = say("The exit status of {command} was {status}.", command=subject, status=ran["status"])
        own = context.check.message and "{found}" not in context.check.message
        raise Unmet((verbatim(str(context.check.message)) if own else text).then(_output(ran["stderr"])))
    try:
        output = _OUTPUT_FORMATS[wanted.format](ran["stdout"])
    except (ValueError, RecursionError, BadFile) as error:
        text = say("The output of {command} cannot be read as {format}.", command=subject, format=wanted.format.upper())
        raise Unmet(text.then(_output(ran["stdout"] or ran["stderr"]))) from error
    if found := mismatch(context.check, output, Place(subject)):
        raise Unmet(found.message)


def probe(context: CheckContext) -> None:
    wanted = context.check.probe
    assert wanted is not None
    fact = context.ask("probe", **wanted.model_dump(exclude={"passes"}))
    names = {"probe": f"{wanted.type}Probe", "object": wanted.object}
    if not fact["trials"]:
        raise Unmet(say("{object} has no {probe}.", **names))
    failures = [trial for trial in fact["trials"] if not trial["passed"]]
    if wanted.passes and failures:
        text = say("The {probe} of {object} fails.", **names).then(_output(failures[0]["output"]))
        raise Unmet(text.then(context.look_with("describe", wanted.object)))
    if not wanted.passes and not failures:
        raise Unmet(say("In a copy of {object}, the {probe} passed when it should have failed.", **names))


def can_i(context: CheckContext) -> None:
    wanted = context.check.can_i
    assert wanted is not None
    fact = context.ask("access", account=wanted.as_, verb=wanted.verb, resource=wanted.resource, name=wanted.name)
    if fact["allowed"] != wanted.allowed:
        names = {"account": wanted.as_, "verb": wanted.verb, "resource": f"{wanted.resource} {wanted.name}".strip()}
        may = say("{account} may {verb} {resource}, and should not be able to.", **names)
        text = may if fact["allowed"] else say("{account} may not {verb} {resource}.", **names)
        raise Unmet(text.then(context.look_with("auth", "can-i", "--list", f"--as={fact['user']}")))


def evict(context: CheckContext) -> None:
    wanted = context.check.evict
    assert wanted is not None
    fact = context.ask("eviction", object=wanted.object)
    if fact["allowed"] != wanted.allowed:
        allowed = say("Pod {pod} can be evicted now, and should be protected.", pod=fact["pod"])
        refused = say("Evicting pod {pod} would be refused.", pod=fact["pod"]).then(_output(fact["words"]))
        raise Unmet((allowed if fact["allowed"] else refused).then(context.look_with("get", "pdb")))
