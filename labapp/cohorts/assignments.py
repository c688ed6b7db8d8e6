"""What a cohort is asked to do, and the exceptions that are made for one learner."""

from collections.abc import Mapping
from datetime import datetime

from sqlalchemy import delete, select

from graders.messages import Message, Problem, say
from labapp import fields
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog
from labapp.db import Database, now

from . import clock
from .audit import Desk
from .models import Assignment, Cohort, Extension, Member, Override
from .scoring import Terms

MAX_WEIGHT = 1000


def terms_of(assignment: Assignment) -> Terms:
    return Terms(*(getattr(assignment, name) for name in Terms._fields))


def is_open(assignment: Assignment, at: datetime) -> bool:
    return assignment.opens_at is None or assignment.opens_at <= at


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
        """An instructor sees a learner's work on these, and on nothing else."""
        return list(dict.fromkeys(item for assignment in self.of(cohort) for item in assignment.items))

    def asking_for(self, user: User, item: str) -> list[tuple[Cohort, Assignment]]:
        """Those that have opened."""
        query = select(Cohort, Assignment).join(Assignment).join(Member).filter_by(user_id=user.id, accepted=True)
        with self._db.reading() as session:
            rows = session.execute(query.order_by(Assignment.id)).all()
        return [(cohort, each) for cohort, each in rows if item in each.items and is_open(each, now())]

    def add(self, desk: Desk, content: str, form: Mapping[str, str]) -> Assignment:
        """`content` is the id of an exercise or a quiz, or `course:ID`."""
        title, items = self._resolve(content)
        assignment = Assignment(cohort_id=desk.cohort.id, title=title[: fields.MAX_NAME], items=items)
        _fill(assignment, desk.cohort, form)
        with self._db.writing() as session:
            session.add(assignment)
            desk.log(session, say("Assigned {title}.", title=assignment.title).then(_summary(assignment, desk.cohort)))
        return assignment

    def _resolve(self, content: str) -> tuple[str, list[str]]:
        catalog = self._catalog
        if content in catalog.exercises or content in catalog.quizzes:
            return catalog.title(content).replace("`", ""), [content]
        if content.startswith("course:") and (course := catalog.courses.get(content.removeprefix("course:"))):
            items = [
                *(entry.source.id for entry in catalog.entries(course)),
                *(q.id for q in catalog.quizzes_of(course)),
            ]
            if items:
                return course.lesson().title.replace("`", ""), items
        raise Problem(say("Choose a course, an exercise or a quiz."))

    def edit(self, desk: Desk, assignment: Assignment, form: Mapping[str, str]) -> None:
        with self._db.writing() as session:
            _fill(stored := session.get_one(Assignment, assignment.id), desk.cohort, form)
            desk.log(session, say("Changed {title}.", title=stored.title).then(_summary(stored, desk.cohort)))

    def delete(self, desk: Desk, assignment: Assignment) -> None:
        with self._db.writing() as session:
            session.execute(delete(Assignment).filter_by(id=assignment.id))
            desk.log(session, say("Deleted the assignment {title}.", title=assignment.title))

    def extend(self, desk: Desk, assignment: Assignment, member: Member, until: str, reason: str) -> None:
        """With no time, takes the extension back."""
        due_at, reason = clock.parse(until, desk.cohort, deadline=True), fields.remark(reason, say("The reason"), False)
        if due_at and not (assignment.due_at and due_at > assignment.due_at):
            raise Problem(say("An extension must end after the assignment is due."))
        key, title = {"assignment_id": assignment.id, "user_id": member.user_id}, assignment.title
        with self._db.writing() as session:
            session.execute(delete(Extension).filter_by(**key))
            what = say("Took back the extension of {title}.", title=title)
            if due_at:
                session.add(Extension(due_at=due_at, **key))
                what = say("Extended {title} to {time}.", title=title, time=clock.stamp(due_at, desk.cohort))
            desk.log(session, what, member.user_id, reason)

    def override(self, desk: Desk, assignment: Assignment, member: Member, percent: str, reason: str) -> None:
        """With no score, takes the override back."""
        value = fields.number(percent, say("The score")) if percent.strip() else None
        reason = fields.remark(reason, say("The reason"))
        key, title = {"assignment_id": assignment.id, "user_id": member.user_id}, assignment.title
        with self._db.writing() as session:
            session.execute(delete(Override).filter_by(**key))
            what = say("Took back the override of {title}.", title=title)
            if value is not None:
                session.add(Override(percent=value, reason=reason, **key))
                what = say("Overrode {title} with {score} of 100.", title=title, score=f"{value:g}")
            desk.log(session, what, member.user_id, reason)

    def override_of(self, assignment: Assignment, member: Member) -> Override | None:
        with self._db.reading() as session:
            return session.get(Override, (assignment.id, member.user_id))


def _fill(assignment: Assignment, cohort: Cohort, form: Mapping[str, str]) -> None:
    def number(name: str, label: Message, default: str, most: int = 100) -> float:
        return fields.number(form.get(name, "").strip() or default, label, most)

    assignment.title = fields.line(form.get("title", ""), say("The title"), required=False) or assignment.title
    assignment.weight = number("weight", say("The weight"), "1", MAX_WEIGHT)
    assignment.opens_at = clock.parse(form.get("opens_at", ""), cohort)
    assignment.due_at = clock.parse(form.get("due_at", ""), cohort, deadline=True)
    assignment.late_percent = number("late_percent", say("The cost of a late day"), "100")
    assignment.latest = form.get("counts") == "latest"
    assignment.hint_percent = number("hint_percent", say("The cost of a hint"), "0")
    assignment.solution_percent = number("solution_percent", say("The cost of a solution"), "0")
    if assignment.opens_at and assignment.due_at and assignment.due_at <= assignment.opens_at:
        raise Problem(say("The assignment must open before it is due."))


def _summary(assignment: Assignment, cohort: Cohort) -> Message:
    return say(
        "Weight {weight}; opens {opens}; due {due}; a late day costs {late}, a hint {hint}, a solution {solution}.",
        weight=f"{assignment.weight:g}",
        opens=clock.stamp(assignment.opens_at, cohort),
        due=clock.stamp(assignment.due_at, cohort),
        late=f"{assignment.late_percent:g}%",
        hint=f"{assignment.hint_percent:g}",
        solution=f"{assignment.solution_percent:g}",
    ).then(say("The latest attempt counts.") if assignment.latest else say("The best attempt counts."))
