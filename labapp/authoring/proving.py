"""The job that proves a draft. One runs at a time, so that a class keeps the rest of the machine."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders import proof
from graders.content.errors import Flaw
from graders.messages import Problem, say
from labapp.catalog.mutating import UNEXPLAINED
from labapp.catalog.proofs import Prover, Verdict
from labapp.catalog.throwaway import needs_of
from labapp.db import Database
from labapp.jobs.lease import Lease
from labapp.jobs.models import Job
from labapp.jobs.worker import Worker
from labapp.labs.interface import Backend
from labapp.settings import Settings

from .content import source_of
from .drafts import Drafts
from .models import Draft

PROOF = "proof"
MOST_TRIES = 3


@dataclass(frozen=True)
class Run:
    digest: str
    trials: dict[str, bool | None]
    """Whether each has held. None until it has run."""
    flaws: list[Flaw]
    done: bool
    survivors: Sequence[tuple[str, str]] = ()
    """The name of each mutant that needs a tighter check or a reason, and what to say of it."""


class Proving:
    def __init__(self, db: Database, drafts: Drafts, backend: Backend, settings: Settings, worker: Worker) -> None:
        self._db, self._drafts, self._backend, self._settings, self._worker = db, drafts, backend, settings, worker
        worker.handle(PROOF, self._prove, at_once=1)

    def latest(self, draft: Draft) -> Run | None:
        with self._db.reading() as session:
            if job := session.get(Job, (PROOF, str(draft.id))):
                return Run(job.payload["digest"], job.payload["trials"] | job.progress.get("trials", {}), [], False)
            last = session.scalar(select(Draft.last_proof).filter_by(id=draft.id))
        if last is None:
            return None
        return Run(
            last["digest"], last["trials"], [Flaw(*flaw) for flaw in last["flaws"]], True, last.get("survivors", ())
        )

    def running(self) -> list[tuple[Draft, datetime, str]]:
        """Each with when it was asked for, and the id of the lab that it has now."""
        with self._db.reading() as session:
            jobs = [job for job in session.scalars(select(Job).filter_by(kind=PROOF)) if "lab" in job.progress]
            return [
                (draft, job.created_at, job.progress["lab"])
                for job in jobs
                if (draft := session.get(Draft, int(job.key)))
            ]

    def begin(self, draft: Draft) -> None:
        """Pressing again joins the proof that is under way."""
        if not self._backend.isolated:
            raise Problem(say("A proof runs the draft's scripts, and this server has no isolated lab to run them in."))
        self._drafts.require_valid(draft)
        exercise = source_of(draft.name, draft.files).draw(0, self._backend.cgroups)
        if refusal := self._backend.refusal(needs_of(exercise)):
            raise Problem(refusal)
        trials = dict.fromkeys(trial.name for trial in proof.trials(exercise))
        payload = {"name": draft.name, "files": draft.files, "digest": exercise.source.digest, "trials": trials}
        with self._db.writing() as session:
            if session.get(Job, (PROOF, str(draft.id))) is None:
                self._worker.request(session, PROOF, draft.id, payload)

    def _prove(self, lease: Lease) -> None:
        trials, digest = dict(lease.payload["trials"]), lease.payload["digest"]
        exercise = source_of(lease.payload["name"], lease.payload["files"]).draw(0, self._backend.cgroups)

        survivors: dict[str, str] = {}

        def on_lab(lab_id: str) -> None:
            lease.pause(0)
            lease.progress = {**lease.progress, "lab": lab_id}

        def report(verdict: Verdict) -> None:
            trials[verdict.trial.name] = not verdict.flaws
            survivors.update({each.name: each.described() for each in verdict.mutants if each.fate in UNEXPLAINED})
            lease.progress = {**lease.progress, "trials": dict(trials)}

        def save(session: Session) -> None:
            if draft := session.get(Draft, int(lease.key)):
                found = {"flaws": list(map(astuple, flaws)), "survivors": list(survivors.items())}
                draft.last_proof = {"digest": digest, "trials": trials, **found}
                draft.proved = draft.proved if flaws else digest

        if lease.tries > MOST_TRIES:
            flaws = [exercise.source.flaw((), "the proof could not be finished. The server's log says why.")]
        else:
            prover = Prover(self._backend, self._settings.cache_dir / "proofs", on_lab=on_lab, mutate=True)
            flaws = list(prover.prove([exercise], 1, report))
        lease.write(save, last=True)
