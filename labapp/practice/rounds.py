"""Doing an exercise again with fresh values, and its hints hidden again. For an incident, that is a new incident."""

from collections.abc import Callable

from graders.content.exercise import Exercise
from graders.messages import Problem, say
from labapp.accounts.models import User
from labapp.db import Database, now
from labapp.labs.interface import Refused
from labapp.labs.service import Labs
from labapp.labs.target import LabTarget
from labapp.submissions.store import Submissions

from .models import Round, round_of
from .targets import LabTargets


class Rounds:
    def __init__(
        self,
        db: Database,
        labs: Labs,
        targets: LabTargets,
        submissions: Submissions,
        is_assigned: Callable[[User, str], bool],
    ) -> None:
        self._db, self._labs, self._targets, self._submissions = db, labs, targets, submissions
        self._is_assigned = is_assigned

    def current(self, user: User, name: str) -> int:
        with self._db.reading() as session:
            return round_of(session, user.id, name)

    def may_begin_another(self, user: User, name: str) -> bool:
        """Not while it is assigned and unsolved, or a learner could draw until the values suit them."""
        best = self._submissions.best(user).get(name)
        return bool(best and best.solved) or not self._is_assigned(user, name)

    def begin_another(self, user: User, exercise: Exercise, target: LabTarget, after: int, confirmed: str) -> None:
        """`after` is the round that the learner's page showed, so a second click begins no second round."""
        if self.current(user, exercise.id) != after:
            return
        if not self.may_begin_another(user, exercise.id):
            raise Problem(say("This exercise is assigned to you. Solve it with these values first."))
        if refusal := self._labs.refusal(user, target.needs):
            raise Refused(refusal)
        lab, best = self._labs.record(user), self._submissions.best(user, exercise.seed).get(exercise.id)
        if lab and lab.exercise_id == exercise.id and best and best.solved:
            confirmed = lab.id  # nothing of value is in it
        self._labs.require_confirmed(user, confirmed)
        with self._db.writing() as session:
            if round_of(session, user.id, exercise.id) != after:
                return
            session.merge(Round(user_id=user.id, exercise_id=exercise.id, number=after + 1, started_at=now()))
            self._labs.discard(session, user.id, only_for=exercise.id)
        self._labs.start(user, self._targets.of_exercise(user, exercise.id) or target, reset=True, confirmed=confirmed)
