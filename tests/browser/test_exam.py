"""An exam is set for a cohort, and taken through a restart of the server."""

import signal

from playwright.sync_api import expect

from labapp.catalog.catalog import Catalog
from labapp.exams.exams import Exams
from labapp.submissions.store import Submissions
from tests.browser.actions import assert_accessible, await_prompt, enter, paste, press, screen
from tests.browser.exams import database_of, set_and_begin

SHORT_PAPER = {"services-expose": 70, "configmap-three-sources": 30}


def test_an_exam_from_setting_it_to_its_report(page, server):
    admin = set_and_begin(page, server, SHORT_PAPER)
    expect(page.get_by_role("timer")).to_contain_text("1:59:")
    with database_of(server) as db:
        exams = Exams(db, Catalog(), None, Submissions(db), None)
        task = exams.exercises(exams.under_way(admin))[0]
    ssh, other = (each.strip() for each in page.locator(".where").all_text_contents())
    enter(page, "export FROM=base; kubectl get pods", "kubectl: command not found")
    enter(page, other, f"{other[4:]}:~$")
    enter(page, "echo 'alias kn=true' >> ~/.bashrc; k config set-context --current --namespace=none", "modified")
    enter(page, ssh, "Go back with exit first")
    enter(page, "exit", "exit")
    enter(page, ssh, f"{ssh[4:]}:~$")
    enter(page, "kn; echo [$FROM$(k config view -o jsonpath={..namespace})]", "[default]")
    expect(screen(page)).to_contain_text("kn: command not found")
    solution = "".join(task.solutions()[0].steps.values())
    paste(page, f"kubectl config set-context --current --namespace {task.spec.namespace}\n{solution}")
    enter(page, "", "patched")
    press(page, "Next")
    press(page, "Flag for later")
    page.get_by_text("Notepad", exact=True).click()
    with page.expect_response(lambda reply: "come back" in (reply.request.post_data or "")):
        page.get_by_role("textbox", name="Notepad").fill("come back to 2")

    server.stop(signal.SIGKILL)
    server.start()
    page.reload()
    await_prompt(page, ssh[4:])
    expect(page.get_by_text("Task 2 of 2")).to_be_visible()
    expect(page.get_by_role("button", name="Flag for later")).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("textbox", name="Notepad")).to_have_value("come back to 2")
    assert_accessible(page)

    press(page, "End the exam")
    expect(page.locator("#outcome")).to_contain_text("70%Passed")
    assert_accessible(page)
    page.get_by_role("link", name="2. ").click()
    expect(page.locator("details[open]").first).to_contain_text("kubectl")
    page.goto(server.url)
    expect(page.locator("[data-competency=services]")).to_contain_text("100%")
    expect(page.locator(".next")).to_contain_text("It cost you marks in your last exam")
