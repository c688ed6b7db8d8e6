"""A gradebook in the shapes that learning platforms import. A provisional score is left empty."""

from collections.abc import Iterable, Iterator, Sequence

from labapp.rounding import rounded

from .export import WRITERS, Cell, csv_of, titles_of
from .gradebook import Row
from .models import Assignment, Cohort, Member
from .roster.table import END_OF_LINE


def _scored(rows: Iterable[Row]) -> Iterator[tuple[Member, list[Cell]]]:
    for row in rows:
        yield (
            row.member,
            [None if each.percent is None or each.provisional else rounded(each.percent) for each in row.scores],
        )


def _user_name(member: Member) -> str:
    return member.login or member.email.partition("@")[0]


def for_canvas(cohort: Cohort, assignments: Sequence[Assignment], rows: Iterable[Row]) -> bytes:
    """Canvas's own id is not known here, so it matches by the SIS id, and then by the login."""
    who = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    points: list[Cell] = ["Points Possible", *[None] * (len(who) - 1), *[100] * len(assignments)]
    learners = (
        [member.label, None, member.student_id, member.login or member.email, member.group_name, *scores]
        for member, scores in _scored(rows)
    )
    return csv_of([[*who, *titles_of(assignments, who)], points, *learners])


def for_moodle(cohort: Cohort, assignments: Sequence[Assignment], rows: Iterable[Row]) -> bytes:
    """Older versions give the grades of a row with an empty identifier to the learner of the row before."""
    who = ["Email address", "ID number", "Username"]
    learners = (
        [*(each or "(none)" for each in (member.email, member.student_id, _user_name(member))), *scores]
        for member, scores in _scored(rows)
    )
    return csv_of([[*who, *titles_of(assignments, who)], *learners])


def for_blackboard(cohort: Cohort, assignments: Sequence[Assignment], rows: Iterable[Row]) -> bytes:
    who = ["Username", "Student ID"]
    learners = ([_user_name(member), member.student_id, *scores] for member, scores in _scored(rows))
    return csv_of([[*who, *titles_of(assignments, who)], *learners], quoted=True)


def for_brightspace(cohort: Cohort, assignments: Sequence[Assignment], rows: Iterable[Row]) -> bytes:
    """If both identifiers are given, both must be right. So a user name that is only a guess is left out."""
    headings = [
        "OrgDefinedId",
        "Username",
        *(f"{title} Points Grade" for title in titles_of(assignments, ())),
        END_OF_LINE,
    ]
    learners = (
        [member.student_id, member.login if member.student_id else _user_name(member), *scores, "#"]
        for member, scores in _scored(rows)
    )
    return csv_of([headings, *learners])


ALL_WRITERS = WRITERS | {
    "canvas": for_canvas,
    "moodle": for_moodle,
    "blackboard": for_blackboard,
    "brightspace": for_brightspace,
}
