"""Grading in the background, and the attempts that it leaves."""

import json
import logging
import threading
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.content.exercise import Exercise, Source
from graders.evidence import Evidence
from graders.grading import grade
from graders.judging import all_errored
from graders.messages import say
from graders.results import CheckResult, Outcome, Result
from labapp import telemetry
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.labs.interface import Lab

from .models import Attempt, ExerciseVersion

log = logging.getLogger(__name__)


@dataclass
class Grading:
    """A grading under way, with the checks that have ended so far."""

    checks: dict[str, CheckResult] = field(default_factory=dict)
    done: threading.Event = field(default_factory=threading.Event)
    unsaved: bool = False


@dataclass(frozen=True)
class Progress:
    """A learner's best at one exercise."""

    points: int
    max_points: int
    attempts: int

    @property
    def solved(self) -> bool:
        return self.points == self.max_points


def keep_version(session: Session, source: Source) -> None:
    session.merge(ExerciseVersion(digest=source.digest, exercise_id=source.id, files=dict(source.files)))
    session.flush()


def packed(evidence: Evidence) -> bytes:
    return zlib.compress(json.dumps(evidence.to_json()).encode())


def unpacked(stored: bytes) -> Evidence:
    return Evidence.from_json(json.loads(zlib.decompress(stored)))


def grade_safely(
    exercise: Exercise, lab: Lab, on_check: Callable[[str, CheckResult], None] = lambda name, result: None
) -> tuple[Result, Evidence]:
    """A fault of ours is still not the learner's wrong answer."""
    try:
        return grade(exercise, lab, on_check)
    except Exception:
        log.exception("Grading failed", extra={"exercise": exercise.id})
        return all_errored(exercise, say("Something went wrong on the server. Its log says what.")), Evidence()


class Attempts:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._gradings: dict[tuple[int, str], Grading] = {}
        self._lock = threading.Lock()

    def begin(self, user: User, exercise: Exercise, lab: Lab) -> Grading:
        """Pressing Check again joins the grading that is under way."""
        with self._lock:
            grading = self.grading(user, exercise.id)
            if grading is None or grading.unsaved:
                grading = self._gradings[user.id, exercise.id] = Grading()
                threading.Thread(target=self._grade, args=(user, exercise, lab, grading), daemon=True).start()
            return grading

    def grading(self, user: User, exercise_id: str) -> Grading | None:
        """One that is under way, or that ended without being saved."""
        return self._gradings.get((user.id, exercise_id))

    def _grade(self, user: User, exercise: Exercise, lab: Lab, grading: Grading) -> None:
        asked_at, about = now(), {"exercise": exercise.id, "user": user.id}
        result, evidence = grade_safely(exercise, lab, grading.checks.__setitem__)
        seconds = round((now() - asked_at).total_seconds(), 3)
        telemetry.GRADINGS.labels(result.outcome).observe(seconds)
        log.info("Graded", extra={**about, "outcome": result.outcome, "seconds": seconds})

        def save() -> None:
            last = self.latest(user, exercise.id)
            if last is None or last.created_at != asked_at:  # a commit can succeed, and its answer be lost
                self.record(user, exercise, result, evidence, asked_at)

        try:
            self._db.retry(save)
            del self._gradings[user.id, exercise.id]
        except Exception:
            log.exception("An attempt could not be saved", extra=about)
            grading.unsaved = True
        grading.done.set()

    def record(self, user: User, exercise: Exercise, result: Result, evidence: Evidence, at: datetime) -> Attempt:
        source = exercise.source
        attempt = Attempt(
            user_id=user.id,
            exercise_id=exercise.id,
            version=source.digest,
            seed=exercise.seed,
            cgroups=exercise.values["cgroups"],
            outcome=result.outcome,
            points=result.points,
            max_points=result.max_points,
            created_at=at,
            result=result.to_json(),
            evidence=packed(evidence),
        )
        with self._db.writing() as session:
            keep_version(session, source)
            session.add(attempt)
        return attempt

    def latest(self, user: User, exercise_id: str) -> Attempt | None:
        theirs = select(Attempt).where(Attempt.user_id == user.id, Attempt.exercise_id == exercise_id)
        with self._db.reading() as session:
            return session.scalar(theirs.order_by(Attempt.id.desc()).limit(1))

    def last_exercise(self, user: User) -> str | None:
        theirs = select(Attempt.exercise_id).filter_by(user_id=user.id)
        with self._db.reading() as session:
            return session.scalar(theirs.order_by(Attempt.id.desc()).limit(1))

    def progress(self, user: User) -> dict[str, Progress]:
        scores = select(Attempt.exercise_id, Attempt.points, Attempt.max_points)
        by_exercise: dict[str, list[tuple[int, int]]] = {}
        with self._db.reading() as session:
            for row in session.execute(scores.where(Attempt.user_id == user.id, Attempt.outcome != Outcome.ERRORED)):
                by_exercise.setdefault(row.exercise_id, []).append((row.points, row.max_points))
        return {
            name: Progress(*max(pairs, key=lambda pair: pair[0] / max(pair[1], 1)), attempts=len(pairs))
            for name, pairs in by_exercise.items()
        }
