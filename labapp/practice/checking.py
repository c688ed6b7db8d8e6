"""The Check button: a job that grades a learner's lab and records the attempt, once."""

import contextlib
import logging
import time

from sqlalchemy.orm import Session

from graders.baseline import Baseline
from graders.check_kind import Effort
from graders.content.exercise import Exercise
from graders.evidence import Evidence
from graders.grading import Listener, grade, with_blocked_checks
from graders.judging import all_errored
from graders.messages import LabFault, say
from graders.results import CheckResult, Outcome, Result
from labapp import telemetry
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog
from labapp.db import Database, now
from labapp.jobs.lease import Lease
from labapp.jobs.models import Job
from labapp.jobs.worker import Worker
from labapp.labs.interface import Lab
from labapp.labs.service import Labs
from labapp.submissions.models import Kind, Submission
from labapp.submissions.store import Submissions, keep_version, packed, record, unpacked

from .targets import LabTargets

log = logging.getLogger(__name__)

CHECK, MORE_EVIDENCE = "check", "more-evidence"
MOST_TRIES = 3
FRESH_SECONDS = 10
"""Later than this after a Check, the lab no longer shows what was handed in."""
SERVER_FAULT = say("Something went wrong on the server. Its log says what.")


def grade_safely(
    exercise: Exercise, lab: Lab, baseline: Baseline, on_check: Listener | None = None
) -> tuple[Result, Evidence]:
    """A fault of ours is still not the learner's wrong answer."""
    try:
        return grade(exercise, lab, on_check, baseline)
    except Exception:
        log.exception("Grading failed", extra={"exercise": exercise.id})
        return all_errored(exercise, SERVER_FAULT), Evidence()


class Checking:
    def __init__(
        self, db: Database, labs: Labs, submissions: Submissions, catalog: Catalog, targets: LabTargets, worker: Worker
    ) -> None:
        self._targets = targets
        self._db, self._labs, self._submissions, self._catalog, self._worker = db, labs, submissions, catalog, worker
        worker.handle(CHECK, self._check)
        worker.handle(MORE_EVIDENCE, self._add_evidence)

    def begin(self, user: User, exercise: Exercise) -> None:
        """Pressing Check again joins the grading that is under way."""
        self._labs.use(user, exercise.id, set_up=True)
        source, key, lab = exercise.source, f"{user.id}/{exercise.id}", self._labs.record(user)
        drawn = [exercise.id, source.digest, exercise.seed, exercise.values["cgroups"], source.installed]
        with self._db.writing() as session:
            if session.get(Job, (CHECK, key)) is None:
                keep_version(session, source)
                self._worker.request(session, CHECK, key, {"user": user.id, "lab": lab and lab.id, "exercise": drawn})

    def under_way(self, user: User, exercise_id: str) -> dict[str, CheckResult] | None:
        """The checks that have ended so far. It is None from the moment that the attempt is recorded."""
        with self._db.reading() as session:
            job = session.get(Job, (CHECK, f"{user.id}/{exercise_id}"))
        return {name: CheckResult.from_json(check) for name, check in job.progress.items()} if job else None

    def await_result(self, user: User, exercise_id: str, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self.under_way(user, exercise_id) is not None and (left := deadline - time.monotonic()) > 0:
            self._worker.pause_until_one_ends(min(left, 0.2))

    def _user(self, lease: Lease) -> User | None:
        with self._db.reading() as session:
            return session.get(User, lease.payload["user"])

    def _exercise(self, user: User, lease: Lease) -> Exercise:
        """The version that Check was pressed on. Nearly always the page has it parsed already."""
        name, version, seed, *_ = drawn = lease.payload["exercise"]
        shown = target.exercise if (target := self._targets.get(user, name)) else None
        same = shown and (shown.source.digest, shown.seed) == (version, seed)
        return shown if shown and same else self._submissions.exercise(*drawn)

    def _check(self, lease: Lease) -> None:
        ended: dict[str, object] = {}

        def on_check(name: str, check: CheckResult) -> None:
            ended[name] = check.to_json()
            lease.progress = dict(ended)

        def save(session: Session) -> None:
            attempt = record(
                session, lease.payload["user"], Kind.PRACTICE, exercise, result, evidence, lease.created_at
            )
            if regradable:
                self._worker.request(session, MORE_EVIDENCE, attempt.id, lease.payload)

        if (user := self._user(lease)) is None:
            return
        exercise = self._exercise(user, lease)
        try:
            if lease.tries > MOST_TRIES:
                raise LabFault(SERVER_FAULT)
            lab = self._labs.await_ready(user, lease.payload["lab"], lease.pause)
            baseline = self._db.retry(lambda: self._labs.baseline(lease.payload["lab"]))
            result, evidence = grade_safely(exercise, lab, baseline, on_check)
        except LabFault as fault:
            result, evidence = all_errored(exercise, fault.message), Evidence()
        blocked = result.outcome is not Outcome.ERRORED and result.having(Outcome.BLOCKED)
        regradable = self._db.retry(lambda: bool(blocked and self._catalog.cohorts_with(exercise.id)))
        seconds = round((now() - lease.created_at).total_seconds(), 3)
        lease.write(save, last=True)
        telemetry.GRADINGS.labels(result.outcome).observe(seconds)
        log.info(
            "Graded", extra={"exercise": exercise.id, "user": user.id, "outcome": result.outcome, "seconds": seconds}
        )

    def _add_evidence(self, lease: Lease) -> None:
        """What takes time to collect for blocked checks comes after the verdict, so that the learner does not wait."""
        with self._db.reading() as session:
            if (attempt := session.get(Submission, int(lease.key))) is None:
                return
            result, evidence, user = Result.from_json(attempt.result), unpacked(attempt.evidence), self._user(lease)
        lab, fresh = user and self._labs.record(user), (now() - lease.created_at).total_seconds() < FRESH_SECONDS
        if user and lab and lab.id == lease.payload["lab"] and fresh:
            with contextlib.suppress(LabFault):
                exercise, cluster = (
                    self._exercise(user, lease),
                    self._labs.use(user, lab.exercise_id),
                )
                more = with_blocked_checks(exercise, cluster, result, evidence, Effort.SLOW)
                with lease.writing() as session:
                    if stored := session.get(Submission, attempt.id):
                        stored.evidence = packed(more)
