"""An exam is set for a cohort, and taken through a restart of the server."""

import signal

from playwright.sync_api import expect
from sqlalchemy import update

from labapp.accounts.service import Accounts
from labapp.catalog.catalog import Catalog
from labapp.cohorts.models import Member
from labapp.db import Database
from labapp.exams.exams import Exams
from labapp.exams.models import CohortExam
from labapp.settings import Settings
from tests.browser.actions import assert_accessible, await_prompt, enter, paste, press, visit

SHORT_PAPER = {"services-expose": 70, "configmap-three-sources": 30}


def test_an_exam_from_setting_it_to_its_report(page, server):
    db = Database(Settings.from_env({"LABAPP_DATA_DIR": str(server.data_dir)}))
    page.goto(f"{server.url}/cohorts/new")
    page.get_by_label("Name").fill("Spring")
    press(page, "Make the cohort")
    page.get_by_label("This cohort").get_by_role("link", name="Exams").click()
    page.get_by_label("Title").fill("Final")
    press(page, "Set the exam")
    expect(page.get_by_role("status")).to_have_text("Set Final.")
    admin = Accounts(db).first_admin()
    with db.writing() as session:  # whole papers are tried in test_whole_exams
        session.execute(update(CohortExam).values(paper=SHORT_PAPER))
        session.add(Member(cohort_id=1, user_id=admin.id, accepted=True))

    page.goto(server.url)
    visit(page, "See the exam")
    press(page, "Begin")
    await_prompt(page)
    expect(page.get_by_role("timer")).to_contain_text("1:59:")
    exams = Exams(db, Catalog(), None)
    task = exams.exercises(exams.under_way(admin))[0]
    db.engine.dispose()
    paste(page, f"{page.locator('.where').first.inner_text()}\n{''.join(task.solutions()[0].steps.values())}")
    enter(page, "", "patched")
    press(page, "Next")
    press(page, "Flag for later")
    page.get_by_text("Notepad", exact=True).click()
    with page.expect_response(lambda reply: "come back" in (reply.request.post_data or "")):
        page.get_by_role("textbox", name="Notepad").fill("come back to 2")

    server.stop(signal.SIGKILL)
    server.start()
    page.reload()
    await_prompt(page)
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
    expect(page.locator("[data-competency=services]")).to_contain_text("25%")
    expect(page.locator(".next")).to_contain_text("It cost you marks in your last exam")
