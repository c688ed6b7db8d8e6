"""Forms that are sent twice, refused, or far too large."""

import copy
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select

from labapp.accounts.tokens import Tokens
from labapp.cohorts.cohorts import Cohorts
from labapp.db import Base
from labapp.exams.cohort_exams import CohortExams, Window
from labapp.site import Site
from labapp.web.repeats import SentForm
from tests.labapp.classroom import Forms, form_on, text_of
from tests.support import built_in_catalog, eventually

PASSWORD = "correct horse"
SCORE, ATTEMPT = "/cohorts/1/learners/3/assignments/1", "/cohorts/1/learners/3/attempts/1"

# Who, on which page, which button, what is typed, and words of the success.
FORMS = [
    ("stranger", "JOIN", "Join", {"name": "C", "email": "c@example.test", "password": PASSWORD}, "You are in Spring"),
    ("stranger", "INVITATION", "Save and sign in", {"password": PASSWORD}, "Your password is set"),
    ("ann", "/account", "Set the password", {"password": PASSWORD}, "Your password is set"),
    ("ann", ATTEMPT, "Send to the instructor", {"text": "US spelling"}, "Your instructor will see this"),
    ("teacher", "/cohorts/new", "Make the cohort", {"name": "Autumn", "time_zone": "UTC"}, "The cohort is made"),
    ("teacher", "/cohorts/1/assignments/new", "Assign", {"content": "canary"}, "Assigned"),
    ("teacher", "/cohorts/1/assignments/1", "Delete the assignment", {}, "The assignment is deleted"),
    ("teacher", "/cohorts/1/regrade/ticket", "Apply the regrade", {"reason": "Both"}, "The regrade is applied"),
    ("teacher", SCORE, "Override the score", {"percent": "50", "reason": "Ill"}, "Saved"),
    ("teacher", "/cohorts/1/roster", "Make a new code", {}, "Saved"),
    ("teacher", "/cohorts/1/roster", "Invitation link", {}, "/welcome/"),
    ("teacher", "/cohorts/1/exams", "Set the exam", {"title": "Midterm"}, "Set Midterm"),
    ("teacher", "/cohorts/1/exams/1", "Add", {"minutes": "10"}, "10 in all"),
    ("teacher", "/cohorts/1/settings", "Delete for good", {"confirm": "Spring"}, "The cohort is deleted"),
    ("teacher", "/account/tokens", "Make a token", {"purpose": "LMS"}, "lab_"),
    ("teacher", "/authoring", "Create", {"name": "sale", "model": "+quiz"}, "Publish"),
    ("admin", "/people", "Make an invitation", {"email": "c@example.test"}, "/welcome/"),
    ("admin", "/people/4/delete", "Delete for good", {"confirm": "b@example.test"}, "are deleted"),
]


@pytest.fixture
def school(room):
    room.assign()
    room.attempt(room.ann, colour="gray")
    room.publish(("equals: grey", "one_of: [grey, gray]"))
    room[Cohorts].set_code(room.audit, True)
    room[CohortExams].add(room.audit, {"ticket": 100}, Window("Final"))
    return room


def page_for(room, who, page):
    client = room.client(getattr(room, who, None))
    special = {
        "JOIN": lambda: f"/join?code={room[Cohorts].get(1).join_code}",
        "INVITATION": lambda: room.site.links.to_set_password(room.bob),
    }
    return client, client.get(special[page]() if page in special else page)


def everything(db):
    with db.reading() as session:
        tables = [table for table in Base.metadata.sorted_tables if table.name not in ("jobs", "password_guesses")]
        return {table.name: session.execute(select(table)).all() for table in tables}


@pytest.mark.one_database
@pytest.mark.parametrize(("who", "page", "button", "typed", "success"), FORMS, ids=[each[2] for each in FORMS])
def test_a_form_sent_twice_acts_once_and_succeeds_both_times(school, who, page, button, typed, success):
    """A double click loses the first reply and its cookie. A reload comes after it."""
    client, shown = page_for(school, who, page)
    send, impatient = form_on(shown, button), copy.copy(client)
    impatient._cookies = dict(client._cookies)
    first = send(client, **typed)
    after = everything(school.db)
    replies = [text_of(first), text_of(send(impatient, **typed)), text_of(send(client, **typed))]
    assert (first.status_code, success in first.text, len(set(replies))) == (200, True, 1)
    assert everything(school.db) == after


def test_requests_that_overlap_or_straddle_a_restart_get_one_token_which_is_not_stored(room, settings, backend):
    client, page = page_for(room, "teacher", "/account/tokens")
    send = form_on(page, "Make a token")
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda _: send(client, purpose="LMS"), range(4)))
    client.application = Site(settings, room.db, backend, built_in_catalog()).flask
    [token] = {re.search(r"lab_\w+", reply.text)[0] for reply in (*replies, send(client, purpose="LMS"))}
    assert (len(room[Tokens].of(room.teacher)), token in str(everything(room.db))) == (1, False)
    form_on(client.get("/account/tokens"), "Make a token")(client, purpose="LMS")
    with room.db.reading() as session:
        assert (len(room[Tokens].of(room.teacher)), session.scalar(select(func.count(SentForm.digest)))) == (2, 2)


@pytest.mark.one_database
@pytest.mark.parametrize(
    ("who", "page", "button", "typed", "wrong"),
    [
        ("stranger", "JOIN", "Join", {"name": "<C>", "email": "a@example.test", "password": PASSWORD}, ["email"]),
        (
            "stranger",
            "JOIN",
            "Join",
            {"name": " ", "email": "nobody", "password": "short"},
            ["name", "email", "password"],
        ),
        ("stranger", "/sign-in", "Sign in", {"email": "a@example.test", "password": "wrong"}, ["password"]),
        ("teacher", "/cohorts/new", "Make the cohort", {"name": "Spring", "time_zone": "UTC"}, ["name"]),
        ("teacher", "/cohorts/1/settings", "Add", {"instructor": "a@example.test"}, ["instructor"]),
        (
            "teacher",
            "/cohorts/1/assignments/new",
            "Assign",
            {"content": "canary", "weight": "x", "due_at": "soon"},
            ["due_at", "weight"],
        ),
        ("teacher", SCORE, "Override the score", {"percent": "", "reason": "None given"}, ["percent"]),
        ("teacher", "/cohorts/1/exams/1", "Add", {"minutes": "-5"}, ["minutes-3"]),
        ("ann", ATTEMPT, "Send to the instructor", {"text": "x" * 2001}, ["text-1-1"]),
        ("admin", "/people/3", "Save", {"email": "b@example.test", "role": "instructor"}, ["email"]),
    ],
    ids=range(10),
)
def test_each_error_is_beside_its_field_and_what_was_typed_is_kept(school, who, page, button, typed, wrong):
    client, shown = page_for(school, who, page)
    before, refused = everything(school.db), form_on(shown, button)(client, **typed)
    assert (refused.status_code, re.findall(r'class="error" id="(?:f-)?([\w-]+)-error', refused.text)) == (422, wrong)
    kept = next(form.data for form in Forms(refused).found if button in form.buttons)
    assert kept.items() >= {**typed, **({"password": ""} if "password" in typed else {})}.items()
    assert everything(school.db) == before


@pytest.mark.one_database
def test_a_button_on_a_page_whose_subject_has_gone_says_so_on_that_page(school):
    teacher, roster = page_for(school, "teacher", "/cohorts/1/roster")
    form_on(roster, "Remove")(teacher)
    page = form_on(roster, "Reset link" if "Reset link" in roster.text else "Invitation link")(teacher)
    assert (page.request.path, "That is no longer there" in page.text) == ("/cohorts/1/roster", True)


@pytest.mark.one_database
def test_the_language_switch_stays_on_a_page_that_has_refused_a_form(school):
    ann = school.client(school.ann)
    question = ann.post("/quizzes/probes-quiz/attempts").location
    refused = ann.post(question)
    assert (refused.status_code, form_on(refused, "Русский")(ann).request.path) == (422, question)
    ann = school.client(school.ann)
    form_on(ann.get(ATTEMPT), "English")(ann)
    refused = form_on(ann.get(ATTEMPT), "Send to the instructor")(ann)
    assert (refused.status_code, form_on(refused, "English")(ann).request.path) == (422, ATTEMPT)


@pytest.mark.one_database
def test_input_without_end_gets_a_400_with_the_cause(school):
    ann, teacher = school.client(school.ann), school.client(school.teacher)
    draft = teacher.post("/authoring", data={"name": "sale", "model": "+quiz"}).location
    exam = ann.post("/exams", data={"cohort_exam": 1}).location
    eventually(lambda: ann.get(f"{exam}/clock").json["state"] == "running")
    files = f"/exercises/{school.site.labs.view(school.ann).exercise_id}/file?path=a"
    for client, path in ((ann, f"{exam}/notes"), (ann, files), (teacher, f"{draft}/file?path=a")):
        for body in ("[" * 200_000, '{"a":' * 100_000):
            reply = client.put(path, data=body, content_type="application/json", headers={"Accept": "application/json"})
            assert (reply.status_code, reply.json["message"]) == (400, "The request's JSON is nested too deeply.")
        assert client.put(path, data="9" * 5000, content_type="application/json").status_code == 400
    huge = "9" * 5000
    for path in (f"/people/{huge}", f"/review/a/b/{huge}", f"/cohorts/1?page={huge}", f"{draft}/preview?seed={huge}"):
        assert teacher.get(path).status_code in (200, 404)
