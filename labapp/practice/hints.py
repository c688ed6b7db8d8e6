"""Help with a step: its hints one at a time, and then its solution. Each is recorded."""

from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from graders.content.exercise import Exercise
from labapp.accounts.models import User
from labapp.db import Database

from .models import Reveal, round_of

HINT, SOLUTION = "hint", "solution"


@dataclass(frozen=True)
class Help:
    """What a learner has been shown for one step. The rest never leaves the server."""

    hints: list[str]
    hints_in_all: int
    solution: str | None


class Hints:
    def __init__(self, db: Database) -> None:
        self._db = db

    def shown(self, user: User, exercise: Exercise, language: str) -> dict[str, Help]:
        with self._db.reading() as session:
            seen = self._seen(session, user, exercise)
        reference = exercise.solutions()[0]
        return {
            step: Help(
                [hint for number, hint in enumerate(section.hints, 1) if (step, HINT, number) in seen],
                len(section.hints),
                reference.steps[step] if (step, SOLUTION, 1) in seen else None,
            )
            for step, section in exercise.task(language).steps.items()
        }

    def reveal(self, user: User, exercise: Exercise, step: str, position: int) -> None:
        """Show the help at this position if it is the next, so that a double click costs only one."""
        hints = len(exercise.task().steps[step].hints)
        order = [*((step, HINT, number) for number in range(1, hints + 1)), (step, SOLUTION, 1)]
        with self._db.writing() as session:
            seen = self._seen(session, user, exercise)
            due = next((index for index, item in enumerate(order) if item not in seen), None)
            if due is not None and due + 1 == position:
                _, kind, number = order[due]
                session.add(Reveal(**_whose(session, user, exercise), step_id=step, kind=kind, number=number))

    @staticmethod
    def _seen(session: Session, user: User, exercise: Exercise) -> set[tuple[str, str, int]]:
        theirs = select(Reveal).filter_by(**_whose(session, user, exercise))
        return {(reveal.step_id, reveal.kind, reveal.number) for reveal in session.scalars(theirs)}


def _whose(session: Session, user: User, exercise: Exercise) -> dict[str, object]:
    return {"user_id": user.id, "exercise_id": exercise.id, "round": round_of(session, user.id, exercise.id)}
