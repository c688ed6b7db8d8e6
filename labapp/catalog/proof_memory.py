"""What earlier proofs have shown, so that only the trials that an edit bears on are run again."""

import hashlib
import json
import os
import secrets
from functools import cache
from pathlib import Path
from typing import Any

import graders
import labapp.labs.backends
import labapp.labs.provisioning
import labapp.runtime
from graders.content.exercise import Exercise
from graders.content.phrasebook import SPOKEN_KEYS
from graders.content.scripts import PYTHON
from labapp.labs import agent, interface


@cache
def engine_digest() -> str:
    """A proof holds only for the grader and the lab that gave it."""
    digest = hashlib.sha256()
    for package in (graders, labapp.labs.backends, labapp.labs.provisioning, labapp.runtime):
        for path in sorted(Path(str(package.__file__)).parent.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    for module in (agent, interface):
        digest.update(Path(str(module.__file__)).read_bytes())
    return digest.hexdigest()


def lab_of(exercise: Exercise) -> list[Any]:
    """All that decides the state which a script starts from."""
    files = {name: exercise.text(name) for name in exercise.source.files if name.startswith("setup/")}
    spec = exercise.spec.model_dump(
        mode="json", include={"namespace", "requires", "images", "setup"}, exclude_unset=True
    )
    return [engine_digest(), exercise.id, exercise.values, spec, files]


def checks_of(exercise: Exercise) -> dict[str, str]:
    """By name, a digest of all that decides each check's outcome. Its wording does not."""
    python = exercise.source.files.get(PYTHON)
    dumps = {name: check.model_dump(mode="json", exclude_unset=True) for name, check in exercise.checks()}
    return {name: digest_of([_unspoken(dump), python]) for name, dump in dumps.items()}


def _unspoken(assertion: Any) -> Any:
    if isinstance(assertion, list):
        return list(map(_unspoken, assertion))
    nested = ("parts", "all_of", "any_of", "not_")
    return {k: _unspoken(v) if k in nested else v for k, v in assertion.items() if k not in (*SPOKEN_KEYS, "reveal")}


def digest_of(identity: Any) -> str:
    return hashlib.sha256(json.dumps(identity, sort_keys=True).encode()).hexdigest()[:32]


class ProofMemory:
    def __init__(self, folder: Path, afresh: bool) -> None:
        self._folder, self._afresh, self._own = folder, afresh, set[str]()

    def recall(self, identity: Any) -> Any:
        note = self._folder / f"{digest_of(identity)}.json"
        return json.loads(note.read_text()) if note.exists() and (note.name in self._own or not self._afresh) else None

    def keep(self, identity: Any, value: Any) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        note = self._folder / f"{digest_of(identity)}.json"
        (draft := note.with_suffix(f".{os.getpid()}-{secrets.token_hex(4)}")).write_text(json.dumps(value))
        draft.replace(note)
        self._own.add(note.name)
