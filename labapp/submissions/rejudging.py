"""Judging stored submissions by corrected content. No lab is needed."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from graders import judging
from graders.content.exercise import Exercise, Source
from graders.messages import Problem
from graders.quiz import grading as quiz_grading
from graders.quiz.source import Quiz
from graders.results import Rejudged, Result

from .models import Submission
from .store import Submissions


def by(corrected: Source | Quiz, submissions: Submissions) -> Callable[[Submission, Result], Rejudged]:
    """The function takes a submission and the result that it has now."""

    @cache
    def drawn(source_version: str, seed: int, cgroups: bool) -> Exercise:
        assert isinstance(corrected, Source)
        same = source_version == corrected.digest
        return (corrected if same else replace(corrected, files=submissions.files(source_version))).draw(seed, cgroups)

    def rejudge(submission: Submission, old: Result) -> Rejudged:
        evidence = submissions.evidence(submission.id)
        try:
            if isinstance(corrected, Quiz):
                return quiz_grading.rejudge(
                    corrected, submissions.quiz(corrected.id, submission.version), evidence, old
                )
            new, original = (
                drawn(each, submission.seed, submission.cgroups) for each in (corrected.digest, submission.version)
            )
            return judging.rejudge(new, original, evidence, old)
        except Problem as problem:
            return Rejudged(None, problem.message)

    return rejudge
