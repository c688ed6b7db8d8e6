"""What a cohort found hard: each check of an exercise, and each question of a quiz."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cache

from sqlalchemy import select

from graders.messages import Message, say, verbatim
from graders.quiz.marking import Mark
from graders.quiz.schema import Question
from graders.quiz.source import Quiz
from graders.results import Outcome
from labapp.db import Database
from labapp.practice.models import Attempt
from labapp.quizzes.models import QuizAnswer, QuizAttempt, QuizVersion

from .models import Cohort, Member
from .records import records


@dataclass
class Column:
    """One check, and its outcomes for each learner, oldest first."""

    goal: str = ""
    outcomes: dict[int, list[Outcome]] = field(default_factory=lambda: defaultdict(list))

    def share_passing(self, first: bool) -> float | None:
        """Of the learners for whom it was tried at all."""
        tried = [[outcome for outcome in each if outcome is not Outcome.BLOCKED] for each in self.outcomes.values()]
        passed = [each[0 if first else -1] is Outcome.PASSED for each in tried if each]
        return 100 * sum(passed) / len(passed) if passed else None


@dataclass(frozen=True)
class HeatMap:
    columns: dict[str, Column]
    latest: dict[int, int]
    """Each learner's latest attempt."""


@dataclass
class Difficulty:
    question: Question
    answered: int = 0
    right: int = 0
    wrong: Counter[tuple[bool, str]] = field(default_factory=Counter)
    """By whether it was left out, and its text."""

    @property
    def commonest(self) -> list[tuple[Message, int]]:
        return [
            (say("Left out: {text}", text=text) if left_out else verbatim(text), count)
            for (left_out, text), count in self.wrong.most_common(8)
        ]


class Insights:
    def __init__(self, db: Database) -> None:
        self._db = db

    def heat_map(self, cohort: Cohort, exercise_id: str) -> HeatMap:
        columns: dict[str, Column] = defaultdict(Column)
        latest = {}
        with self._db.reading() as session:
            for record in records(
                session, cohort, Attempt.exercise_id == exercise_id, Attempt.outcome != Outcome.ERRORED
            ):
                latest[record.attempt.user_id] = record.attempt.id
                for name, check in record.result.checks().items():
                    columns[name].goal = check.goal
                    columns[name].outcomes[record.attempt.user_id].append(check.outcome)
        return HeatMap(dict(columns), latest)

    def questions(self, cohort: Cohort, quiz_id: str) -> list[Difficulty]:
        """Hardest first, by each learner's first answer: after that, they have seen the right one."""
        query = (
            select(QuizAttempt.user_id, QuizAttempt.version, QuizAnswer.question_id, QuizAnswer.mark)
            .join(QuizAnswer)
            .join(Member, Member.user_id == QuizAttempt.user_id)
            .where(Member.cohort_id == cohort.id, Member.accepted, QuizAttempt.quiz_id == quiz_id)
        )
        found: dict[str, Difficulty] = {}
        seen = set()
        with self._db.reading() as session:
            quiz = cache(lambda digest: Quiz(quiz_id, "quizzes", session.get_one(QuizVersion, digest).texts))
            for user, version, name, stored in session.execute(query.order_by(QuizAnswer.created_at)).all():
                if (user, name) not in seen and (question := quiz(version).spec().question(name)):
                    seen.add((user, name))
                    _count(found.setdefault(name, Difficulty(question)), question, Mark.from_json(stored))
        return sorted(found.values(), key=lambda each: each.right / each.answered)


def _count(tally: Difficulty, question: Question, mark: Mark) -> None:
    tally.answered, tally.right = tally.answered + 1, tally.right + mark.correct
    if mark.correct:
        return
    if isinstance(mark.given, str):
        tally.wrong[False, f"`{' '.join(mark.given.replace('`', '').split())}`"] += 1
    elif question.items:
        tally.wrong[False, " → ".join(question.items[index] for index in mark.given)] += 1
    else:
        for index, option in enumerate(question.options):
            if option.correct != (index in mark.given) and (question.kind == "several" or not option.correct):
                tally.wrong[option.correct, option.text] += 1
