"""LTI 1.3, against a platform that another library implements."""

import contextlib
import html
import re
from datetime import timedelta
from urllib.parse import parse_qsl, urlsplit

import jwt
import pytest

from labapp.accounts.models import Role
from labapp.accounts.passwords import Passwords
from labapp.cohorts.assignments import Assignments
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.lti import names, scores
from labapp.lti.courses import LmsCourses
from labapp.lti.platforms import Platforms
from tests.labapp.classroom import agree, form_on, text_of, with_token
from tests.labapp.exams.conftest import Final
from tests.labapp.school.conftest import PUBLIC
from tests.peers.lms import ROLE, Lms
from tests.support import eventually


@pytest.fixture
def lms(room, monkeypatch):
    monkeypatch.setattr(scores, "LOOK_EVERY_SECONDS", 0.05)
    started, admin = Lms(PUBLIC), room.client(room.admin)
    started.registration.set_tool_key_set(room.client().get("/lti/keys").json)
    form_on(admin.get("/integrations/platforms/new"), "Save")(admin, **started.details)
    for subject, role in (("teach", "Instructor"), ("one", "Learner"), ("two", "Learner")):
        started.add(subject, role)
    yield started
    room.site.worker.stop()
    started.close()


def signed(room, lms, subject, link="home", change=lambda message: None, client=None):
    """A browser, and the form that the platform has it post."""
    client = client or room.site.flask.test_client()
    asked = urlsplit(client.get(lms.login_url(subject, link)).location)
    return client, lms.launch(dict(parse_qsl(asked.query)), change)


def launch(room, lms, *arguments, **options):
    client, form = signed(room, lms, *arguments, **options)
    return client, client.post("/lti/launch", data=form, follow_redirects=True)


def pick(room, lms, content, client=None):
    client, page = launch(room, lms, "teach", "pick", client=client)
    if "Use a new account" in page.text:
        page = form_on(page, "Use a new account")(client)
    page = form_on(page, "Add")(client, content=content)
    assert f"form-action {lms.url};" in page.headers["Content-Security-Policy"]
    lms.take_picked(re.search(r'name="JWT" value="([^"]+)', page.text)[1])
    return with_token(client)


def connect_spring(room, lms):
    """The room's teacher links their account, and chooses the room's cohort."""
    teacher, page = launch(room, lms, "teach", client=room.client(room.teacher))
    form_on(form_on(page, "Link it to this account")(teacher), "Connect")(teacher, cohort=str(room.cohort.id))
    return teacher


def course(room):
    return room[LmsCourses].of_cohort(room.cohort.id)


def synced(room, cohort_id):
    return eventually(lambda: room[LmsCourses].of_cohort(cohort_id).synced_at)


def member(room, cohort, subject):
    return next(each for each in room[Members].of(cohort) if each.email == f"{subject}@school.test")


@pytest.mark.one_database
@pytest.mark.parametrize(
    ("content", "path"),
    [
        ("ticket", "/exercises/ticket"),
        ("course:helm", "/courses/helm"),
        ("helm-quiz", "/quizzes/helm-quiz"),
        ("+exam", "/exams"),
    ],
)
def test_a_learner_lands_in_what_the_instructor_picked(room, lms, content, path):
    pick(room, lms, content)
    learner, page = launch(room, lms, "one", 0)
    assert (page.request.path, page.status_code) == (path, 200)
    assert all(words in text_of(learner.get("/cohorts")) for words in ("Cloud 101", lms.links[0]["title"]))
    (instructor,) = room[Cohorts].instructors(cohort := room[Cohorts].named("Cloud 101"))
    assert (instructor.role, instructor.email, len(room[Assignments].of(cohort))) == (Role.INSTRUCTOR, None, 1)
    assert "Only an instructor" in launch(room, lms, "one", "pick")[1].text


def test_scores_follow_attempts_overrides_and_regrades_in_order_and_wait_out_an_outage(room, lms):
    teacher = pick(room, lms, "helm-quiz", connect_spring(room, lms))
    pick(room, lms, "ticket", teacher)
    teacher.post(page := f"{room.url}/lms")
    eventually(
        lambda: "A ticket" in teacher.get(page).text
    )  # from the second page of columns: no one has opened the link
    one, two = (member(room, room.cohort, subject).user for subject in ("one", "two"))
    room.attempt(one, colour="gray", size="large")
    eventually(lambda: lms.grades(1) == {"one": 25})

    lms.away = True
    room.attempt(two, size="large")
    room.publish(("equals: grey", "one_of: [grey, gray]"))
    form_on(teacher.get(f"{room.url}/regrade/ticket"), "Apply the regrade")(teacher, reason="A spelling")
    eventually(lambda: "HTTP 503 The LMS is being upgraded" in teacher.get(page).text)
    assert ("LMS Problem" in text_of(teacher.get(room.url)), "not arrived yet: 2" in teacher.get(page).text) == (
        True,
        True,
    )
    lms.away, lms.refused = False, {"one"}
    teacher.post(page)
    eventually(lambda: lms.grades(1) == {"one": 25, "two": 25} and "HTTP 403" in teacher.get(page).text)
    lms.refused = set()
    score = f"{room.url}/learners/{two.id}/assignments/{room[Assignments].of(room.cohort)[1].id}"
    form_on(teacher.get(score), "Override the score")(teacher, percent="66.67", reason="Examined orally")
    eventually(lambda: lms.grades(1) == {"one": 100, "two": 66.67} and "Problem" not in teacher.get(room.url).text)
    assert ([each["scoreGiven"] for _, each in lms.scores if each["userId"] == "one"], lms.grades(0)) == ([25, 100], {})


@pytest.mark.one_database
@pytest.mark.parametrize("path", ["/items", "/api/lti/courses/5/line_items"])
def test_a_score_says_when_the_work_was_done_and_is_no_new_attempt_in_canvas(room, lms, path):
    lms.items_path = path
    pick(room, lms, "ticket", connect_spring(room, lms))
    launch(room, lms, "one", 0)
    room.attempt(member(room, room.cohort, "one").user, colour="grey")
    ((_, score),) = eventually(lambda: lms.scores)
    assert score["submission"]["submittedAt"] < score["timestamp"]
    assert score.get("https://canvas.instructure.com/lti/submission") == (
        None if path == "/items" else {"new_submission": False}
    )
    assert {each[names.CLAIM + "deployment_id"] for each in lms.assertions} == {"d-1"}


def test_a_column_that_has_moved_is_followed_and_one_that_is_deleted_is_given_up(room, lms):
    teacher, page = pick(room, lms, "ticket", connect_spring(room, lms)), f"{room.url}/lms"
    launch(room, lms, "one", 0)
    one = member(room, room.cohort, "one").user
    for change, answers, columns in (
        (lambda: setattr(lms, "items_path", "/columns"), {"colour": "grey"}, 1),
        (lambda: lms.deleted.add("0"), {"colour": "grey", "size": "large"}, 0),
    ):
        change()
        room.attempt(one, **answers)
        eventually(lambda: "HTTP 404" in teacher.get(page).text or (lms.grades() == {"one": 75} and not lms.deleted))
        eventually(lambda: teacher.post(page) and len(room[scores.Scores].columns(course(room))) == columns)  # noqa: B023
        eventually(lambda: lms.grades() == {"one": 75} and "Problem" not in teacher.get(room.url).text)


@pytest.mark.one_database
def test_a_provisional_score_is_kept_back_and_one_that_is_set_aside_is_cleared(room, lms):
    final, teacher = Final(room), connect_spring(room, lms)
    pick(room, lms, final.exam.assignment.items[0], teacher)
    learner, _ = launch(room, lms, "one", 0)
    url, exam = final.begin(with_token(learner))
    room.site.labs.use(user := member(room, room.cohort, "one").user, exam.lab_name).files.write("colour.txt", b"grey")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "graders.results.Result.ungraded_points", property(lambda result: result.max_points - result.points)
        )
        learner.post(f"{url}/submit")
        eventually(lambda: learner.get(f"{url}/clock").json["state"] == "finished")
    assert (room.scores()[-2][0], room[scores.Scores].waiting(course(room)), lms.scores) == (60, [], [])
    form_on(teacher.get(f"{url}/report"), "Settle")(teacher, marks="10", reason="Seen on screen")
    eventually(lambda: lms.grades() == {"one": 70})
    agree(teacher, teacher.post(final.page, data={"learner": user.id, "again": ""}))
    eventually(lambda: lms.grades() == {"one": None})


def test_the_roster_follows_the_lms_and_leaves_others_alone(room, lms):
    lms.add("watcher", "Mentor")
    lms.add("rowed", "Learner", email=room.bob.email, lis_person_sourcedid="12")
    teacher = connect_spring(room, lms)
    first = synced(room, room.cohort.id)
    emails = {room.ann.email, room.bob.email, "one@school.test", "two@school.test"}
    assert sorted(each.email for each in room[Members].of(room.cohort)) == sorted(emails)
    assert room.site.accounts.get(room.bob.id).claimed is False
    launch(room, lms, "one")
    lms.people["one"]["status"] = "Inactive"
    del lms.people["two"]
    teacher.post(f"{room.url}/lms")
    eventually(lambda: synced(room, room.cohort.id) > first)
    assert {each.email for each in room[Members].of(room.cohort)} == {room.ann.email, room.bob.email}
    assert teacher.get(f"{room.url}/log").text.count("the LMS no longer lists") == 2


@pytest.mark.one_database
def test_an_instructor_whom_the_roster_calls_a_learner_stays_one_until_they_launch_as_a_learner(room, lms):
    teacher = connect_spring(room, lms)
    first = synced(room, room.cohort.id)
    lms.add("teach", "Learner")
    teacher.post(f"{room.url}/lms")
    eventually(lambda: synced(room, room.cohort.id) > first)
    assert (teacher.get(room.url).status_code, room[Members].get(room.cohort.id, room.teacher.id)) == (200, None)
    launch(room, lms, "teach", client=teacher)
    assert teacher.get(room.url).status_code == 403


@pytest.mark.one_database
def test_no_claim_makes_an_admin_or_opens_an_account(room, lms):
    room.site.accounts.edit(room.admin, "", "admin@example.test")
    system = "http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"
    institution = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"
    lms.add("boss", "Learner", email="admin@example.test", roles=[system, institution, f"{ROLE}Administrator"])
    client, page = launch(room, lms, "boss")
    assert ("you are in no cohort" in page.text, "admin@example.test" in client.get("/account").text) == (True, False)
    assert [client.get(path).status_code for path in ("/people", "/authoring")] == [403, 403]

    room[Passwords].change(room.ann, "", "a long password")
    lms.add("ann", "Learner", email=room.ann.email)
    connect_spring(room, lms)
    synced(room, room.cohort.id)
    client, page = launch(room, lms, "ann")
    assert ("Which account is yours?" in page.text, client.get("/account").status_code) == (True, 401)
    signing_in = form_on(client.get("/sign-in?onward=/sign-on/link"), "Sign in")
    page = signing_in(client, email=room.ann.email, password="a long password")
    assert form_on(page, "Link it to this account")(client).request.path == "/cohorts"
    assert room.ann.email in launch(room, lms, "ann")[0].get("/account").text
    assert [each.user_id for each in room[Members].of(room.cohort) if each.email == room.ann.email] == [room.ann.id]


def claiming(**claims):
    return lambda message: message.set_extra_claims(
        {name.replace("lti_", names.CLAIM): value for name, value in claims.items()}
    )


@pytest.mark.one_database
@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda message: message.set_id_token_expiration(-120), "The token has expired"),
        (claiming(lti_deployment_id="d-2"), 'The deployment "d-2" of School LMS is not registered'),
        (claiming(aud="tool-2", azp="tool-2"), "'aud'"),
        (claiming(aud=["tool-1", "tool-2"], azp="tool-2"), "'azp'"),
        (claiming(aud=["tool-1", "tool-2"], azp="tool-1"), "not valid: aud"),
        (claiming(lti_target_link_uri=""), "not valid: target_link_uri"),
        (claiming(iss="http://127.0.0.3"), "'iss'"),
        (claiming(sub=""), "sub"),
        (claiming(lti_version="1.1"), "not valid: version"),
        (claiming(lti_message_type="LtiSubmissionReviewRequest"), "not valid: message_type"),
        (claiming(lti_resource_link=[]), "not valid: resource_link"),
    ],
)
def test_a_wrong_launch_is_refused_with_its_cause(room, lms, change, words):
    client, page = launch(room, lms, "one", change=change)
    assert (page.status_code, words in html.unescape(page.text), client.get("/account").status_code) == (403, True, 401)


@pytest.mark.one_database
def test_a_launch_that_is_forged_replayed_late_or_of_another_browser_is_refused(room, lms, clock):
    def refusal(client, form):
        page = client.post("/lti/launch", data=form, follow_redirects=True)
        assert (page.status_code, client.get("/account").status_code) == (403, 401)
        return html.unescape(page.text)

    client, form = signed(room, lms, "one")
    header, claims, _ = form["id_token"].split(".")
    assert "signature" in refusal(
        client, form | {"id_token": f"{header}.{claims}.{signed(room, lms, 'two')[1]['id_token'].split('.')[2]}"}
    )
    for token in ("", "a.b.c", f"eyJhbGciOiJub25lIn0.{claims}."):
        client, form = signed(room, lms, "one")
        assert "The token is not valid" in refusal(client, form | {"id_token": token})

    client, used = signed(room, lms, "one")
    assert client.post("/lti/launch", data=used, follow_redirects=True).request.path == "/cohorts"
    assert "used already" in refusal(room.client(), used)
    client, form = signed(room, lms, "one")
    assert "'nonce'" in refusal(client, form | {"id_token": used["id_token"]})
    assert "not begun in this browser" in refusal(room.client(), signed(room, lms, "one")[1])
    client, form = signed(room, lms, "one")
    clock.shift(timedelta(minutes=11))
    assert "too old" in refusal(client, form)


@pytest.mark.one_database
def test_a_token_must_name_its_key_and_the_platforms_other_keys_and_fields_do_not_matter(room, lms):
    def signed_with(**header):
        client, form = signed(room, lms, "one")
        claims = jwt.decode(form["id_token"], options={"verify_signature": False})
        token = jwt.encode(claims, lms.registration.get_platform_private_key(), "RS256", header)
        return client.post("/lti/launch", data=form | {"id_token": token}, follow_redirects=True)

    unreadable = [{"kty": "EC", "crv": "BP-256", "x": "AA", "y": "AA"}, {"kty": "RSA", "e": "AQAB"}, "none"]
    lms.change_keys = lambda keys: unreadable
    assert "no key that can be read" in signed_with().text
    lms.change_keys = lambda keys: [*unreadable, keys[0] | {"n": keys[0]["n"] + "=="}]
    assert "not valid: kid" in signed_with().text
    assert signed_with(kid=lms.platform.get_jwks()["keys"][0]["kid"], tenant="a").request.path == "/cohorts"


@pytest.mark.one_database
def test_a_long_hint_goes_back_whole(room, lms):
    asked = room.client().get(lms.login_url("one", hint := "h" * 5000)).location
    assert dict(parse_qsl(urlsplit(asked).query))["lti_message_hint"] == hint


@pytest.mark.one_database
def test_only_the_launchs_pages_may_be_framed_and_only_by_a_registered_platform(room, lms):
    def ancestors(page):
        return re.search("frame-ancestors ([^;]+)", page.headers["Content-Security-Policy"])[1]

    client, in_frame = room.site.flask.test_client(), {"Sec-Fetch-Dest": "iframe"}
    page = client.post("/lti/login", data=dict(parse_qsl(urlsplit(lms.login_url("one", 0)).query)), headers=in_frame)
    assert (ancestors(page), "Set-Cookie" in page.headers, f'href="{PUBLIC}/lti/login?' in page.text) == (
        lms.url,
        False,
        True,
    )
    assert {ancestors(client.get(path)) for path in ("/sign-in", "/lti/keys", "/lti/sign-in/none")} == {"'none'"}
    assert "No LMS is registered" in client.get("/lti/login?iss=http://127.0.0.3&login_hint=a").text
    admin = room.client(room.admin)
    agree(admin, admin.post("/integrations/platforms/1/remove"))
    page = client.get(lms.login_url("one", 0), headers=in_frame)
    assert (page.status_code, ancestors(page)) == (403, "'none'")


@pytest.mark.one_database
def test_dynamic_registration_needs_an_admins_address_and_uses_it_up(room, lms):
    admin, client = room.client(room.admin), room.site.flask.test_client()
    agree(admin, admin.post("/integrations/platforms/1/remove"))
    address = re.search(rf"{PUBLIC}/lti/register/[\w-]+", admin.post("/integrations/registrations").text)[0]
    query = {"openid_configuration": f"{lms.url}/configuration", "registration_token": "once"}
    assert (client.get("/lti/register/guessed", query_string=query).status_code, lms.registered) == (403, None)
    impostor = query | {"openid_configuration": f"{lms.url}/configuration?issuer=https://lms.school.test"}
    assert "not at the address of its issuer" in client.get(address, query_string=impostor).text
    assert "is registered" in client.get(address, query_string=query).text
    assert (lms.registered["redirect_uris"], lms.registered["scope"]) == (
        [f"{PUBLIC}/lti/launch"],
        f"{names.SCORE_SCOPE} {names.ROSTER_SCOPE}",
    )
    assert "used already" in client.get(address, query_string=query).text
    assert (launch(room, lms, "one")[1].request.path, len(room[Platforms].all())) == ("/cohorts", 1)


@pytest.mark.one_database
@pytest.mark.parametrize(("named", "audience"), [("canvas.test", ""), ("https://auth.test", "https://auth.test")])
def test_registration_keeps_the_schools_own_host_for_frames_and_ignores_an_audience_that_is_a_bare_host(
    room, lms, named, audience
):
    admin = room.client(room.admin)
    agree(admin, admin.post("/integrations/platforms/1/remove"))
    address = re.search(rf"{PUBLIC}/lti/register/[\w-]+", admin.post("/integrations/registrations").text)[0]
    with contextlib.closing(Lms(PUBLIC)) as school:
        lms.configured = {"authorization_server": named, "registration_endpoint": f"{school.url}/register"}
        query = {"openid_configuration": f"{lms.url}/configuration", "registration_token": "once"}
        page = room.client().get(address, query_string=query)
    ancestors = re.search("frame-ancestors ([^;]+)", page.headers["Content-Security-Policy"])[1]
    assert (set(ancestors.split()), room[Platforms].all()[0].audience) == ({lms.url, school.url}, audience)
