"""A recording and its author's choices, as the same files that any other exercise has."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from graders.api import Json
from graders.content.exercise import SPEC, STARTERS
from graders.content.task import code_in
from graders.messages import Problem, say

from .escaping import as_yaml, escaped
from .marks import Recording
from .predicting import exercise_of
from .proposals import FILE_NAME, Proposal, proposals, step_ids, used_by
from .scripts import Scripts

_ADDONS = {"NetworkPolicy": "network-policy", "Ingress": "ingress", "PersistentVolumeClaim": "storage"}


@dataclass(frozen=True)
class Choices:
    """All that the author ticks and writes."""

    ticked: Collection[str]
    """Proposals, by name."""
    starter_files: Collection[str]
    texts: Mapping[str, str]
    """`title`, `introduction` and `debrief`, and for each step `ID-title`, `ID-text` and `ID-hint`."""
    competency: str = "workloads"


def starting_files(recording: Recording) -> list[str]:
    return list(filter(FILE_NAME.fullmatch, recording.marks[0].files))


def listed_goals(checks: Sequence[Proposal]) -> str:
    """The text that is proposed for a step."""
    return "\n".join(["Make sure that:", "", *(f"- {each.goal}." for each in checks)])


def first_choices(recording: Recording, title: str) -> Choices:
    """A draft for the author to improve. As it is, it says all that its checks demand."""
    ticked, later = (
        [each for each in proposals(recording) if each.ticked],
        [n for m in recording.marks[1:] for n in m.files],
    )
    texts = {"title": title, "introduction": f"Work in namespace `{recording.namespace}`."}
    for number, step in enumerate(step_ids(recording), 1):
        own = [each for each in ticked if each.step == step]
        kinds = ", ".join(
            f"`kubectl explain {kind}`" for kind in sorted({each.about.kind.lower() for each in own if each.about})
        )
        texts[f"{step}-title"] = f"Step {number}"
        texts[f"{step}-text"] = listed_goals(own)
        texts[f"{step}-hint"] = f"Read {kinds or '`kubectl --help`'}."
    texts["debrief"] = "Compare your commands with the solution, which gives the same result as manifests."
    return Choices([each.name for each in ticked], [name for name in starting_files(recording) if name in later], texts)


def files_of(recording: Recording, choices: Choices) -> dict[str, str]:
    offered, texts = proposals(recording), dict(choices.texts)
    steps = _checks(recording, [each for each in offered if each.name in choices.ticked])
    for step in steps:  # a text that the author has left as proposed follows the ticks
        own = [each for each in offered if each.step == step]
        if set(texts[f"{step}-text"].splitlines()) <= set(listed_goals(own).splitlines()):
            texts[f"{step}-text"] = listed_goals([each for each in own if each.name in choices.ticked])
    checks = exercise_of(recording.namespace, steps)
    scripts = Scripts(recording, checks)
    actions, files = scripts.set_up()
    starters = {
        name: recording.marks[0].state.files[name]
        for name in starting_files(recording)
        if name in choices.starter_files
    }
    files |= {STARTERS + name: text for name, text in starters.items()} | scripts.solutions() | scripts.mistakes()
    files["task.en.md"] = _task(list(steps), texts, sorted({*starters, *checks.checked_files()}))
    head = {"format": 1, "difficulty": "intro", "minutes": 2 + 3 * len(steps), "competencies": [choices.competency]}
    body = {
        "requires": _requires(recording),
        "setup": actions,
        "steps": [{"id": step, "checks": each} for step, each in steps.items()],
    }
    spec = head | {"namespace": recording.namespace} | {key: value for key, value in body.items() if value}
    return {SPEC: as_yaml(escaped(spec)), **escaped(files)}


def _checks(recording: Recording, ticked: Sequence[Proposal]) -> dict[str, list[Json]]:
    """Pods are watched only once their own fields, and the objects that they use, are right."""
    steps: dict[str, list[Json]] = {step: [] for step in step_ids(recording)}
    of_fields = [each for each in ticked if not {"healthy", "guard"} & set(each.check)]
    for each in ticked:
        used = (
            [each.about, *used_by(each.about, recording.marks[-1].state)]
            if "healthy" in each.check and each.about
            else []
        )
        needs = [other.name for other in of_fields if other.about in used]
        steps[each.step].append(each.check | ({"needs": needs} if needs else {}))
    for number, checks in enumerate(steps.values(), 1):
        if all(check.get("guard") for check in checks):
            raise Problem(
                say("Step {number} needs a check that earns points. Tick one, or undo that step.", number=number)
            )
    return steps


def _requires(recording: Recording) -> Json:
    keys = {change.key for mark in recording.marks for change in mark.changes}
    addons = sorted({_ADDONS[key.kind] for key in keys if key.kind in _ADDONS})
    beyond = any(key.namespace != recording.namespace for key in keys)
    return ({"addons": addons} if addons else {}) | ({"cluster_changes": True} if beyond else {})


def _task(steps: Sequence[str], texts: Mapping[str, str], files: Sequence[str]) -> str:
    told = code_in("\n\n".join([texts["introduction"], *(texts[f"{step}-text"] for step in steps)]))
    unnamed = ", ".join(f"`{name}`" for name in files if name not in told)
    parts = [
        f"# {texts['title']}",
        texts["introduction"],
        *[f"This exercise uses these files in your home folder: {unnamed}."] * bool(unnamed),
    ]
    for step in steps:
        parts += [
            f"## {texts[f'{step}-title']} {{#{step}}}",
            texts[f"{step}-text"],
            "### Hint {.hint}",
            texts[f"{step}-hint"],
        ]
    return "\n\n".join([*parts, "## Debrief {#debrief}", texts["debrief"]]) + "\n"
