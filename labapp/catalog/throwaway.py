"""Labs that last as long as one command: for `labapp try` and for proofs."""

import contextlib
import secrets
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from graders.content.exercise import Exercise
from graders.preparation import prepare
from labapp.labs.interface import Backend, Lab, LabSpec, Needs


def needs_of(exercise: Exercise) -> Needs:
    spec = exercise.spec
    observations = [*(check for _, check in exercise.checks()), *(action.wait for action in spec.setup if action.wait)]
    scripts = any(action.script for action in spec.setup) or any(seen.kind.runs_scripts for seen in observations)
    return Needs(namespace=spec.namespace, scripts=scripts, pictures=spec.pictures, **spec.requires.model_dump())


@contextlib.contextmanager
def throwaway_lab(
    backend: Backend,
    exercise: Exercise | None = None,
    nodes: int | None = None,
    files: Path | None = None,
    lab_id: str = "",
) -> Iterator[Lab]:
    needs = needs_of(exercise) if exercise else Needs(namespace=backend.playground)
    spec = LabSpec(lab_id or secrets.token_hex(8), replace(needs, nodes=nodes or needs.nodes), files=files, tied=True)
    lab = backend.start(spec)
    try:
        if exercise:
            prepare(exercise, lab)
        yield lab
    finally:
        lab.destroy()
