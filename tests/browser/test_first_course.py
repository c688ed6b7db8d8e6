"""A newcomer's first minutes: the first exercise, and a lesson beside a terminal."""

from playwright.sync_api import expect

from labapp.catalog.path import path_of
from tests.browser.actions import assert_accessible, await_prompt, check, enter, paste, press, screen, visit
from tests.support import built_in_catalog


def test_from_the_home_page_through_the_first_exercise_to_a_lesson_that_runs(page, server):
    catalog = built_in_catalog()
    first, second = (catalog.exercises[item.name].sample for item in path_of(catalog)[:2])
    visit(page, "Open it")
    press(page, "Start the lab")
    await_prompt(page)
    button = page.get_by_role("button", name="Check", exact=True)
    button.click()
    expect(page.locator("#score")).to_contain_text("attempt 1")
    button.dispatch_event("click", {"detail": 2})  # a double click's second half, after a quick Check
    page.locator(".xterm-screen").click()
    paste(page, page.locator(".step pre").first.inner_text().strip())
    enter(page, "", "created")
    check(page, f"{(points := sum(each.worth for _, each in first.checks()))} of {points}")
    expect(page.locator("#score")).to_contain_text("attempt 2")
    page.goto(server.url)
    expect(page.locator(".next")).to_contain_text(second.task().title.replace("`", ""))

    page.goto(f"{server.url}/courses/configmaps")
    visit(page, "Open beside a terminal")
    expect((buttons := page.get_by_role("button", name="Run", exact=True)).first).to_be_disabled()
    press(page, "Start the lab")
    await_prompt(page)
    page.keyboard.type("half typed")
    buttons.first.dblclick()
    expect(screen(page)).to_contain_text(catalog.courses["configmaps"].captured[0].output.splitlines()[0])
    page.locator(".xterm-screen").click()
    enter(page, "echo $((6 * 7)) at last", "42 at last")
    expect(screen(page)).not_to_contain_text("exists")
    expect(screen(page)).not_to_contain_text("not found")
    enter(page, "vim notes.txt", "[New]")
    buttons.nth(1).click()
    expect(page.get_by_role("alert")).to_contain_text("A full-screen program is open")
    assert_accessible(page)
