import contextlib

from playwright.sync_api import expect
from sqlalchemy import update

from labapp.accounts.service import Accounts
from labapp.cohorts.models import Member
from labapp.db import Database
from labapp.exams.models import CohortExam
from labapp.settings import Settings
from tests.browser.actions import await_prompt, press, visit


def database_of(server):
    return contextlib.closing(Database(Settings.from_env({"LABAPP_DATA_DIR": str(server.data_dir)})))


def set_and_begin(page, server, paper):
    """The admin sets an exam and takes it. Its paper is swapped for a short one: test_whole_exams has whole ones."""
    page.goto(f"{server.url}/cohorts/new")
    page.get_by_label("Name").fill("Spring")
    press(page, "Make the cohort")
    page.get_by_label("This cohort").get_by_role("link", name="Exams").click()
    page.get_by_label("Title").fill("Final")
    press(page, "Set the exam")
    expect(page.get_by_role("status")).to_have_text("Set Final.")
    with database_of(server) as db:
        admin = Accounts(db).first_admin()
        with db.writing() as session:
            session.execute(update(CohortExam).values(paper=paper))
            session.add(Member(cohort_id=1, user_id=admin.id, accepted=True))
    page.goto(server.url)
    visit(page, "See the exam")
    press(page, "Begin")
    expect(page.get_by_role("timer")).to_be_visible()
    await_prompt(page, "base")
    return admin
