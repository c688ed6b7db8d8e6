"""Recording submissions, and reading a learner's own."""

import json
import zlib
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from graders.content.exercise import Exercise, Source
from graders.evidence import Evidence
from graders.quiz.source import Quiz
from graders.results import Outcome, Result
from labapp.accounts.models import User
from labapp.db import Database

from .models import ContentVersion, Correction, Kind, Submission

_SCORES = (
    select(Submission.item_id, Submission.id, Submission.points, Submission.max_points)
    .add_columns(Correction.points, Correction.max_points)
    .outerjoin(Correction)
    .where(Submission.user_id == bindparam("user"), Submission.kind != Kind.EXAM, Submission.outcome != Outcome.ERRORED)
)


@dataclass(frozen=True)
class Best:
    """A learner's best at one exercise or quiz."""

    points: int
    max_points: int
    attempts: int

    @property
    def solved(self) -> bool:
        return self.points == self.max_points


def keep_version(session: Session, content: Source | Quiz) -> None:
    if session.scalar(select(ContentVersion.digest).filter_by(digest=content.digest)) is None:
        files = content.files if isinstance(content, Source) else content.texts
        session.add(ContentVersion(digest=content.digest, item_id=content.id, files=dict(files)))
        session.flush()


def packed(evidence: Evidence) -> bytes:
    return zlib.compress(json.dumps(evidence.to_json()).encode())


def unpacked(stored: bytes) -> Evidence:
    return Evidence.from_json(json.loads(zlib.decompress(stored)))


def fill(submission: Submission, result: Result, evidence: Evidence) -> None:
    submission.set_result(result)
    submission.outcome, submission.evidence = result.outcome, packed(evidence)


def record(
    session: Session,
    user_id: int,
    kind: Kind,
    content: Exercise | Quiz,
    result: Result,
    evidence: Evidence,
    at: datetime,
) -> Submission:
    keep_version(session, version := content if isinstance(content, Quiz) else content.source)
    submission = Submission(user_id=user_id, kind=kind, item_id=content.id, version=version.digest, created_at=at)
    if isinstance(content, Exercise):
        submission.seed, submission.cgroups = content.seed, content.values["cgroups"]
    fill(submission, result, evidence)
    session.add(submission)
    session.flush()
    return submission


class Submissions:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.exercise, self.quiz = lru_cache(2048)(self._exercise), lru_cache(256)(self._quiz)

    def files(self, version: str) -> dict[str, str]:
        with self._db.reading() as session:
            return session.get_one(ContentVersion, version).files

    def _exercise(self, name: str, version: str, seed: int, cgroups: bool, installed: bool) -> Exercise:
        return Source(name, name, self.files(version), installed=installed).draw(seed, cgroups)

    def _quiz(self, name: str, version: str) -> Quiz:
        return Quiz(name, "quizzes", self.files(version))

    def evidence(self, submission_id: int | None) -> Evidence:
        with self._db.reading() as session:
            stored = session.scalar(select(Submission.evidence).filter_by(id=submission_id))
        return unpacked(stored) if stored else Evidence()

    def latest(self, user: User, exercise_id: str | None = None, seed: int | None = None) -> Submission | None:
        """In practice: at this exercise or at any, and with these values or any."""
        theirs = select(Submission).filter_by(user_id=user.id, kind=Kind.PRACTICE)
        theirs = theirs.filter_by(item_id=exercise_id) if exercise_id else theirs
        theirs = theirs if seed is None else theirs.filter_by(seed=seed)
        with self._db.reading() as session:
            return session.scalar(theirs.order_by(Submission.id.desc()).limit(1))

    def best(self, user: User, seed: int | None = None) -> dict[str, Best]:
        """By exercise or quiz, outside exams. Corrections count as in `Submission.shown`."""
        found: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
        scores = _SCORES if seed is None else _SCORES.where(Submission.seed == seed)
        with self._db.reading() as session:
            for item, number, points, most, new_points, new_most in session.execute(scores, {"user": user.id}):
                found[item].append((number, points, most) if new_most is None else (number, new_points, new_most))
        return {
            item: Best(*max(rows, key=lambda row: (row[1] / (row[2] or 1), row[0]))[1:], len({row[0] for row in rows}))
            for item, rows in found.items()
        }
