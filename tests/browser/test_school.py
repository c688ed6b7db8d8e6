"""A school's LMS, sign-on provider and mail server, each by another project; and help given in two browsers."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, await_prompt, check, enter, press, screen, visit
from tests.browser.conftest import laptop
from tests.peers.lms import Lms
from tests.peers.mail import MailServer
from tests.peers.sign_on import OpenIdProvider
from tests.support import eventually, free_port

PASSWORD = "a long password"


@pytest.fixture(scope="module")
def server_port():
    return free_port()


@pytest.fixture(scope="module")
def mail(tmp_path_factory):
    yield (started := MailServer(tmp_path_factory.mktemp("mail")).start())
    started.stop()


@pytest.fixture(scope="module")
def provider(tmp_path_factory, server_port):
    yield (started := OpenIdProvider(tmp_path_factory.mktemp("provider"), f"http://localhost:{server_port}"))
    started.close()


@pytest.fixture(scope="module")
def server_env(mail, provider, server_port):
    own = {"LABAPP_PUBLIC_URL": f"http://localhost:{server_port}", "SSL_CERT_FILE": str(mail.certificate)}
    return mail.env | provider.env | own | {"LABAPP_OIDC_NAME": "School ID"}


@pytest.fixture
def stranger(browser):
    """Opens pages that may go to other hosts on loopback, each in a browser of its own."""
    contexts = []

    def open_page(url):
        contexts.append(laptop(browser))
        contexts[-1].on("dialog", lambda dialog: dialog.accept())
        (page := contexts[-1].new_page()).goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def lms(server):
    yield (started := Lms(server.url))
    started.close()


def test_from_registration_through_a_launch_and_help_to_a_score_in_the_lms(page, stranger, lms, server):
    def in_frame(url):
        return stranger(f"{lms.url}/frame?url={quote(url, safe='')}")

    def opened_from(course_page):
        with course_page.context.expect_page() as window:
            course_page.frame_locator("iframe").get_by_role("link", name="Open CKAD Lab").click()
        return window.value

    lms.add("teach", "Instructor")
    lms.add("one", "Learner")
    page.locator("#admin summary").click()
    visit(page, "People", "LMS, sign-on and mail")
    press(page, "Make a registration address")
    address = page.get_by_label("Registration address").input_value()
    registering = in_frame(f"{address}?openid_configuration={lms.url}/configuration&registration_token=once")
    expect(registering.frame_locator("iframe").locator("main")).to_contain_text("is registered")

    teacher = opened_from(course_page := in_frame(lms.login_url("teach", "pick")))
    press(teacher, "Use a new account")
    teacher.get_by_label("What to assign").select_option("basics-first-pod")
    assert_accessible(teacher)
    press(teacher, "Add")
    expect(course_page.frame_locator("iframe").locator("body")).to_contain_text("Added to the course")
    visit(teacher, "Set its dates and rules", "Live")

    learner = opened_from(in_frame(lms.login_url("one", 0)))
    press(learner, "Start the lab")
    await_prompt(learner)
    enter(learner, "echo earlier-$((6 * 7))", "earlier-42")
    learner.get_by_text("Ask for help").click()
    learner.get_by_label("What do you need help with?").fill("Where do I type?")
    learner.get_by_label("The instructor may watch").check()
    press(learner, "Raise my hand")
    press(teacher, "Watch")
    expect(screen(teacher)).to_contain_text("earlier-42")
    expect(teacher.locator("#cluster")).to_contain_text("worker-1")
    expect(learner.locator("#hand")).to_contain_text("Test teach can see your terminal")
    teacher.locator(".xterm-screen").click()
    teacher.keyboard.type("echo uninvited\n")
    learner.locator(".xterm-screen").click()
    enter(learner, "echo size-$(stty size | tr ' ' x)", "size-")
    size = eventually(lambda: re.search(r"size-(\d+)x", screen(teacher).inner_text()))
    assert screen(teacher).locator("> div").count() == screen(learner).locator("> div").count() == int(size[1])
    press(learner, "Invite them to type")
    expect(teacher.get_by_role("status")).to_contain_text("invited you to type")
    expect(screen(teacher)).to_contain_text("earlier-42")
    assert_accessible(teacher)
    teacher.locator(".xterm-screen").click()
    enter(teacher, learner.locator(".step pre").first.inner_text().strip(), "created")
    expect(screen(learner)).not_to_contain_text("uninvited")
    assert_accessible(learner)
    press(learner, "End the help")
    expect(teacher.locator("main")).to_contain_text("This help has ended")

    lms.away = True
    check(learner, "best")
    visit(teacher, "LMS")
    eventually(lambda: teacher.reload() and "The LMS is being upgraded" in teacher.content())
    assert_accessible(teacher)
    assert lms.scores == []
    lms.away = False
    eventually(lambda: lms.grades() == {"one": 100})


def test_an_invitation_and_a_reset_by_mail_and_then_sign_on(page, stranger, mail, provider, server):
    def choose_password(learner, password):
        learner.goto(mail.link_for("s1@school.test"))
        learner.get_by_label("Password").fill(password)
        press(learner, "Save and sign in")
        expect(learner.locator("main")).to_contain_text("Autumn")
        press(learner, "Sign out")

    def sign_on(learner):
        visit(learner, "Sign in with School ID")
        learner.get_by_placeholder("Enter any login").fill("u1")
        learner.get_by_placeholder("and password").fill("any")
        press(learner, "Sign-in")
        press(learner, "Continue")

    page.goto(f"{server.url}/cohorts/new")
    page.get_by_label("Name").fill("Autumn")
    press(page, "Make the cohort")
    page.get_by_text("Or paste a list").click()
    page.get_by_label("One learner on each line").fill("Username,Name\ns1,Test One\nt1,Test Teacher")
    press(page, "Preview")
    page.get_by_label("Domain for logins").fill("school.test")
    page.get_by_label("Row 3").check()
    press(page, "Update the preview")
    press(page, "Import 1 learner")
    press(page, "Mail the invitations")
    choose_password(learner := stranger(server.url), "a forgotten password")
    visit(learner, "I forgot my password")
    learner.get_by_label("Email").fill("s1@school.test")
    press(learner, "Send me a link")
    choose_password(learner, PASSWORD)

    provider.knows("u1", email="s1@school.test", email_verified=True)
    sign_on(learner)
    visit(learner, "Sign in to my account")
    learner.get_by_label("Email").fill("s1@school.test")
    learner.get_by_label("Password").fill(PASSWORD)
    press(learner, "Sign in")
    press(learner, "Link it to this account")
    expect(learner.locator(".next")).to_be_visible()
    sign_on(elsewhere := stranger(f"{server.url}/cohorts"))
    expect(elsewhere.locator("main")).to_contain_text("Autumn")
