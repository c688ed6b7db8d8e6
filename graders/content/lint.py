"""Everything that can be found wrong with an exercise without running it."""

import ast
import re
from collections.abc import Callable, Iterator

from graders import documents
from graders.documents import Location
from graders.text import BadFile, suggestion

from . import faults
from .checks import Observation
from .errors import BadContent, Flaw
from .exercise import SPEC, STARTERS, Exercise, Source, prerequisites
from .salvage import salvaged
from .scripts import PYTHON
from .task import DEBRIEF, code_in

SEEDS = (0, 1, 2)
LEAST_SCRIPTS = 2
_HOME = re.compile(r"^(~|/home/learner)/")
_FILE_NAME = re.compile(r"[\w-][\w./-]*\.(ya?ml|json|txt)")


def flaws(source: Source) -> list[Flaw]:
    """Those of the first seed that has any: the others would mostly repeat them in other words."""
    for seed in SEEDS:
        try:
            exercise = source.draw(seed, cgroups=seed == SEEDS[-1])
        except BadContent as error:
            remains = salvaged(source, seed)
            return sorted(
                [*error.flaws, *(_gather(remains, _templates, _checks, _setup, _tasks, _scripts) if remains else ())]
            )
        if found := _gather(exercise, _templates, _faults, _checks, _setup, _tasks, _file_names, _scripts, _strays):
            return found
    return []


def fatal_flaws(exercise: Exercise) -> list[Flaw]:
    """Those that keep it from being set up and graded at all. A draft may have the others."""
    return _gather(exercise, _checks, _setup)


def _gather(exercise: Exercise, *looks: Callable[[Exercise], Iterator[Flaw]]) -> list[Flaw]:
    found: set[Flaw] = set()
    for look in looks:
        try:
            found.update(look(exercise))
        except BadContent as error:
            found.update(error.flaws)
    return sorted(found)


def _templates(exercise: Exercise) -> Iterator[Flaw]:
    source = exercise.source
    stale = {f"task.{language}.md" for language in source.translations if language not in source.languages}
    for name in set(source.files) - {SPEC, PYTHON, *stale, *_phrasebooks(source)}:
        try:
            exercise.text(name)
        except BadContent as error:
            yield from error.flaws


def _faults(exercise: Exercise) -> Iterator[Flaw]:
    for name in exercise.source.fault_heads:
        try:
            exercise.source.fault(name, exercise.values)
        except BadContent as error:
            yield from error.flaws


def _phrasebooks(source: Source) -> list[str]:
    return [f"messages.{language}.yaml" for language in source.translations]


def _checks(exercise: Exercise) -> Iterator[Flaw]:
    source, earlier, steps = exercise.source, list[str](), list[str]()
    for s, step in enumerate(exercise.spec.steps):
        if step.id in (*steps, DEBRIEF):
            yield source.flaw(("steps", s), f'the step id "{step.id}" is taken. Choose another.')
        if not any(check.worth for check in step.checks):
            yield source.flaw(("steps", s), "no check of this step earns a point. Give one of them points.")
        steps.append(step.id)
        for c, check in enumerate(step.checks):
            name, at = f"{step.id}/{check.id}", ("steps", s, "checks", c)
            if name in earlier:
                yield source.flaw(at, f'the check id "{check.id}" is taken in this step. Choose another.')
            for need in prerequisites(name, check):
                if need not in earlier:
                    advice = suggestion(need, earlier) or ""
                    yield source.flaw((*at, "needs"), f'"{need}" is not an earlier check. {advice}'.strip())
            for part in check.flattened():
                yield from _observation(exercise, part, at)
            earlier.append(name)
    yield from _python(exercise)


def _observation(exercise: Exercise, seen: Observation, at: Location) -> Iterator[Flaw]:
    source = exercise.source
    if seen.kind.key == "python" and source.installed and seen.wanted not in _functions(source):
        yield source.flaw((*at, "python"), f'{PYTHON} has no function "{seen.wanted}".')
    namespaces = {seen.namespace, seen.kind.other_namespace(seen.wanted)}
    if namespaces - {None, exercise.spec.namespace} and not exercise.spec.requires.cluster_changes:
        yield source.flaw((*at, "namespace"), "another namespace needs requires.cluster_changes.")
    for name in seen.wanted.starters() if seen.kind.key == "unchanged" else ():
        if not any(f"{starter}/".startswith(f"{name}/") for starter in exercise.starter_files()):
            yield source.flaw((*at, "unchanged"), f"{STARTERS} has no {name} to compare with.")


def _python(exercise: Exercise) -> Iterator[Flaw]:
    source, spec = exercise.source, exercise.spec
    uses: list[Location] = [
        ("setup", i) for i, action in enumerate(spec.setup) if action.wait and _runs_python(action.wait)
    ]
    for s, step in enumerate(spec.steps):
        uses += [("steps", s, "checks", c, "python") for c, check in enumerate(step.checks) if _runs_python(check)]
    for at in () if source.installed else uses:
        yield source.flaw(at, "only a pack that the operator installed may have Python checks. Use another kind.")


def _runs_python(seen: Observation) -> bool:
    return any(part.kind.key == "python" for part in seen.flattened())


def _functions(source: Source) -> list[str]:
    try:
        return [node.name for node in ast.parse(source.text(PYTHON)).body if isinstance(node, ast.FunctionDef)]
    except SyntaxError as error:
        raise BadContent(Flaw(source.path(PYTHON), error.lineno or 1, f"{error.msg}.")) from error


def _setup(exercise: Exercise) -> Iterator[Flaw]:
    source = exercise.source
    for index, action in enumerate(exercise.spec.setup):
        name = f"setup/{action.apply or action.script}"
        if action.wait:
            continue
        if name not in source.files:
            yield source.flaw(
                ("setup", index), f"there is no file {name}. {suggestion(name, source.files) or ''}".strip()
            )
            continue
        text = exercise.text(name)
        try:
            for document in documents.read(text, name) if action.apply else ():
                if not (isinstance(document.data, dict) and {"apiVersion", "kind", "metadata"} <= set(document.data)):
                    yield Flaw(
                        source.path(name), document.line_of(()), "a manifest needs apiVersion, kind and metadata."
                    )
        except BadFile as error:
            yield Flaw(source.path(name), error.line, str(error.cause))


def _tasks(exercise: Exercise) -> Iterator[Flaw]:
    steps = [step.id for step in exercise.spec.steps]
    for language in exercise.source.languages:
        file = exercise.source.path(f"task.{language}.md")
        task = exercise.task(language)
        if list(task.steps) != steps:
            yield Flaw(file, 1, f"the task's steps are {', '.join(task.steps)}; {SPEC} has {', '.join(steps)}.")
        for section in task.steps.values():
            if not section.hints:
                yield Flaw(file, section.line, 'this step has no hint. Add "### Hint {.hint}".')
        if not task.debrief:
            yield Flaw(file, 1, 'the task has no debrief. Add "## Debrief {#debrief}".')


def _file_names(exercise: Exercise) -> Iterator[Flaw]:
    """The task, set-up and the checks must agree on where files are."""
    file = exercise.source.path("task.en.md")
    named = {_HOME.sub("", code) for code in code_in(exercise.task().statement)}
    real = {*exercise.starter_files(), *exercise.checked_files()}
    for name in real:
        folders = {name[: slash.end()] for slash in re.finditer("/", name)}
        if not named & {name, *folders}:
            yield Flaw(file, 1, f"the task never names `{name}`, which set-up writes or a check reads.")
    lines = exercise.text("task.en.md").split("\n")
    scripts = [each.kind.mentions(each.wanted) for each in exercise.observations()]
    scripts += [exercise.text(f"setup/{action.script}") for action in exercise.spec.setup if action.script]
    scripts.append(exercise.source.files.get(PYTHON, ""))
    for name in filter(_FILE_NAME.fullmatch, named):
        # A tool may be given only the folder, as kustomize and helm are.
        if any(part in script for script in scripts for part in (name, name.rpartition("/")[0]) if part):
            continue
        if not any(path == name or path.endswith(f"/{name}") for path in real):
            line = next((number for number, text in enumerate(lines, 1) if name in text), 1)
            yield Flaw(file, line, f"set-up does not write `{name}`, and no check reads it.")


def _scripts(exercise: Exercise) -> Iterator[Flaw]:
    source, steps, checks = exercise.source, [step.id for step in exercise.spec.steps], dict(exercise.checks())
    solutions, mistakes = exercise.solutions(), exercise.mistakes()
    for folder, scripts in (("solutions", solutions), ("mistakes", mistakes)):
        if len({tuple(script.steps.items()) for script in scripts}) < LEAST_SCRIPTS:
            yield Flaw(source.path(folder), 1, f"an exercise needs {LEAST_SCRIPTS} different scripts here.")
    for script in solutions:
        if list(script.steps) != steps:
            yield Flaw(source.path(script.file), 1, f'a solution needs "# step: ID" for each of {", ".join(steps)}.')
    for script in mistakes:
        file = source.path(script.file)
        if not script.fails:
            yield Flaw(file, 1, 'a near miss names what it must fail, as in "# fails: step/check".')
        for names, known in ((script.fails, list(checks)), (frozenset(script.steps), steps)):
            for name in names.difference(known):
                line = source.files[script.file].partition(name)[0].count("\n") + 1
                yield Flaw(file, line, f'there is no "{name}" in {SPEC}. {suggestion(name, known) or ""}'.strip())


def _strays(exercise: Exercise) -> Iterator[Flaw]:
    source = exercise.source
    used = {SPEC, PYTHON, *(f"task.{language}.md" for language in ("en", *source.translations)), *_phrasebooks(source)}
    used |= {f"setup/{action.apply or action.script}" for action in exercise.spec.setup}
    used |= {f"{faults.FOLDER}{name}.yaml" for name in source.fault_heads}
    for name in source.files:
        if name not in used and not re.fullmatch(rf"{STARTERS}.+|(solutions|mistakes)/[^/]+\.sh", name):
            yield Flaw(source.path(name), 1, "nothing uses this file. Name it under setup, or remove it.")
