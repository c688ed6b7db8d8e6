"""Every page at a phone's width, in every language. Labs are fake: only the pages around them are looked at."""

import contextlib
import os
import threading
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from flask import template_rendered
from playwright.sync_api import expect
from werkzeug.serving import make_server

from graders.recording.marks import Change, Mark, Recording
from graders.snapshot import Key, Snapshot
from labapp.authoring.drafts import NEW_EXERCISE, NEW_QUIZ, Drafts
from labapp.authoring.models import Draft
from labapp.authoring.recordings import Progress
from labapp.cohorts.cohorts import Cohorts
from labapp.db import Database
from labapp.quizzes.attempts import QuizAttempts
from labapp.settings import Settings
from labapp.site import Site
from tests.browser.actions import assert_accessible, press
from tests.browser.conftest import laptop
from tests.fake_backend import FakeBackend
from tests.labapp.classroom import Classroom, agree, form_on
from tests.labapp.exams.conftest import Final
from tests.peers.lms import Lms
from tests.peers.mail import MailServer
from tests.support import ROOT, built_in_catalog, eventually, free_port

LAYOUT = Path(__file__).with_name("layout.js").read_text()
PHONE = {"width": 375, "height": 720}
LANGUAGES = ["ru", *(pytest.param(each, marks=pytest.mark.slow) for each in ("en", "ja"))]  # Russian is the longest
ANN = "/cohorts/1/learners/3"
PAGES = {
    "stranger": "/sign-in /join /join?code=none",
    "ann": f"/ /courses/probes /courses/eviction /cohorts {ANN} /account /notices /review /nowhere /exams /playground"
    " /playground/control-plane /exercises/ticket/preview?url=web /path /courses/basics/terminal",
    "teacher": f"{ANN}/assignments/1 {ANN}/attempts/1 {ANN}/attempts/1/evidence /cohorts/new /account/tokens",
    "admin": "/people /people/3 /people/3/delete /labs /authoring /authoring/1 /authoring/2/checks/scale/replicas"
    " /authoring/2/accepted /authoring/2/recording /authoring/2/recording/checks",
}
OF_A_SCHOOL = ("helping/", "integrations/", "lti/", "mail/", "sign_on/")
SCHOOL_PAGES = {
    "stranger": "/sign-in /forgot-password /lti/login",
    "ann": "/account /exercises/ticket",
    "teacher": "/mail /account /cohorts/1/lms /cohorts/1/roster /cohorts/1/hands/1",
    "admin": "/integrations /integrations/platforms/1",
}
TABS = "live insights roster roster/3 assignments assignments/new assignments/1 regrade/ticket disputes settings log"
TABS += " assignments/1/labs exams/tasks exams/tasks/services-expose"


@pytest.fixture
def room(tmp_path, request):
    """With the parameter "school", LTI and mail are on, and no mail server answers."""
    port, env = free_port(), {"LABAPP_DATA_DIR": str(tmp_path)}
    if hasattr(request, "param"):
        env |= {"LABAPP_PUBLIC_URL": f"http://127.0.0.1:{port}"} | MailServer(tmp_path).env
    settings = Settings.from_env(env)
    with contextlib.closing(Database(settings)) as db:
        db.migrate()
        backend = FakeBackend(settings)
        room = Classroom(Site(settings, db, backend, built_in_catalog()).start(), db)
        room.assign()
        room.assign("probes-quiz")
        room.attempt(room.ann, colour="gray")
        room.backend, room.server = backend, make_server("127.0.0.1", port, room.site.flask, threaded=True)
        threading.Thread(target=room.server.serve_forever).start()
        yield room
        room.server.shutdown()
        room.site.labs.discard_and_wait(room.ann)
        room.site.worker.stop()


@pytest.fixture
def open_as(browser, room):
    with contextlib.ExitStack() as contexts:

        def open_page(who, path):
            if who not in pages:
                pages[who] = contexts.enter_context(laptop(browser)).new_page()
                pages[who].set_viewport_size(PHONE)
                pages[who].on("dialog", lambda dialog: dialog.accept())
                if who != "stranger":
                    open_page(who, room.site.links.to_sign_in(getattr(room, who)))
            pages[who].goto(f"http://127.0.0.1:{room.server.port}{path}")
            return pages[who]

        pages = {}
        yield open_page


@pytest.fixture(params=LANGUAGES)
def tour(room, open_as, request):
    """`look` opens a page, and sends the form that `by` finds there. Set SCREENSHOTS to a folder, to keep pictures."""
    tour, language = SimpleNamespace(faults=[], templates=set()), request.param

    def look(who, path, by=None, size=PHONE):
        (page := open_as(who, "/static/logo.svg")).set_extra_http_headers({"Accept-Language": language})
        page.set_viewport_size(size)
        open_as(who, path)
        if by:
            with page.expect_navigation():
                by(page)
        expect(page.locator("html")).to_have_attribute("lang", language)
        tour.faults += [f"{language} {path}: {fault}" for fault in page.evaluate(LAYOUT)]
        if folder := os.environ.get("SCREENSHOTS"):
            name = f"{language}{path.replace('/', '-')}-{len(tour.templates)}-{size['width']}.png"
            page.screenshot(path=Path(folder, name), full_page=True)
        assert_accessible(page)

    def note(app, template, **_):
        tour.templates.add(template.name)

    tour.look = look
    with template_rendered.connected_to(note, room.site.flask):
        yield tour


def submit(form, **typed):
    def send(page):
        for name, value in typed.items():
            page.locator(form).first.locator(f"[name={name}]").evaluate("(field, text) => field.value = text", value)
        page.locator(form).first.evaluate("form => form.requestSubmit()")

    return send


def record_a_step(room):
    """As draft 2. A fake lab has no objects to record."""
    manifest = {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "shop", "namespace": "sale"}}
    manifest["data"] = {"banner": "All winter coats are at half price until the end of the month"}
    empty, key = Snapshot({}, {"notes.txt": "text"}), Key.of(manifest)
    step = Mark(Snapshot({key: manifest}, empty.files), [Change(key, manifest, [])], [], [])
    draft = room[Drafts].create(room.admin, "sale", NEW_EXERCISE)
    with room.db.writing() as session:
        recording = Recording("sale", empty, [Mark(empty, [], ["notes.txt"], []), step])
        session.get_one(Draft, draft.id).recording = Progress(recording).to_json()


def test_no_page_overflows_overlaps_or_fails_axe(room, tour, open_as):
    ann, final, look = room.client(room.ann), Final(room), tour.look
    form_on(ann.get(f"{ANN}/attempts/1"), "Send to the instructor")(ann, text="An American spelling")
    room.publish(("equals: grey", "one_of: [grey, gray]"))
    room[Drafts].create(room.admin, "mine", NEW_QUIZ)
    record_a_step(room)
    room[Cohorts].set_code(room.audit, True)

    look("ann", question := ann.post("/quizzes/probes-quiz/attempts").location)
    ann.post(question, data={"reply": "0"})
    for path in (question, "/quizzes/probes-quiz"):
        look("ann", path)
    run = room[QuizAttempts].get(room.ann, "probes-quiz")
    for each in run.quiz.spec().questions:
        ranks = [str(rank + 1) for rank in range(len(each.items))]
        room[QuizAttempts].answer(room.ann, run, each, each.commands[:1] or ranks or ["0"])
    look("ann", f"{ANN}/attempts/2")

    look("ann", "/exercises/ticket")
    ann.post("/exercises/ticket/lab/start")
    eventually(lambda: room.site.labs.view(room.ann).state == "ready")
    look("ann", "/exercises/ticket")
    look("admin", "/exercises/probes-three-ways", size={"width": 1280, "height": 720})
    look("ann", "/exams", by=submit("form:has([name=cohort_exam])"))
    room.site.labs.discard_and_wait(room.ann)

    go_on = room.backend.hold_at("boot")
    look("ann", ann.post("/exams", data={"cohort_exam": final.id}).location)
    open_as("ann", "/static/logo.svg")  # or the waiting page reloads itself in the middle of the next look
    go_on.set()
    exam, _ = final.begin(ann)
    for path in (exam, "/playground"):
        look("ann", path)
    ann.post(f"{exam}/submit")
    eventually(lambda: ann.get(f"{exam}/clock").json["state"] == "finished")
    agree(teacher := room.client(room.teacher), form_on(teacher.get(final.page), "Allow a second go")(teacher))
    look("teacher", final.page)
    form_on(teacher.get(final.page), "Restore the result of 0%")(teacher)
    score = f"{ANN}/assignments/{final.exam.assignment_id}"
    form_on(teacher.get(score), "Override the score")(teacher, percent="70", reason="Examined orally")
    for path in (f"{exam}/report", f"{exam}/report/1", final.page, f"{room.url}/exams", room.url, score):
        look("teacher", path)

    form_on(teacher.get(f"{room.url}/assignments/1"), "Prepare labs")(teacher)
    eventually(lambda: "Ready: 2." in teacher.get(f"{room.url}/assignments/1").text)
    for tab in TABS.split():
        look("teacher", f"{room.url}/{tab}")
    look("teacher", f"{room.url}/roster", by=submit("form[action$='/4/link']"))
    look("teacher", f"{room.url}/roster", by=submit("form[action$=preview]", pasted="c@example.test,C"))
    look("stranger", room.site.links.to_set_password(room.bob))
    for who, paths in PAGES.items():
        for path in paths.split():
            look(who, path)

    assert (tour.faults, [name for name in not_seen(tour) if not name.startswith(OF_A_SCHOOL)]) == ([], [])


@pytest.mark.slow
@pytest.mark.parametrize("room", ["school"], indirect=True)
def test_nor_does_a_page_of_the_lms_sign_on_mail_or_help(room, tour, open_as):
    look, admin, teacher, ann = tour.look, *map(room.client, (room.admin, room.teacher, room.ann))
    with contextlib.closing(Lms(f"http://127.0.0.1:{room.server.port}")) as lms:
        form_on(admin.get("/integrations/platforms/new"), "Save")(admin, **lms.details)
        lms.add("teach", "Instructor")

        def look_and_send(**typed):
            look("teacher", urlsplit(page.url).path)
            with page.expect_navigation():
                submit("main form", **typed)(page)

        (page := open_as("teacher", "/")).goto(lms.login_url("teach", "pick") + "&frame=of-the-lms")
        page.wait_for_url("**/sign-on/link")
        look_and_send()
        look_and_send(cohort="1")
        look_and_send(content="ticket")
        assert page.evaluate(LAYOUT) == []

    teacher.post(f"{room.url}/roster/mail")
    eventually(lambda: "b@example.test" in teacher.get("/mail").text)
    ann.post("/exercises/ticket/lab/start")
    eventually(lambda: room.site.labs.view(room.ann).state == "ready")
    form_on(ann.get("/exercises/ticket"), "Raise my hand")(ann, text="Why is my Pod still Pending? " * 4)
    look("teacher", f"{room.url}/live")
    form_on(teacher.get(f"{room.url}/live"), "Answer the hand")(teacher)
    form_on(ann.get("/cohorts"), "Let them watch")(ann)
    for who, paths in SCHOOL_PAGES.items():
        for path in paths.split():
            look(who, path)
    assert (tour.faults, [name for name in not_seen(tour) if name.startswith(OF_A_SCHOOL)]) == ([], [])


def not_seen(tour):
    folder = ROOT / "labapp/web/templates"
    sources = {str(path.relative_to(folder)): path.read_text() for path in folder.rglob("*.html")}
    frames = {name for name in sources if any(f'extends "{name}"' in source for source in sources.values())}
    return {name for name, source in sources.items() if "{% extends" in source} - frames - tour.templates


def test_live_says_when_it_has_lost_the_server(room, open_as):
    page = open_as("teacher", f"{room.url}/live")
    page.clock.install()
    page.reload()
    expect(stale := page.locator("#stale")).to_be_hidden()
    page.context.set_offline(True)
    page.clock.run_for(60_000)
    expect(stale).to_be_visible()
    page.context.set_offline(False)
    page.clock.run_for(10_000)
    expect(stale).to_be_hidden()


def test_the_menu_of_exports_opens_under_its_button(room, open_as):
    page = open_as("teacher", room.url)
    (button := page.get_by_text("Export for an LMS")).click()
    above, below = button.bounding_box(), page.get_by_role("link", name="Canvas").bounding_box()
    assert 0 < below["y"] - above["y"] < 2 * above["height"]
    assert 0 < below["x"] < PHONE["width"] - below["width"]


def test_start_in_an_old_tab_asks_first_and_reset_clears_the_ticks(room, open_as):
    page = open_as("ann", "/exercises/ticket")
    room.client(room.ann).post("/exercises/_playground/lab/start")
    first = room.site.labs.view(room.ann).id
    press(page, "Start the lab")
    expect(page.locator("#lab")).to_contain_text("This stops your lab for “Playground”")
    assert room.site.labs.view(room.ann).id == first
    page.get_by_role("button", name="Start the lab").dblclick()
    expect(page.locator("lab-pane:not(:has(#set-up:not([hidden])))")).to_be_visible()
    room.backend.attach(room.site.labs.view(room.ann).id).files.write("colour.txt", b"grey")
    press(page, "Check")
    expect(page.locator(".checks .passed")).to_have_count(1)
    press(page, "Reset")
    expect(page.locator(".checks .passed")).to_have_count(0)
