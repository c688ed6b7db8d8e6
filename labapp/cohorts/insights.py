"""What a cohort found hard: each check of an exercise, and each question of a quiz."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from sqlalchemy import select

from graders.messages import Message, say, verbatim
from graders.quiz.marking import Mark
from graders.quiz.schema import Question
from graders.results import Outcome
from labapp.db import Database
from labapp.quizzes.models import QuizAnswer, QuizAttempt
from labapp.submissions.models import Correction, Kind, Submission
from labapp.submissions.store import Submissions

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
    def __init__(self, db: Database, submissions: Submissions) -> None:
        self._db, self._submissions = db, submissions

    def heat_map(self, cohort: Cohort, exercise_id: str) -> HeatMap:
        columns: dict[str, Column] = defaultdict(Column)
        latest = {}
        with self._db.reading() as session:
            for record in records(
                session,
                cohort,
                Submission.item_id == exercise_id,
                Submission.kind == Kind.PRACTICE,
                Submission.outcome != Outcome.ERRORED,
            ):
                latest[record.submission.user_id] = record.submission.id
                for name, check in record.result.checks().items():
                    columns[name].goal = check.goal
                    columns[name].outcomes[record.submission.user_id].append(check.outcome)
        return HeatMap(dict(columns), latest)

    def questions(self, cohort: Cohort, quiz_id: str) -> list[Difficulty]:
        """Hardest first, by each learner's first answer: after that, they have seen the right one."""
        query = (
            select(
                QuizAttempt.user_id,
                QuizAttempt.submission_id,
                QuizAttempt.version,
                QuizAnswer.question_id,
                QuizAnswer.mark,
            )
            .join(QuizAnswer)
            .join(Member, Member.user_id == QuizAttempt.user_id)
            .where(Member.cohort_id == cohort.id, Member.accepted, QuizAttempt.quiz_id == quiz_id)
        )
        found: dict[str, Difficulty] = {}
        seen = set()
        with self._db.reading() as session:
            revised = {
                (record.submission.id, check.id): check.outcome is Outcome.PASSED
                for record in records(session, cohort, Submission.item_id == quiz_id, Correction.points.is_not(None))
                for check in record.result.checks().values()
            }
            for user, submission, version, name, stored in session.execute(query.order_by(QuizAnswer.created_at)).all():
                if (user, name) not in seen and (
                    question := self._submissions.quiz(quiz_id, version).spec().question(name)
                ):
                    seen.add((user, name))
                    mark = Mark(revised.get((submission or 0, name), stored["correct"]), stored["given"])
                    _count(found.setdefault(name, Difficulty(question)), question, mark)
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
