"""What an exercise needs of a lab, and a lab that is set up for one proof of it."""

import contextlib
from collections.abc import Iterator

from graders.baseline import Baseline
from graders.content.exercise import Exercise
from graders.preparation import prepare
from labapp.labs.interface import Backend, Lab, Needs
from labapp.labs.tied import tied_lab


def needs_of(exercise: Exercise) -> Needs:
    spec = exercise.spec
    observations = [*(check for _, check in exercise.checks()), *(action.wait for action in spec.setup if action.wait)]
    scripts = any(action.script for action in spec.setup) or any(seen.kind.runs_scripts for seen in observations)
    return Needs(namespace=spec.namespace, scripts=scripts, pictures=spec.pictures, **spec.requires.model_dump())


@contextlib.contextmanager
def throwaway_lab(backend: Backend, exercise: Exercise, lab_id: str = "") -> Iterator[tuple[Lab, Baseline]]:
    with tied_lab(backend, needs_of(exercise), lab_id=lab_id) as lab:
        yield lab, prepare(exercise, lab)
