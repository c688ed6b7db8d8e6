import re

import pytest

from labapp.cohorts.assignments import Assignments, Rules
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.rows import Learner
from tests.labapp.classroom import text_of

BOTH_SPELLINGS = ("equals: grey", "one_of: [grey, gray]")


@pytest.fixture
def graded(room):
    room.assign()
    room.first = room.attempt(room.ann, colour="gray", size="large")
    room.attempt(room.bob, colour="grey")
    room.attempt(room.bob, fault=True)
    return room


def preview(room, query=""):
    return room.client(room.teacher).get(f"{room.url}/regrade/ticket{query}")


def apply(room, page, query=""):
    form = {"previewed": re.search(r'name="previewed" value="(\w+)', page.text)[1], "reason": "Both are right"}
    return room.client(room.teacher).post(f"{room.url}/regrade/ticket{query}", data=form)


def test_a_preview_changes_nothing_and_applying_changes_only_this_cohort(graded):
    room, other = graded, AuditContext(graded[Cohorts].create("Autumn", "UTC", None), None)
    room[Members].enrol(other, [Learner("a@example.test")])
    room[Assignments].add(other, "ticket", Rules())
    assert "judged by these checks already" in preview(room).text
    room.publish(BOTH_SPELLINGS)
    page = preview(room)
    assert "After Learner A a@example.test A ticket 25 100 2 attempts are judged again" in text_of(page)
    assert room.scores() == [[25, 25], [75, 75]]
    assert apply(room, page).status_code == 303
    assert (room.scores(), room.scores(other.cohort)) == ([[100, 100], [75, 75]], [[25, 25]])
    assert "judged by these checks already" in preview(room).text
    assert "from 25 to 100. a@example.test Both are right" in text_of(room.client(room.teacher).get(f"{room.url}/log"))
    kept = room.site.submissions.latest(room.ann, "ticket")
    assert (kept.version, kept.points) == (room.first.version, 1)


def test_what_is_applied_is_what_was_previewed(graded):
    graded.publish(BOTH_SPELLINGS)
    page = preview(graded)
    graded.publish(("equals: grey", "equals: pink"))
    assert "changed since the preview" in apply(graded, page).text
    assert graded.scores() == [[25, 25], [75, 75]]


@pytest.mark.parametrize(
    ("change", "words", "score"),
    [
        (("size.txt", "other.txt"), "so each keeps its old outcome: measure/size", 100),
        (
            ("id: size, goal: The size is right, answer: size", "id: new, goal: New, answer: new"),
            "lacks what measure/new needs",
            25,
        ),
        (("token: 6", "token: 7"), "was given another code", 25),
        (("answer: size.txt, equals: large", "python: look"), "Only a pack that the operator installed", 25),
    ],
)
def test_where_the_evidence_cannot_answer_it_says_so_and_keeps_the_old_result(graded, change, words, score):
    graded.publish(BOTH_SPELLINGS, change)
    page = preview(graded)
    assert words in text_of(page)
    apply(graded, page)
    assert graded.scores() == [[score, score], [75, 75]]


def test_a_corrected_copy_can_judge_its_original_and_an_upheld_dispute_outlasts_it(graded):
    page = f"{graded.url}/learners/{graded.bob.id}/attempts/2"
    form = {"check": "measure/size", "text": "Please", "decision": "uphold"}
    graded.client(graded.bob).post(f"{page}/disputes", data=form)
    graded.client(graded.teacher).post(f"{page}/decisions", data=form)
    graded.publish(BOTH_SPELLINGS, name="copy", origin="ticket")
    assert preview(graded, "?using=canary").status_code == 422
    apply(graded, preview(graded, "?using=copy"), "?using=copy")
    assert graded.scores() == [[100, 100], [100, 100]]
