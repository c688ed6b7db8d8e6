"""An instructor prepares real labs, the server restarts, and a learner's Start finds theirs ready."""

import pytest
from playwright.sync_api import expect

from labapp.accounts.links import Links
from labapp.accounts.service import Accounts
from labapp.catalog.catalog import Catalog
from labapp.cohorts.assignments import Assignments, Rules
from labapp.cohorts.audit import AuditContext
from labapp.cohorts.cohorts import Cohorts
from labapp.cohorts.members import Members
from labapp.cohorts.roster.rows import Learner
from tests.browser.actions import enter, open_lab, press
from tests.browser.exams import database_of
from tests.support import eventually

EXERCISE = "logs-previous"


@pytest.mark.slow
def test_a_prepared_lab_outlasts_a_restart_and_is_the_one_that_start_gives(page, new_page, server):
    with database_of(server) as db:
        admin = Accounts(db).first_admin()
        audit = AuditContext(Cohorts(db).create("Spring", "UTC", admin), admin)
        Members(db).enrol(audit, [Learner("a@example.test", ""), Learner("b@example.test", "")])
        assignment = Assignments(db, Catalog()).add(audit, EXERCISE, Rules())
        link = Links(db).to_sign_in(Accounts(db).with_email("a@example.test"))

    def labs():
        return {path.parent.name: path.read_text() for path in server.data_dir.glob("labs/*/pid.json")}

    page.goto(f"{server.url}/cohorts/{audit.cohort.id}/assignments/{assignment.id}")
    expect(progress := page.locator("#preparation")).to_contain_text("Labs that fit now: 2.")
    press(page, "Prepare labs")
    expect(progress).to_contain_text("Ready: 2.")
    prepared = labs()
    server.stop()
    server.start()

    (learner := new_page()).goto(server.url + link)
    open_lab(learner, server, EXERCISE)
    enter(learner, "kubectl get pods", "billing")
    assert labs() == prepared
    expect(progress).to_contain_text("Ready: 1.")
    press(page, "Give up the prepared labs")
    eventually(lambda: len(labs()) == 1)
    enter(learner, "kubectl get nodes", "worker-1")
