"""What a cohort is asked to do."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.messages import Message, say
from labapp import confirmation, fields
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog
from labapp.db import Database, now
from labapp.rounding import written

from . import clock
from .audit import AuditContext
from .gradebook import Gradebook
from .members import Members
from .models import Assignment, Cohort, Extension, Member
from .notices import tell_of_due_time, tell_of_weight, telling
from .scoring import due_time, is_lower

MAX_WEIGHT = 1000


@dataclass(frozen=True)
class Rules:
    """What an instructor chooses of an assignment. With no title, it keeps the one that it has."""

    title: str = ""
    weight: float = 1
    opens_at: datetime | None = None
    due_at: datetime | None = None
    late_percent: float = 100
    latest: bool = False
    hint_percent: float = 0
    solution_percent: float = 0

    def __post_init__(self) -> None:
        if self.opens_at and self.due_at and self.due_at <= self.opens_at:
            raise fields.Invalid("due_at", say("The assignment must open before it is due."))


class Asked(NamedTuple):
    cohort: Cohort
    assignment: Assignment
    due_at: datetime | None
    """With the learner's extension."""


class Assignments:
    def __init__(self, db: Database, catalog: Catalog) -> None:
        self._db, self._catalog = db, catalog

    def of(self, cohort: Cohort) -> list[Assignment]:
        with self._db.reading() as session:
            return list(session.scalars(select(Assignment).filter_by(cohort_id=cohort.id).order_by(Assignment.id)))

    def get(self, cohort: Cohort, assignment_id: int) -> Assignment | None:
        with self._db.reading() as session:
            return session.scalar(select(Assignment).filter_by(cohort_id=cohort.id, id=assignment_id))

    def items(self, cohort: Cohort) -> list[str]:
        """An instructor sees a learner's work on these and in the cohort's exams, and nothing else."""
        return list(dict.fromkeys(item for each in self.of(cohort) if not each.is_exam for item in each.items))

    def open_to(self, user: User) -> list[Asked]:
        own = (Extension.assignment_id == Assignment.id) & (Extension.user_id == user.id)
        query = select(Cohort, Assignment, Extension.due_at).select_from(Cohort).join(Assignment).join(Member)
        query = query.where(Member.user_id == user.id, Member.accepted).outerjoin(Extension, own)
        with self._db.reading() as session:
            rows = session.execute(query.order_by(Assignment.id)).all()
        return [
            Asked(cohort, each, due_time(each.due_at, extended))
            for cohort, each, extended in rows
            if each.is_open(now())
        ]

    def asking_for(self, user: User, item: str) -> list[Asked]:
        return [each for each in self.open_to(user) if item in each.assignment.items]

    def next_due(self, user: User) -> Asked | None:
        coming = {each.due_at: each for each in reversed(self.open_to(user)) if each.due_at and each.due_at > now()}
        return coming[min(coming)] if coming else None

    def is_assigned(self, user: User, item: str) -> bool:
        return bool(self.asking_for(user, item))

    def cohorts_with(self, item: str) -> int:
        with self._db.reading() as session:
            rows = session.execute(select(Assignment.cohort_id, Assignment.items))
            return len({cohort for cohort, items in rows if item in items})

    def add(self, audit: AuditContext, content: str, rules: Rules) -> Assignment:
        """`content` is the id of an exercise or a quiz, or `course:ID`."""
        title, items = self.resolve(content)
        with self._db.writing() as session:
            return assign(session, audit, title, items, rules)

    def resolve(self, content: str) -> tuple[str, list[str]]:
        """Its title and its items."""
        catalog = self._catalog
        if content in {*catalog.exercises, *catalog.quizzes, *catalog.incidents}:
            return catalog.title(content).replace("`", ""), [content]
        if content.startswith("course:") and (course := catalog.courses.get(content.removeprefix("course:"))):
            items = [
                *(entry.source.id for entry in catalog.entries(course)),
                *(q.id for q in catalog.quizzes_of(course)),
            ]
            if items:
                return course.lesson().title.replace("`", ""), items
        raise fields.Invalid("content", say("Choose a course, an exercise or a quiz."))

    def edit(self, audit: AuditContext, assignment: Assignment, rules: Rules, confirmed: str = "") -> None:
        rules = replace(rules, title=rules.title or assignment.title)
        changed = Assignment(id=assignment.id, cohort_id=audit.cohort.id, items=assignment.items, **asdict(rules))
        members = Members(self._db).of(audit.cohort)
        rows = Gradebook(self._db).rows(audit.cohort, [assignment, changed], members)
        if count := sum(is_lower(row.scores[1].percent, row.scores[0].percent) for row in rows):
            warning = say(
                "These rules lower scores in {title}. Learners affected: {count}.", title=rules.title, count=count
            )
            confirmation.require(warning, confirmed)
        with self._db.writing() as session:
            if stored := session.get(Assignment, assignment.id):
                what = say("The rules were changed.").then(summary := _summary(rules, audit.cohort))
                tell_of_weight(session, changed, members, stored.weight, changed.weight)
                tell_of_due_time(session, audit.cohort, changed, members, stored.due_at)
                with telling(session, audit.cohort, [stored], members, what):
                    session.merge(changed)
                audit.log(session, say("Changed {title}.", title=rules.title).then(summary))

    def delete(self, audit: AuditContext, assignment_id: int) -> None:
        members = Members(self._db).of(audit.cohort)
        with self._db.writing() as session:
            assignment = session.scalar(select(Assignment).filter_by(cohort_id=audit.cohort.id, id=assignment_id))
            if assignment and not assignment.is_exam:
                with telling(session, audit.cohort, [assignment], members, say("The assignment was deleted.")):
                    session.delete(assignment)
                audit.log(session, say("Deleted the assignment {title}.", title=assignment.title))


def assign(session: Session, audit: AuditContext, title: str, items: list[str], rules: Rules) -> Assignment:
    rules = replace(rules, title=rules.title or title[: fields.MAX_NAME])
    session.add(assignment := Assignment(cohort_id=audit.cohort.id, items=items, **asdict(rules)))
    audit.log(session, say("Assigned {title}.", title=rules.title).then(_summary(rules, audit.cohort)))
    session.flush()
    return assignment


def _summary(rules: Rules, cohort: Cohort) -> Message:
    return say(
        "Weight {weight}; opens {opens}; due {due}; a late day costs {late}, a hint {hint}, a solution {solution}.",
        weight=written(rules.weight),
        opens=clock.stamp(rules.opens_at, cohort),
        due=clock.stamp(rules.due_at, cohort),
        late=f"{written(rules.late_percent)}%",
        hint=written(rules.hint_percent),
        solution=written(rules.solution_percent),
    ).then(say("The latest attempt counts.") if rules.latest else say("The best attempt counts."))
