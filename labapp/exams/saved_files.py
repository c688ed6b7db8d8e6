"""Grading a learner's saved files in a fresh lab, after theirs has failed.

The fresh cluster has none of their work, so it is asked only what the API makes of a manifest. Checks of the cluster
stay ungraded: judged here, some would fail right work and others would pass work that was never done.
"""

import json
from collections.abc import Mapping
from typing import Any

from graders.checks import collect
from graders.collecting.session import GradingSession
from graders.content.exercise import Exercise, prerequisites
from graders.evidence import Evidence
from graders.judging import assemble, judge_check
from graders.messages import LabFault, say
from graders.results import CheckResult, Outcome, Result
from labapp.labs.interface import Lab

LOST = say("The lab was lost before this could be checked.")
UNKNOWN_KIND = "this cluster has no kind"


def ungraded(exercise: Exercise, result: Result) -> set[str]:
    """The checks of files that a fault kept from being judged."""
    return {name for name, check in exercise.checks() if check.kind.reads_file} & result.having(Outcome.ERRORED)


def grade(exercise: Exercise, lab: Lab, earlier: Result, seen: Evidence) -> tuple[Result, Evidence]:
    """The earlier result and evidence, with those checks judged."""

    def files_only(topic: str, arguments: Mapping[str, Any]) -> Any:
        if topic not in ("file", "manifests"):
            raise LabFault(LOST)
        fact = collect(session, topic, arguments)
        if topic == "manifests" and UNKNOWN_KIND in json.dumps(fact.get("unmet")):  # the lost cluster may have had it
            raise LabFault(LOST)
        return fact

    evidence, again = Evidence(collect=files_only), ungraded(exercise, earlier)
    checks: dict[str, CheckResult] = earlier.checks()
    with GradingSession(lab, exercise.grader_namespace) as session:
        for name, check in exercise.checks():
            if name in again:
                needed = [checks[need] for need in prerequisites(name, check)]
                checks[name] = judge_check(exercise, check, evidence.seen_by(name), needed)
    old, new = seen.to_json()["facts"], evidence.to_json()["facts"]
    return assemble(exercise, checks), Evidence(old | {key: new[key] for key in new if "value" not in old.get(key, ())})
