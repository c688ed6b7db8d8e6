"""Keys, windows, file names and deletions that a learner may not have meant."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, await_prompt, check, enter, open_lab, press, screen
from tests.browser.exams import set_and_begin

EXERCISE = "logs-previous"


@pytest.fixture
def target(page, server):
    open_lab(page, server, EXERCISE)
    page.keyboard.type("clear\n")
    return page


def tab_to(page, target):
    for _ in range(60):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    pytest.fail("Tab never got there")


def test_tab_completes_in_the_shell_and_can_get_past_it(target):
    shell, panel = target.get_by_role("textbox", name="Escape and then Tab leaves it"), target.locator("#cluster")
    target.keyboard.type("hostnam\t")
    expect(screen(target)).to_contain_text("hostname")
    target.keyboard.press("Control+U")
    target.keyboard.press("Escape")
    tab_to(target, panel)
    target.get_by_role("button", name="Check", exact=True).focus()
    tab_to(target, shell)
    tab_to(target, panel)
    tab_to(target, shell)
    enter(target, "echo whole$((1 + 1))", "whole2")


def test_ctrl_alt_w_deletes_a_word_and_leaving_the_page_asks_first(target):
    target.keyboard.type("echo kept$((1 + 1)) dropped")
    target.keyboard.press("Control+Alt+w")
    enter(target, "end", "kept2 end")
    with target.expect_event("dialog") as asked:
        target.reload()
    assert asked.value.type == "beforeunload"


def test_on_a_phone_the_page_opens_at_the_task_and_not_in_the_shell(target):
    target.reload()
    expect(target.locator(".xterm-helper-textarea")).to_be_focused()
    target.set_viewport_size({"width": 375, "height": 667})
    target.reload()
    expect(screen(target)).to_be_attached()
    expect(target.locator("#cluster h2").first).to_be_attached()
    expect(target.locator("body")).to_be_focused()


@pytest.mark.slow
def test_the_terminal_gets_its_size_back_when_a_smaller_window_closes(target, new_page, context, server):
    enter(
        target, "wide=$(tput cols); until (($(tput cols) < wide)); do sleep .1; done; echo narrow$((1 + 1))", "narrow"
    )
    target.keyboard.type("until (($(tput cols) == wide)); do sleep .1; done; echo wide$((1 + 1))\n")
    small = new_page(context)
    small.set_viewport_size({"width": 900, "height": 500})
    small.goto(f"{server.url}/exercises/{EXERCISE}")
    expect(screen(small)).to_contain_text("narrow2")
    small.close()
    expect(screen(target)).to_contain_text("wide2")


def test_the_editor_reads_a_name_as_the_shell_would(target):
    enter(target, "mkdir ./~; echo odd > ./~/z.yaml; echo made$?", "made0")
    target.get_by_role("tab", name="Editor").click()
    name, state = target.get_by_label("Name of a new file"), target.locator(".sheet .state")
    expect(target.locator(".cm-content")).to_have_text("odd")
    for typed in ("~/z.yaml", "./y.yaml", "/home/learner/x.yaml"):
        expect(target.locator(".cm-content")).to_be_focused()  # or it would take the keys that are meant for the name
        name.fill(typed)
        name.press("Enter")
        expect(state).to_have_text(f"{typed[-6:]} · Saved")
    target.keyboard.type("one two")
    target.keyboard.press("Control+Alt+w")
    expect(target.locator(".cm-content")).to_have_text("one")
    expect(state).to_have_text("x.yaml · Saved")
    target.get_by_role("tab", name="Terminal 1").click()
    await_prompt(target)
    enter(target, "echo $(ls ?.yaml; cat x.yaml ./~/z.yaml)", "x.yaml y.yaml z.yaml one odd")


@pytest.mark.slow
def test_the_panel_says_what_was_deleted_and_offers_reset(target):
    enter(target, "kubectl delete ns --all --wait=false; kubectl delete node worker-1; echo done$?", "done0")
    panel, gone = target.locator("#cluster"), re.compile("Deleted from your cluster: Node worker-1, Namespace ")
    expect(panel).to_contain_text(gone)
    expect(panel).not_to_contain_text("No pods yet")
    assert_accessible(target)
    check(target, "0 of 6 points")
    press(target, "Reset the lab")
    expect(target.get_by_role("heading", name="Starting your lab")).to_be_visible()
    await_prompt(target)
    press(target, "Stop")
    expect(target.get_by_role("button", name="Start the lab")).to_be_visible()


@pytest.mark.slow
def test_an_exam_says_what_was_deleted_and_is_handed_in_with_one_question(page, server):
    set_and_begin(page, server, {"configmap-three-sources": 100})
    ssh = page.locator(".where").text_content().strip()
    enter(page, ssh, f"{ssh[4:]}:~$")
    enter(page, "kubectl delete ns --all --wait=false; echo done$((1 + 1))", "done2")
    expect(page.locator("#cluster")).to_contain_text(
        re.compile(r"^\s*Deleted from your cluster: Namespace .*, Namespace")
    )
    expect(page.get_by_role("button", name="Reset the lab")).to_be_in_viewport()
    expect(page.locator("#cluster table, #cluster h2")).to_have_count(0)
    questions = []
    page.on("dialog", lambda dialog: questions.append(dialog.type))
    press(page, "End the exam")
    expect(page.locator("#outcome")).to_be_visible()
    assert questions == ["confirm"]
