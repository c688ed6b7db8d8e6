"""From evidence to a verdict. Nothing here reaches a lab, so stored evidence gives the same verdict again."""

from collections.abc import Callable, Mapping

from graders.content.checks import Check, Observation
from graders.content.exercise import Exercise, prerequisites
from graders.damage import Damage
from graders.evidence import Evidence, View
from graders.messages import LabFault, Message, Unmet, say, verbatim
from graders.results import CheckResult, Outcome, Result, StepResult, worst

from . import behaviour, connections, custom, health, state
from .context import CheckContext

JUDGES: dict[str, Callable[[CheckContext], None]] = {
    "object": state.live_object,
    "file": state.file,
    "answer": state.answer,
    "healthy": health.healthy,
    "request": behaviour.request,
    "connect": connections.connect,
    "exec": behaviour.command,
    "stored": behaviour.stored,
    "probe": behaviour.probe,
    "can_i": behaviour.can_i,
    "evict": behaviour.evict,
    "run": behaviour.run,
    "python": custom.function,
}


def require(exercise: Exercise, observation: Observation, view: View) -> None:
    """Raises `Unmet` unless the observation holds."""
    JUDGES[observation.kind](CheckContext(exercise, observation, view))


def judge_check(exercise: Exercise, check: Check, view: View, needed: list[CheckResult]) -> CheckResult:
    def result(outcome: Outcome, message: Message | None = None) -> CheckResult:
        return CheckResult(check.id, check.goal, outcome, check.worth, check.guard, message)

    def explained(message: Message) -> Message:
        """What the learner deleted is said first. It changes no outcome, so deleting is no way out of a failure."""
        return damage.message.then(message) if of_cluster and (damage := _damage(view)) else message

    of_cluster = check.kind not in ("file", "answer")
    if (before := worst([need.outcome for need in needed])) is not Outcome.PASSED:
        cause = next(need for need in needed if need.outcome is before)
        if before is Outcome.ERRORED:
            return result(before, cause.message)
        return result(Outcome.BLOCKED, say("Not checked until this passes: {goal}.", goal=cause.goal))
    try:
        require(exercise, check, view)
        if _wants_no_answer(check) and _damage(view).no_dns:
            raise Unmet(say("Without the cluster's DNS, getting no answer proves nothing."))
    except LabFault as fault:
        return result(Outcome.ERRORED, explained(fault.message))
    except Unmet as unmet:
        # What a broken lab shows of its cluster may be the lab's doing. Files are the learner's alone.
        if of_cluster and (trouble := view.ask_aside("trouble")):
            return result(Outcome.ERRORED, explained(Message.from_json(trouble)))
        return result(Outcome.FAILED, explained(unmet.message.then(verbatim(check.hint) if check.hint else None)))
    return result(Outcome.PASSED)


def _damage(view: View) -> Damage:
    return Damage.from_json(view.ask_aside("damage"))


def _wants_no_answer(check: Check) -> bool:
    """Whether the check could pass only because a name cannot be looked up."""
    return bool(
        (check.connect and not check.connect.allowed)
        or (check.request and check.request.status == 0)
        or (check.exec and not check.exec.succeeds)
    )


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
