"""Judging a cohort's stored evidence again, by corrected checks: first as a preview, and then for good."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from functools import cache

from graders.content.exercise import Exercise, Source
from graders.judging import Rejudged, rejudge
from graders.messages import Message, Problem, say
from graders.results import Outcome, Result
from labapp.catalog.catalog import Catalog
from labapp.db import Database
from labapp.practice.attempts import unpacked
from labapp.practice.models import Attempt, ExerciseVersion
from labapp.rounding import written

from .assignments import Assignments
from .audit import AuditContext
from .gradebook import Gradebook
from .members import Members
from .models import Assignment, Cohort, Member
from .records import awarded, correct, records


@dataclass(frozen=True)
class Revision:
    """What a regrade makes of one attempt."""

    attempt_id: int
    member: Member
    old: Result
    new: Result | None
    caveat: Message | None

    @property
    def turned(self) -> list[tuple[str, Outcome | None, Outcome]]:
        """The goals of the checks that have another outcome."""
        before = {name: check.outcome for name, check in self.old.checks().items()}
        after = self.new.checks() if self.new else {}
        return [(c.goal, before.get(name), c.outcome) for name, c in after.items() if before.get(name) is not c.outcome]

    @property
    def changed(self) -> bool:
        new = self.new or self.old
        return bool(self.turned) or (new.points, new.max_points) != (self.old.points, self.old.max_points)


@dataclass(frozen=True)
class Plan:
    source: Source
    revisions: list[Revision]
    moves: list[tuple[Member, Assignment, float | None, float | None]] = field(default_factory=list)
    """Scores before and after."""

    @property
    def fingerprint(self) -> str:
        changes = [(each.attempt_id, each.new and each.new.points) for each in self.revisions if each.changed]
        return hashlib.sha256(json.dumps([self.source.digest, changes]).encode()).hexdigest()


class Regrades:
    def __init__(self, db: Database, catalog: Catalog) -> None:
        self._db, self._catalog = db, catalog

    def judges(self, exercise_id: str) -> list[str]:
        """Whose checks can be used: the exercise's own, or those of a corrected copy."""
        return [name for name, entry in self._catalog.exercises.items() if exercise_id in (name, entry.origin)]

    def plan(self, cohort: Cohort, exercise_id: str, judge: str) -> Plan:
        if judge not in self.judges(exercise_id):
            raise Problem(say("{name} is not in the catalog, so there are no checks to judge by.", name=judge[:80]))
        source = replace(self._catalog.exercises[judge].source, id=exercise_id)  # values are drawn by the id
        members = {member.user_id: member for member in Members(self._db).of(cohort)}
        plan = Plan(source, self._revisions(cohort, source, members))
        supposing = {each.attempt_id: each.new for each in plan.revisions if each.new and each.changed}
        touched = {each.member.user_id for each in plan.revisions if each.changed}
        who = [member for user_id, member in members.items() if user_id in touched]
        assignments = [each for each in Assignments(self._db, self._catalog).of(cohort) if exercise_id in each.items]
        books = (Gradebook(self._db).rows(cohort, assignments, who, results) for results in ({}, supposing))
        for before, after in zip(*books, strict=True):
            for assignment, old, new in zip(assignments, before.scores, after.scores, strict=True):
                if old.percent != new.percent:
                    plan.moves.append((before.member, assignment, old.percent, new.percent))
        return plan

    def _revisions(self, cohort: Cohort, source: Source, members: dict[int, Member]) -> list[Revision]:
        revisions = []
        with self._db.reading() as session:

            @cache
            def version(digest: str) -> Source:
                return (
                    source
                    if digest == source.digest
                    else replace(source, files=session.get_one(ExerciseVersion, digest).files)
                )

            @cache
            def drawn(digest: str, seed: int, cgroups: bool) -> Exercise:
                return version(digest).draw(seed, cgroups)

            for record in records(
                session, cohort, Attempt.exercise_id == source.id, Attempt.outcome != Outcome.ERRORED
            ):
                attempt, old = record.attempt, record.result
                if record.version == source.digest or attempt.user_id not in members:
                    continue
                try:
                    corrected, original = (
                        drawn(d, attempt.seed, attempt.cgroups) for d in (source.digest, attempt.version)
                    )
                    again = rejudge(corrected, original, unpacked(attempt.evidence), old)
                except Problem as problem:
                    again = Rejudged(None, problem.message)
                new = again.result and again.result.passing(awarded(session, cohort, attempt.id))
                revisions.append(Revision(attempt.id, members[attempt.user_id], old, new, again.caveat))
        return revisions

    def apply(self, audit: AuditContext, plan: Plan, previewed: str, reason: str) -> None:
        source = plan.source
        if previewed != plan.fingerprint:
            raise Problem(say("The checks or the attempts have changed since the preview. Here is a new one."))
        with self._db.writing() as session:
            session.merge(ExerciseVersion(digest=source.digest, exercise_id=source.id, files=dict(source.files)))
            session.flush()
            for each in plan.revisions:
                if each.new:
                    correct(session, audit.cohort, each.attempt_id, source.digest, each.new, each.caveat)
            for member, assignment, old, new in plan.moves:
                scores = {"old": written(old or 0), "new": written(new or 0)}
                what = say("A regrade moved {title} from {old} to {new}.", title=assignment.title, **scores)
                audit.log(session, what, member.user_id, reason)
            count = sum(each.changed for each in plan.revisions)
            what = say("Regraded {name}. Attempts changed: {count}.", name=self._catalog.title(source.id), count=count)
            audit.log(session, what, None, reason)
