"""From evidence to a verdict. Nothing here reaches a lab, so stored evidence gives the same verdict again."""

from collections.abc import Mapping
from dataclasses import replace

from graders.check_kind import CheckContext
from graders.content.checks import Check, Observation
from graders.content.exercise import Exercise, prerequisites
from graders.control_plane import where_to_look
from graders.damage import Damage
from graders.evidence import Evidence, MissingEvidence, View
from graders.messages import LabFault, Message, Unmet, say, verbatim
from graders.results import CheckResult, Outcome, Rejudged, Result, StepResult, worst


def require(exercise: Exercise, observation: Observation, view: View) -> None:
    """Raises `Unmet` unless the observation holds."""
    observation.kind.judge(CheckContext(exercise, observation, view), observation.wanted)


def judge_check(exercise: Exercise, check: Check, view: View, needed: list[CheckResult]) -> CheckResult:
    def result(outcome: Outcome, message: Message | None = None) -> CheckResult:
        return CheckResult(check.id, check.goal, outcome, check.worth, check.guard, message)

    def explained(message: Message) -> Message:
        """What the learner deleted is said first. It changes no outcome, so deleting is no way out of a failure."""
        return damage.message.then(message) if of_cluster and (damage := _damage(view)) else message

    of_cluster = not check.kind.reads_file
    if (before := worst([need.outcome for need in needed])) is not Outcome.PASSED:
        cause = next(need for need in needed if need.outcome is before)
        if before is Outcome.ERRORED:
            return result(before, cause.message)
        return result(Outcome.BLOCKED, say("Not checked until this passes: {goal}.", goal=cause.goal))
    try:
        require(exercise, check, view)
        if check.kind.expects_no_answer(check.wanted) and _damage(view).no_dns:
            raise Unmet(say("Without the cluster's DNS, getting no answer proves nothing."))
    except LabFault as fault:
        if exercise.spec.requires.control_plane and view.ask_aside("api-broken"):
            text = say("The API server has not come back since a manifest in `/etc/kubernetes/manifests` was changed.")
            return result(Outcome.FAILED, text.then(where_to_look()))
        return result(Outcome.ERRORED, explained(fault.message))
    except Unmet as unmet:
        # What a broken lab shows of its cluster may be the lab's doing. Files are the learner's alone.
        if of_cluster and (trouble := view.ask_aside("trouble")):
            return result(Outcome.ERRORED, explained(Message.from_json(trouble)))
        return result(
            Outcome.FAILED,
            explained(unmet.message.then(say("Hint: {text}", text=verbatim(check.hint)) if check.hint else None)),
        )
    return result(Outcome.PASSED)


def _damage(view: View) -> Damage:
    return Damage.from_json(view.ask_aside("damage"))


def assemble(exercise: Exercise, checks: Mapping[str, CheckResult]) -> Result:
    steps = (StepResult(s.id, tuple(checks[f"{s.id}/{check.id}"] for check in s.checks)) for s in exercise.spec.steps)
    return Result(exercise.id, tuple(steps))


def all_errored(exercise: Exercise, cause: Message) -> Result:
    """The result when there was no lab to look at."""
    checks = {
        name: CheckResult(c.id, c.goal, Outcome.ERRORED, c.worth, c.guard, cause) for name, c in exercise.checks()
    }
    return assemble(exercise, checks)


def judge(exercise: Exercise, evidence: Evidence) -> Result:
    """Raises `MissingEvidence` if a check asks for something that was not recorded."""
    checks: dict[str, CheckResult] = {}
    for name, check in exercise.checks():
        needed = [checks[need] for need in prerequisites(name, check)]
        checks[name] = judge_check(exercise, check, evidence.seen_by(name), needed)
    return assemble(exercise, checks)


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
