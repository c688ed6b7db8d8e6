"""An instructor imports a roster and assigns; two learners work; a check is corrected; regrade, and export."""

import csv
import os
import re

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from labapp.catalog import scaffold
from labapp.jobs.models import Job
from labapp.practice.checking import MORE_EVIDENCE
from tests.browser.actions import assert_accessible, await_prompt, check, enter, press, visit
from tests.browser.exams import database_of
from tests.support import eventually

PASSWORD = "correct horse"
WRONG, RIGHT = "equals: ${{ replicas + 1 }}", "equals: ${{ replicas }}"


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    """Of an exercise in the operator's pack, whose first check rejects the right answer."""
    scaffold.new_exercise(folder := tmp_path_factory.mktemp("pack") / "exercises/week-1/sale")
    (path := folder / "exercise.yaml").write_text(path.read_text().replace(RIGHT, WRONG))
    return path


@pytest.fixture(scope="module")
def server_env(spec):
    return {"LABAPP_PACKS": os.fspath(spec.parents[3])}


def accept(page, link):
    page.goto(link)
    page.get_by_label("Password").fill(PASSWORD)
    assert_accessible(page)
    press(page, "Save and sign in")
    return page


def scale(page, extra):
    visit(page, "Make room for the sale", "Work on it")
    press(page, "Start the lab")
    await_prompt(page)
    wanted = int(page.locator("#step-scale .prose").inner_text().split()[2])
    enter(page, f"kubectl scale deployment web --replicas={wanted + extra}", "scaled")


def test_a_class_from_roster_to_export(page, new_page, server, spec):
    page.locator("#admin summary").click()
    visit(page, "People")
    page.get_by_label("Email", exact=True).fill("teacher@example.test")
    assert_accessible(page)
    press(page, "Make an invitation")
    teacher = accept(new_page(), page.get_by_label("Link", exact=True).input_value())

    visit(teacher, "New cohort")
    teacher.get_by_label("Name").fill("Spring")
    teacher.get_by_label("Time zone").fill("Europe/Moscow")
    press(teacher, "Make the cohort")
    roster = "Весна\r\n\r\nФИО;Эл. почта;ID\r\nТест Один;s1@example.test;007\r\nТест Два;s2@example.test;012\r\n"
    teacher.get_by_label("Roster file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": roster.encode("cp1251")}
    )
    press(teacher, "Preview")
    expect(teacher.get_by_role("row", name="s1@example.test Тест Один 007")).to_be_visible()
    assert_accessible(teacher)
    press(teacher, "Import 2 learners")
    with teacher.expect_download() as invitations:
        press(teacher, "Download invitation links")
    links = {row["email"]: row["link"] for row in rows_of(invitations)}
    assert_accessible(teacher)
    visit(teacher, "Assignments", "New assignment")
    teacher.get_by_label("What to assign").select_option("sale")
    teacher.get_by_label("Due").fill("2999-01-31T17:00")
    teacher.get_by_label("Cost of a hint").fill("10")
    assert_accessible(teacher)
    press(teacher, "Assign")
    visit(teacher, "Live")

    one, two = (accept(new_page(), links[f"s{number}@example.test"]) for number in (1, 2))
    scale(one, extra=0)
    for number in (1, 2, 3):
        check(one, f"attempt {number}")
    expect(one.locator("#score")).to_contain_text("0 of 2 points")
    with database_of(server) as db:  # the evidence for the blocked check is collected after the verdict

        def collecting():
            with db.reading() as session:
                return session.scalar(select(Job.key).filter_by(kind=MORE_EVIDENCE).limit(1))

        eventually(lambda: not collecting())
    press(one, "Stop")
    scale(two, extra=1)
    press(two, "Show hint 1 of 1")
    expect(two.locator(".hint")).to_be_visible()
    check(two, "2 of 2 points")
    press(two, "Stop")
    expect(teacher.get_by_role("row", name="Тест Один")).to_contain_text("Stuck")
    expect(teacher.get_by_role("row", name="Тест Два")).to_contain_text("Done")
    assert_accessible(teacher)

    visit(one, "Assigned in Spring.")
    assert_accessible(one)
    one.locator("tbody a").first.click()
    one.get_by_text("Dispute this check").first.click()
    one.get_by_role("textbox").fill("I did as the task says")
    press(one, "Send to the instructor")
    expect(one.get_by_text("Your instructor will see this.")).to_be_visible()
    visit(teacher, "Gradebook", "Disputes 1")
    teacher.get_by_role("link", name=re.compile(r"web has \d replicas")).click()
    assert_accessible(teacher)
    visit(teacher, "See the evidence")
    expect(teacher.locator("details", has_text="objects of kind deployment")).to_contain_text("name: web")
    assert_accessible(teacher)

    spec.write_text(spec.read_text().replace(WRONG, RIGHT))
    server.stop()
    server.start()
    visit(teacher, "Insights")
    assert_accessible(teacher)
    visit(teacher, "Regrade this exercise")
    expect(teacher.get_by_role("row", name="Тест Один s1@example.test Make room for the sale 0 100")).to_be_visible()
    expect(teacher.get_by_role("row", name="Тест Два s2@example.test Make room for the sale 90 0")).to_be_visible()
    teacher.get_by_label("Reason").fill("The check was off by one")
    assert_accessible(teacher)
    press(teacher, "Apply the regrade")
    teacher.get_by_role("row", name="Тест Один").get_by_role("link", name="100").click()
    teacher.get_by_label("Score, of 100").fill("95")
    teacher.get_by_label("Reason").fill("It took three tries")
    press(teacher, "Override the score")
    visit(teacher, "Gradebook")
    assert_accessible(teacher)
    with teacher.expect_download() as export:
        visit(teacher, "Export CSV")
    assert [list(row.values()) for row in rows_of(export)] == [
        ["s2@example.test", "Тест Два", "012", "", "0", "0"],
        ["s1@example.test", "Тест Один", "007", "", "95", "95"],
    ]

    press(one, "Sign out")
    one.get_by_label("Email").fill("s1@example.test")
    one.get_by_label("Password").fill(PASSWORD)
    press(one, "Sign in")
    visit(one, "Cohorts", "Make room for the sale")
    expect(one.get_by_text("Their reason: It took three tries")).to_be_visible()


def rows_of(download):
    with open(download.value.path(), encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
