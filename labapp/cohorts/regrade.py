"""Judging a cohort's stored evidence again, by corrected checks: first as a preview, and then for good."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from itertools import groupby

from graders.content.exercise import Source
from graders.messages import Message, Problem, say
from graders.quiz.source import Quiz
from graders.results import Outcome, Result
from labapp.catalog.catalog import Catalog
from labapp.db import Database
from labapp.rounding import written
from labapp.submissions import rejudging
from labapp.submissions.models import Submission
from labapp.submissions.store import Submissions, keep_version

from .assignments import Assignments
from .audit import AuditContext
from .gradebook import Gradebook
from .members import Members
from .models import Assignment, Cohort, Member
from .notices import telling
from .records import awarded, correct, records


@dataclass(frozen=True)
class Revision:
    """What a regrade makes of one submission."""

    submission_id: int
    member: Member
    assignments: list[Assignment]
    """Those that it counts in."""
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
    content: Source | Quiz
    revisions: list[Revision]
    moves: list[tuple[Member, Assignment, float | None, float | None]] = field(default_factory=list)
    """Scores before and after."""

    @property
    def fingerprint(self) -> str:
        changes = [(each.submission_id, each.new and each.new.points) for each in self.revisions if each.changed]
        return hashlib.sha256(json.dumps([self.content.digest, changes]).encode()).hexdigest()


def _owner(revision: Revision) -> int:
    return revision.member.user_id


class Regrades:
    def __init__(self, db: Database, catalog: Catalog, submissions: Submissions) -> None:
        self._db, self._catalog, self._submissions = db, catalog, submissions

    def plan(self, cohort: Cohort, item: str, judge: str) -> Plan:
        """`judge` is the id of the exercise or the quiz itself, or of a corrected copy."""
        if (found := self._catalog.versions_of(item).get(judge)) is None:
            raise Problem(say("{name} is not in the catalog, so there are no checks to judge by.", name=judge[:80]))
        content = replace(found, id=item)  # values are drawn by the id
        members = {member.user_id: member for member in Members(self._db).of(cohort)}
        of_cohort = Assignments(self._db, self._catalog).of(cohort)
        plan = Plan(content, self._revisions(cohort, content, members, of_cohort))
        supposing = {each.submission_id: each.new for each in plan.revisions if each.new and each.changed}
        touched = {each.member.user_id for each in plan.revisions if each.changed}
        who = [member for user_id, member in members.items() if user_id in touched]
        assignments = [each for each in of_cohort if each.is_exam or item in each.items]
        books = (Gradebook(self._db).rows(cohort, assignments, who, results) for results in ({}, supposing))
        for before, after in zip(*books, strict=True):
            for assignment, old, new in zip(assignments, before.scores, after.scores, strict=True):
                if old.percent != new.percent:
                    plan.moves.append((before.member, assignment, old.percent, new.percent))
        return plan

    def _revisions(
        self, cohort: Cohort, content: Source | Quiz, members: dict[int, Member], assignments: list[Assignment]
    ) -> list[Revision]:
        revisions, rejudge = [], rejudging.by(content, self._submissions)
        with self._db.reading() as session:
            for record in records(session, cohort, Submission.item_id == content.id):
                submission, counted = record.submission, [each for each in assignments if record.counts_in(each)]
                if counted and record.counts and record.version != content.digest and submission.user_id in members:
                    again = rejudge(submission, old := record.result)
                    new = again.result and again.result.passing(awarded(session, cohort, submission.id))
                    revisions.append(
                        Revision(submission.id, members[submission.user_id], counted, old, new, again.caveat)
                    )
        return revisions

    def apply(self, audit: AuditContext, plan: Plan, previewed: str, reason: str) -> None:
        source = plan.content
        told = say("{name} was regraded.", name=self._catalog.title(source.id))
        if previewed != plan.fingerprint:
            raise Problem(say("The checks or the attempts have changed since the preview. Here is a new one."))
        with self._db.writing() as session:
            keep_version(session, source)
            for _, group in groupby(sorted(plan.revisions, key=_owner), _owner):
                theirs = list(group)
                touched = {each.id: each for revision in theirs if revision.changed for each in revision.assignments}
                with telling(
                    session, audit.cohort, list(touched.values()), [theirs[0].member], told, reason, always=True
                ):
                    for each in theirs:
                        if each.new:
                            correct(session, audit.cohort, each.submission_id, source.digest, each.new, each.caveat)
            for member, assignment, old, new in plan.moves:
                scores = {"old": written(old or 0), "new": written(new or 0)}
                what = say("A regrade moved {title} from {old} to {new}.", title=assignment.title, **scores)
                audit.log(session, what, member.user_id, reason)
            count = sum(each.changed for each in plan.revisions)
            what = say("Regraded {name}. Attempts changed: {count}.", name=self._catalog.title(source.id), count=count)
            audit.log(session, what, None, reason)
