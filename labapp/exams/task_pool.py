"""The tasks that exams can ask: drawing a learner's or a cohort's paper, and holding tasks back."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import delete, func, select
from sqlalchemy.orm import Session

from graders.content.exercise import Exercise
from graders.messages import Problem, say
from labapp.accounts.models import User
from labapp.catalog.catalog import Catalog
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.members import Members
from labapp.cohorts.models import Cohort, Member
from labapp.db import Database

from . import paper
from .models import CohortExam, Exam, ExamState, ExamTask, HeldTask
from .seen import Seen, seen_by


@dataclass(frozen=True)
class Choice:
    """A task, as a cohort's instructors see it."""

    exercise: Exercise
    exam_only: bool
    published: bool
    """From the browser, so no mock exam draws it."""
    held: bool
    seen_by: list[Member]


class TaskPool:
    def __init__(self, db: Database, catalog: Catalog) -> None:
        self._db, self._catalog = db, catalog

    def _drawable(self, but: Collection[str] = ()) -> list[Exercise]:
        """What instructors publish from the browser is left out: it may be another class's homework."""
        entries = self._catalog.all_exercises.items()
        return [entry.sample for name, entry in entries if self._catalog.installed(name) and name not in but]

    def _rank(self, exercise: Exercise, hard: bool) -> int:
        """Of an unseen task. An ordinary exam leaves the hard ones for the hard exam, as long as it can."""
        if exercise.id not in self._catalog.exam_tasks:
            return 2
        return 0 if (exercise.spec.difficulty == "hard") == hard else 1 if hard else 3

    def next_is_hard(self, user: User) -> bool:
        mocks = select(func.count(Exam.id)).filter_by(user_id=user.id, title=None, on_hosts=True)
        with self._db.reading() as session:
            taken = session.scalar(mocks.where(Exam.state != ExamState.PREPARING)) or 0
        return (taken + 1) % paper.HARD_EVERY == 0

    def seen(self, user: User) -> Seen:
        with self._db.reading() as session:
            return seen_by(session, [user.id])[user.id]

    def met_in_exam(self, user: User, name: str) -> bool:
        met = select(Exam.id).filter_by(user_id=user.id, state=ExamState.FINISHED).join(ExamTask)
        with self._db.reading() as session:
            return session.scalar(met.where(ExamTask.exercise_id == name).limit(1)) is not None

    def draw_mock(self, user: User, seed: int, hard: bool) -> paper.Paper:
        """Unseen tasks first, then those seen only in practice, and then those of the oldest exams."""

        def rank(exercise: Exercise) -> int:
            if exercise.id in seen.in_exams:
                return 5 + seen.in_exams[exercise.id]
            return 4 if exercise.id in seen else self._rank(exercise, hard)

        with self._db.reading() as session:
            seen, withheld = seen_by(session, [user.id])[user.id], _withheld_from(session, user)
        return paper.draw(self._drawable(but=withheld), seed, hard, rank)

    def draw_for(self, cohort: Cohort, seed: int) -> paper.Paper:
        """Those that the fewest members have seen come first."""
        seen, drawable = self._seen_in(cohort).values(), self._drawable()
        ranks = {
            each.id: 10 * sum(each.id in theirs for theirs in seen) + self._rank(each, hard=False) for each in drawable
        }
        return paper.draw(drawable, seed, rank=lambda exercise: ranks[exercise.id])

    def _seen_in(self, cohort: Cohort) -> dict[Member, Seen]:
        members = [member for member in Members(self._db).of(cohort) if member.accepted]
        with self._db.reading() as session:
            seen = seen_by(session, [member.user_id for member in members])
        return {member: seen[member.user_id] for member in members}

    def choices(self, cohort: Cohort) -> list[Choice]:
        """Those that are only for exams first."""
        catalog, seen = self._catalog, self._seen_in(cohort)
        with self._db.reading() as session:
            held = _held(session, cohort)
        return [
            Choice(
                entry.sample,
                name in catalog.exam_tasks,
                not catalog.installed(name),
                name in held,
                [member for member, theirs in seen.items() if name in theirs],
            )
            for name, entry in (*catalog.exam_tasks.items(), *catalog.exercises.items())
            if paper.eligible(entry.sample)
        ]

    def paper_of(self, names: Sequence[str]) -> paper.Paper:
        return paper.of_chosen([self._eligible(name) for name in dict.fromkeys(names)])

    def _eligible(self, name: str) -> Exercise:
        if (entry := self._catalog.any_exercise(name)) is None or not paper.eligible(entry.sample):
            raise Problem(say("{name} cannot be a task of an exam.", name=name[:64]))
        return entry.sample

    def hold(self, audit: AuditContext, ticked: Collection[str], shown_as_held: Collection[str]) -> None:
        """Only what differs from the page is changed, so that another instructor's changes stay."""
        added = {self._eligible(name).id for name in set(ticked).difference(shown_as_held)}
        released = set(shown_as_held).difference(ticked)
        with self._db.writing() as session:
            before = _held(session, audit.cohort)
            after = (before | added) - released
            try:
                paper.draw(self._drawable(but=after), 0, hard=True)
            except Problem as problem:
                raise Problem(say("That leaves too few tasks for a mock exam. Hold fewer back.")) from problem
            theirs = delete(HeldTask).filter_by(cohort_id=audit.cohort.id)
            session.execute(theirs.where(HeldTask.exercise_id.in_(before - after)))
            session.add_all(HeldTask(cohort_id=audit.cohort.id, exercise_id=name) for name in after - before)
            if after != before:
                counts = {"added": len(after - before), "released": len(before - after)}
                audit.log(
                    session, say("Tasks held back from mock exams: {added} more, and {released} released.", **counts)
                )


def _held(session: Session, cohort: Cohort) -> set[str]:
    return set(session.scalars(select(HeldTask.exercise_id).filter_by(cohort_id=cohort.id)))


def _withheld_from(session: Session, user: User) -> set[str]:
    """What the learner's cohorts hold back, and the tasks of their exams that the learner has yet to take."""
    cohorts = select(Member.cohort_id).filter_by(user_id=user.id)
    taken = select(Exam.id).where(Exam.user_id == user.id, Exam.cohort_exam_id == CohortExam.id).exists()
    papers = session.scalars(select(CohortExam.paper).where(CohortExam.cohort_id.in_(cohorts), ~taken)).all()
    held = session.scalars(select(HeldTask.exercise_id).where(HeldTask.cohort_id.in_(cohorts)))
    return {*held, *(name for each in papers for name in each)}
