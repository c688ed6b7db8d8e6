"""Judging an attempt's stored evidence by corrected checks."""

from dataclasses import dataclass, replace

from graders.content.exercise import Exercise, prerequisites
from graders.evidence import Evidence, MissingEvidence
from graders.messages import Message, say
from graders.results import CheckResult, Outcome, Result

from . import assemble, judge_check


@dataclass(frozen=True)
class Rejudged:
    result: Result | None
    """None if the old result must stand."""
    caveat: Message | None = None


def rejudge(corrected: Exercise, original: Exercise, evidence: Evidence, old: Result) -> Rejudged:
    """A check that the evidence cannot answer keeps its old outcome. If it has none, the whole result is kept."""
    for name, value in original.values.items():
        if corrected.values.get(name, value) != value:
            return Rejudged(None, say("The learner was given another `{name}`, so the old result is kept.", name=name))
    checks: dict[str, CheckResult] = {}
    before, lacking = old.checks(), []
    for name, check in corrected.checks():
        needed = [checks[need] for need in prerequisites(name, check)]
        try:
            checks[name] = judge_check(corrected, check, evidence.seen_by(name), needed)
        except MissingEvidence:
            if name not in before:
                return Rejudged(
                    None, say("The evidence lacks what `{name}` needs, so the old result is kept.", name=name)
                )
            checks[name] = replace(before[name], goal=check.goal, worth=check.worth, guard=check.guard)
            lacking.append(name)
        if checks[name].outcome is Outcome.ERRORED:
            text = say("`{name}` cannot be judged, so the old result is kept.", name=name)
            return Rejudged(None, text.then(checks[name].message))
    caveat = say(
        "The evidence lacks what these checks need, so each keeps its old outcome: {names}.", names=", ".join(lacking)
    )
    return Rejudged(assemble(corrected, checks), caveat if lacking else None)
