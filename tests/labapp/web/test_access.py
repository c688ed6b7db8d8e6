"""Every route and socket, as each role and as a stranger. A route that is not in this table fails."""

import asyncio
import re
from unittest import mock

import pytest
from flask import Flask
from starlette.routing import Mount

from graders.messages import LabFault
from labapp.accounts.models import Role
from labapp.accounts.tokens import Tokens
from labapp.authoring.drafts import NEW_QUIZ, Drafts
from labapp.cohorts.cohorts import Cohorts
from labapp.exams.cohort_exams import CohortExams, Window
from labapp.exams.models import Exam, ExamState
from tests.labapp.classroom import at

# The address of each request names the cohort of `instructor`, a draft of theirs, the user `learner` and their exam.
ADMIN = {"admin"}
INSTRUCTOR = ADMIN | {"instructor"}
STAFF = INSTRUCTOR | {"other instructor"}
USERS = STAFF | {"learner", "classmate"}
ANYONE = USERS | {"stranger"}
TABLE = [
    (ANYONE, "static accounts.sign_in accounts.follow_link welcome.page cohorts.join language.choose"),
    (USERS, "accounts.sign_out accounts.account cohorts.index cohorts.notices cohorts.answer_invitation"),
    (USERS, "courses.catalog courses.lesson files.names files.read files.save files.close_terminal"),
    (USERS, "practice.workbench practice.check practice.results lab.state lab.control lab.cluster"),
    (USERS, "practice.reveal quizzes.overview quizzes.begin quizzes.question quizzes.queue quizzes.review"),
    (USERS, "lab.set_up playground.page playground.with_control_plane preview.page preview.shares exams.index"),
    (USERS, "courses.path courses.pass_item courses.beside_terminal practice.again"),
    (INSTRUCTOR, "cohort_exams.tasks cohort_exams.task"),
    (ANYONE, "welcome.joining account_mail.forgotten sign_on.start sign_on.callback sign_on.link"),
    (ANYONE, "lti.keys lti.login lti.launch lti.picked lti.register lti_entering.sign_in"),
    (USERS, "account_mail.ask_to_confirm account_mail.confirm cohorts.unsent_mail sign_on.unlink lti_entering.enter"),
    (USERS, "hand.state hand.raise_hand hand.consent hand.lower"),
    (INSTRUCTOR, "roster.mail roster.mail_one lms.index helping.answer helping.end helping.watch"),
    (ADMIN, "people.mail integrations.index integrations.registration integrations.passwords integrations.test_mail"),
    (ADMIN, "integrations.new_platform integrations.platform integrations.remove_platform"),
    ({"learner"}, "exams.sit exams.time_left exams.note exams.submit exams.call_off"),
    (INSTRUCTOR | {"learner"}, "reports.report reports.task"),
    (INSTRUCTOR, "cohort_exams.index cohort_exams.exam cohort_exams.delete cohort_exams.results"),
    (STAFF, "accounts.tokens accounts.revoke cohorts.new authoring.index authoring.pack api.cohorts"),
    (ADMIN, "people.index people.person people.link operating.labs operating.stop operating.metrics"),
    (ADMIN | {"learner"}, "people.export people.delete"),
    (INSTRUCTOR, "settings.index settings.remove_instructor settings.log api.gradebook"),
    (INSTRUCTOR, "roster.index roster.preview roster.commit roster.code roster.invitations roster.link roster.remove"),
    (INSTRUCTOR, "roster.edit reports.settle"),
    (INSTRUCTOR, "assignments.index assignments.new assignments.edit assignments.delete"),
    (INSTRUCTOR, "preparing.page preparing.give_up"),
    (INSTRUCTOR, "grades.gradebook grades.export grades.export_for_lms grades.disputes"),
    (INSTRUCTOR, "insight.live insight.index insight.regrade"),
    (INSTRUCTOR, "work.adjust work.decide work.evidence"),
    (INSTRUCTOR | {"learner"}, "work.learner work.score work.attempt"),
    ({"learner"}, "work.dispute"),
    (INSTRUCTOR, "authoring.edit authoring.preview authoring.names authoring.file authoring.download"),
    (INSTRUCTOR, "authoring.try_ authoring.prove authoring.publish authoring.restore authoring.remove"),
    (INSTRUCTOR, "recording.page recording.change recording.checks checks.edit checks.as_text checks.accept"),
]
RULES = {endpoint: who for who, endpoints in TABLE for endpoint in endpoints.split()}


@pytest.fixture
def site(start_site):
    return start_site(public_url="http://localhost")


@pytest.fixture
def cast(room):
    other = room.site.accounts.create("other@example.test", "", Role.INSTRUCTOR)
    room[Cohorts].create("Autumn", "UTC", other)
    room[Drafts].create(room.teacher, "mine", NEW_QUIZ)
    set_exam = room[CohortExams].add(room.audit, {}, Window("Final"))
    with room.db.writing() as session:
        taken = {"state": "finished", "cgroups": False, "minutes": 1, "started_at": at(1), "ended_at": at(1)}
        session.add(Exam(user_id=room.ann.id, cohort_exam_id=set_exam.id, lab_name="_exam", **taken))
    people = {"admin": room.admin, "instructor": room.teacher, "learner": room.ann, "classmate": room.bob}
    return {**people, "other instructor": other, "stranger": None}


def requests(room):
    def value(part):
        choices = re.match(r"<any\((\w+)", part[0])
        return choices[1] if choices else str(room.ann.id) if "user_id" in part[0] else "1"

    for rule in room.site.flask.url_map.iter_rules():
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield rule.endpoint, method, re.sub(r"<[^>]+>", value, rule.rule)


def test_each_route_lets_in_just_those_whom_the_table_names(room, cast):
    clients = {role: room.client(user) for role, user in cast.items()}
    tokens = {role: user and room[Tokens].issue(user, "test") for role, user in cast.items()}
    reached = {}
    # The views are not run, so that no request changes what a later one finds.
    with mock.patch.object(Flask, "dispatch_request", return_value=("", 299)):
        for endpoint, method, url in requests(room):
            statuses = {}
            for role, client in clients.items():
                headers = {"Authorization": f"Bearer {tokens[role]}"} if url.startswith("/api/") else {}
                statuses[role] = client.open(url, method=method, headers=headers).status_code
            assert set(statuses.values()) <= {299, 401, 403}, (endpoint, statuses)
            reached[endpoint, method] = {role for role, status in statuses.items() if status == 299}
    assert {endpoint for endpoint, _ in reached} == set(RULES)
    assert {key: who for key, who in reached.items() if who != RULES[key[0]]} == {}


OPEN_DURING_AN_EXAM = {
    *["static", "accounts", "language", "welcome", "quizzes", "exams", "lab", "files"],
    *[
        "api",
        "settings",
        "roster",
        "assignments",
        "preparing",
        "operating",
        "people.index",
        "people.person",
        "people.link",
    ],
    *("cohorts.index", "cohorts.new", "cohorts.join", "cohorts.answer_invitation"),
    *("grades.gradebook", "grades.export", "grades.export_for_lms"),
    *("account_mail", "sign_on", "lti", "lti_entering", "lms", "integrations"),
    *("people.mail", "cohorts.unsent_mail", "hand.state"),
    *("courses.catalog", "courses.lesson", "courses.path", "courses.pass_item"),
}


@pytest.mark.one_database
@pytest.mark.parametrize("state", list(ExamState))
def test_an_exam_under_way_closes_every_route_but_those_named_to_every_role(room, cast, state):
    with room.db.writing() as session:
        for user in filter(None, cast.values()):
            session.add(Exam(user_id=user.id, lab_name="_exam-own", state=state, cgroups=False, minutes=1))
    clients = {role: room.client(user) for role, user in cast.items()}
    tokens = {role: user and room[Tokens].issue(user, "test") for role, user in cast.items()}
    with mock.patch.object(Flask, "dispatch_request", return_value=("", 299)):
        for endpoint, method, url in requests(room):
            is_open = state == ExamState.FINISHED or {endpoint, endpoint.partition(".")[0]} & OPEN_DURING_AN_EXAM
            for role, client in clients.items():
                headers = {"Authorization": f"Bearer {tokens[role]}", "Accept": "application/json"}
                status = client.open(url, method=method, headers=headers).status_code
                wanted = (401, 403) if role not in RULES[endpoint] else (299,) if is_open else (423,)
                assert status in wanted, (endpoint, method, role)


def test_a_route_that_states_no_rule_is_closed_even_to_an_admin(site):
    site.flask.add_url_rule("/forgotten", "forgotten", lambda: "open")
    client = site.flask.test_client()
    client.get(site.links.to_sign_in(site.accounts.first_admin()))
    assert client.get("/forgotten").status_code == 403


def test_no_route_breaks_on_an_empty_request(room, cast):
    room.assign()
    room.attempt(room.ann)
    for endpoint, method, url in sorted(requests(room), key=lambda each: each[1]):
        if (endpoint, method) == ("exams.index", "POST"):  # it needs nothing, and would lock the other routes
            continue
        headers = {"Authorization": f"Bearer {room[Tokens].issue(room.admin, 'test')}"}
        with room.client(room.admin).open(url, method=method, headers=headers) as response:
            assert response.status_code != 500, endpoint


def test_every_change_but_a_launch_from_an_lms_needs_the_csrf_token(room, cast):
    statuses = set()
    for endpoint, method, url in requests(room):
        if method != "GET" and endpoint not in ("lti.login", "lti.launch"):
            client = room.client(cast[min(RULES[endpoint])])
            del client.environ_base["HTTP_X_CSRFTOKEN"]
            statuses.add(client.open(url, method=method).status_code)
    assert statuses == {400}


def test_the_api_takes_no_cookie_and_pages_take_no_token(room):
    headers = {"Authorization": f"Bearer {room[Tokens].issue(room.teacher, 'test')}"}
    assert room.client(room.teacher).get("/api/v1/cohorts").status_code == 401
    assert room.client().get(room.url, headers=headers).status_code == 401


def test_a_socket_reaches_only_its_own_users_lab(room, cast):
    """What is outside Flask: previews, the health check, the terminal, and a refusal of every other socket."""
    app = room.site.asgi("127.0.0.1")
    paths = [route.path for route in app.app.routes if not isinstance(route, Mount)]
    assert paths == [
        "/preview/{token}/{path:path}",
        "/healthz",
        "/exercises/{name}/terminals/{number:int}",
        "/cohorts/{cohort_id:int}/hands/{hand_id:int}/terminals/{number:int}",
        "/{rest:path}",
    ]

    async def answer(path, cookie):
        headers = [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie.encode())]
        sent = mock.AsyncMock()
        scope = {"type": "websocket", "path": path, "headers": headers, "query_string": b""}
        await app(scope, mock.AsyncMock(return_value={"type": "websocket.connect"}), sent)
        return sent.call_args_list[0].args[0]["type"]

    name = room.site.flask.config["SESSION_COOKIE_NAME"]
    for user in cast.values():
        cookie = f"{name}={room.client(user).get_cookie(name).value}"
        with mock.patch.object(room.site.labs, "use", side_effect=LabFault("none")) as use:
            for path in ("/exercises/ticket/terminals/1", f"{room.url}/hands/1/terminals/1", room.url, "/healthz"):
                assert asyncio.run(answer(path, cookie)) == "websocket.close"
        assert [call.args[0].id for call in use.call_args_list] == ([user.id] if user else [])


def test_an_address_cannot_mix_one_cohorts_rights_with_anothers_things(room, cast):
    assignment, attempt, theirs = room.assign(), room.attempt(room.ann), room.attempt(room.bob)
    other, learner = room.client(cast["other instructor"]), room.client(room.ann)
    for path in (f"assignments/{assignment.id}", f"learners/{room.ann.id}", "regrade/ticket", "insights?item=ticket"):
        assert other.get(f"/cohorts/2/{path}").status_code == 404
    own = f"{room.url}/learners/{room.ann.id}/attempts"
    assert [learner.get(f"{own}/{each.id}").status_code for each in (attempt, theirs)] == [200, 404]
    room.client(room.teacher).post(f"{room.url}/assignments/{assignment.id}/delete")
    assert room.client(room.teacher).get(f"{own}/{attempt.id}").status_code == 404  # private practice again
