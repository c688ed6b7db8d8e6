"""The attempts that grading leaves."""

import json
import zlib
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.content.exercise import Exercise, Source
from graders.evidence import Evidence
from graders.results import Outcome, Result
from labapp.accounts.models import User
from labapp.db import Database

from .models import Attempt, ExerciseVersion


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


def record(
    session: Session, user_id: int, exercise: Exercise, result: Result, evidence: Evidence, at: datetime
) -> Attempt:
    keep_version(session, exercise.source)
    attempt = Attempt(
        user_id=user_id,
        exercise_id=exercise.id,
        version=exercise.source.digest,
        seed=exercise.seed,
        cgroups=exercise.values["cgroups"],
        outcome=result.outcome,
        points=result.points,
        max_points=result.max_points,
        created_at=at,
        result=result.to_json(),
        evidence=packed(evidence),
    )
    session.add(attempt)
    session.flush()
    return attempt


class Attempts:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.exercise = lru_cache(2048)(self._exercise)

    def _exercise(self, name: str, version: str, seed: int, cgroups: bool, installed: bool) -> Exercise:
        """As it was in that version."""
        with self._db.reading() as session:
            files = session.get_one(ExerciseVersion, version).files
        return Source(name, name, files, installed=installed).draw(seed, cgroups)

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
