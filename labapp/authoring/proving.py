"""Proofs of drafts, in the background. One runs at a time, so that a class keeps the rest of the machine."""

import logging
import threading
from dataclasses import dataclass, field

from graders import proof
from graders.content.errors import Flaw
from graders.content.exercise import Exercise
from graders.messages import Problem, say
from labapp.catalog.proofs import Prover, Verdict
from labapp.catalog.throwaway import needs_of
from labapp.labs.interface import Backend
from labapp.settings import Settings

from .content import source_of
from .drafts import Drafts
from .models import Draft

log = logging.getLogger(__name__)


@dataclass
class Run:
    digest: str
    trials: dict[str, bool | None]
    """Whether each has held. None until it has run."""
    flaws: list[Flaw] = field(default_factory=list)
    done: bool = False


class Proving:
    def __init__(self, drafts: Drafts, backend: Backend, settings: Settings) -> None:
        self._drafts, self._backend = drafts, backend
        self._prover = Prover(backend, settings.cache_dir / "proofs")
        self._runs: dict[str, Run] = {}
        self._starting, self._turn = threading.Lock(), threading.Lock()

    def latest(self, draft: Draft) -> Run | None:
        return self._runs.get(draft.name)

    def begin(self, draft: Draft) -> None:
        """Pressing again joins the proof that is under way."""
        if not self._backend.isolated:
            raise Problem(say("A proof runs the draft's scripts, and this server has no isolated lab to run them in."))
        self._drafts.require_valid(draft)
        exercise = source_of(draft.name, draft.files).draw(0, self._backend.cgroups)
        if refusal := self._backend.refusal(needs_of(exercise)):
            raise Problem(refusal)
        with self._starting:
            if (run := self.latest(draft)) is None or run.done:
                trials = dict.fromkeys(trial.name for trial in proof.trials(exercise))
                run = self._runs[draft.name] = Run(exercise.source.digest, trials)
                threading.Thread(target=self._prove, args=(draft.id, exercise, run), daemon=True).start()

    def _prove(self, draft_id: int, exercise: Exercise, run: Run) -> None:
        def report(verdict: Verdict) -> None:
            run.trials[verdict.trial.name] = not verdict.flaws

        try:
            with self._turn:
                run.flaws = list(self._prover.prove([exercise], 1, report))
            if not run.flaws:
                self._drafts.mark_proved(draft_id, run.digest)
        except Exception:  # whatever it was, the author must not be left waiting
            log.exception("A proof failed", extra={"exercise": exercise.id})
            run.flaws = [exercise.source.flaw((), "the proof could not be finished. The server's log says why.")]
        run.done = True
